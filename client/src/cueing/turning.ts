import { clamp, degrees, distance, ease, mix, type Point } from "../scene/frame";

/** Degrees a pixel. A table-length pot allows about a tenth of a degree. */
const FINEST = 0.02;
/** Pixels a second, between which the cue goes from creeping to following the finger round the ball. */
const SLOW = 40;
const FAST = 520;
/** Pixels. However near or far the ball, a quick drag turns the cue as if it were between these. */
const NEAREST = 70;
const FARTHEST = 170;

/** How far a finger's move turns the cue, anticlockwise. Only its part round the ball counts. All on screen. */
export function turnFor(ball: Point, from: Point, to: Point, pixelsPerSecond: number): number {
  const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const arm = Math.max(1, distance(ball, middle));
  const round = ((middle[1] - ball[1]) * (to[0] - from[0]) - (middle[0] - ball[0]) * (to[1] - from[1])) / arm;
  const haste = ease(clamp((pixelsPerSecond - SLOW) / (FAST - SLOW), 0, 1));
  return round * mix(FINEST, degrees(1 / clamp(arm, NEAREST, FARTHEST)), haste);
}
