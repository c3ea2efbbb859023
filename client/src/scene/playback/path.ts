/** Reads one ball's segments: where it is, how fast it goes and how far it has turned. */

import { Quaternion, Vector3 } from "three";
import { type Playback, SEGMENT_FIELDS } from "#messages/scene";
import type { Point } from "../frame";

/** As the server sends it, with each segment as a list of numbers. */
export type Path = Playback["paths"][string];
/** A ball's motion from `t` until its next segment: place, velocity, acceleration, spin and its change. */
type Segment = Record<(typeof SEGMENT_FIELDS)[number], number>;

const named = new WeakMap<Path, Segment[]>();

function segmentsOf(path: Path): Segment[] {
  const withNames = (row: Path[number]) =>
    Object.fromEntries(SEGMENT_FIELDS.map((field, index) => [field, row[index]])) as Segment;
  const segments = named.get(path) ?? path.map(withNames);
  named.set(path, segments);
  return segments;
}

export function positionAt(path: Path, time: number): Point {
  const segments = segmentsOf(path);
  const { t, x, y, vx, vy, ax, ay } = segments.findLast(({ t }) => t <= time) ?? (segments[0] as Segment);
  const dt = Math.max(0, time - t);
  return [x + (vx + (ax * dt) / 2) * dt, y + (vy + (ay * dt) / 2) * dt];
}

/** The path between two times as a polyline, within a fifth of a millimetre of the curve. */
export function samplePath(path: Path, from = 0, to = Number.POSITIVE_INFINITY): Point[] {
  const [points, segments] = [[positionAt(path, from)], segmentsOf(path)];
  for (const [index, { t: start, vx, vy, ax, ay }] of segments.entries()) {
    const [begin, end] = [Math.max(from, start), Math.min(to, segments[index + 1]?.t ?? start)];
    if (end <= begin) continue;
    const acceleration = Math.hypot(ax, ay);
    const stops = Math.hypot(vx, vy) >= acceleration * (end - start) - 1e-3;
    const straight = stops && Math.abs(vx * ay - vy * ax) * (end - start) ** 2 <= 4e-4 * Math.hypot(vx, vy);
    // A chord that spans h seconds of a parabola strays from it by at most a h² / 8.
    const steps = straight ? 1 : Math.max(1, Math.ceil((end - begin) * Math.sqrt(acceleration / 1.6e-3)));
    for (let step = 1; step <= steps; step++)
      points.push(positionAt(path, begin + ((end - begin) * step) / steps));
  }
  return points;
}

const TURN_STEP = 0.004;

/** Integrates a ball's spin on a fixed grid of times, so that any way of reaching a time turns it alike. */
export class Turning {
  private index = 0;
  private time = 0;
  private readonly sofar = new Quaternion();

  private readonly segments: Segment[];

  constructor(path: Path) {
    this.segments = segmentsOf(path);
  }

  /** The ball's rotation from the start of the shot until `t`. */
  at(t: number): Quaternion {
    if (t < this.time) {
      this.index = this.time = 0;
      this.sofar.identity();
    }
    for (;;) {
      const [segment, next] = [this.segments[this.index], this.segments[this.index + 1]];
      if (!segment || !next) return this.sofar.clone();
      const still = !(segment.wx || segment.wy || segment.wz || segment.dwx || segment.dwy);
      const until = still ? next.t : Math.min(next.t, this.time + TURN_STEP);
      if (until > t) return turnDuring(segment, this.time, t).multiply(this.sofar);
      this.sofar.premultiply(turnDuring(segment, this.time, until)).normalize();
      this.time = until;
      if (until === next.t) this.index += 1;
    }
  }
}

/** The Magnus series to fourth order, for spin that changes at a steady rate. */
function turnDuring({ t: start, wx, wy, wz, dwx, dwy, dwz }: Segment, from: number, to: number): Quaternion {
  const step = to - from;
  const change = new Vector3(dwx, dwy, dwz);
  const spin = new Vector3(wx, wy, wz).addScaledVector(change, (from + to) / 2 - start);
  const turn = change
    .cross(spin)
    .multiplyScalar(step ** 3 / 12)
    .addScaledVector(spin, step);
  const angle = turn.length();
  return new Quaternion().setFromAxisAngle(turn.normalize(), angle);
}
