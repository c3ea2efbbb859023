/** Finds room for labels: off whatever is in the way, off each other and on the screen. Lengths are CSS pixels. */

import type { Point } from "../frame";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Wanted {
  /** Where its middle would best be. */
  at: Point;
  width: number;
  height: number;
  /** How far it may move. With no room that near it is left out, since it would seem to name something else. */
  reach: number;
  /** It may only move in this direction, or back. */
  track?: Point;
}

const GAP = 1;

export const boxAround = ([x, y]: Point, width: number, height: number): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

/** The middle of each label, or null for one that is left out. Those that may move least choose first. */
export function placeLabels(
  labels: readonly Wanted[],
  inTheWay: readonly Box[],
  screen: Box,
): (Point | null)[] {
  const taken = [...inTheWay];
  const places: (Point | null)[] = labels.map(() => null);
  for (const [index, label] of [...labels.entries()].sort(([, one], [, other]) => one.reach - other.reach)) {
    const { at, width, height, reach } = label;
    // With each box grown by half the label, only the label's middle has to stay outside it.
    const near = boxAround(at, 2 * reach, 2 * reach);
    const barred = taken
      .map((box) => grown(box, width / 2 + GAP, height / 2 + GAP))
      .filter((box) => meet(box, near));
    const allowed = grown(screen, -width / 2, -height / 2);
    const isFree = ([x, y]: Point) =>
      x >= allowed.left &&
      x <= allowed.right &&
      y >= allowed.top &&
      y <= allowed.bottom &&
      !barred.some((box) => x > box.left && x < box.right && y > box.top && y < box.bottom);
    const place = isFree(at) ? at : candidates(label, [allowed, ...barred]).find(isFree);
    if (!place) continue;
    places[index] = place;
    taken.push(boxAround(place, width, height));
  }
  return places;
}

/** Nearest first. The nearest free place is always on an edge of one of the boxes. */
function candidates({ at: [x, y], reach, track }: Wanted, boxes: readonly Box[]): Point[] {
  const xs = boxes.flatMap(({ left, right }) => [left, right]);
  const ys = boxes.flatMap(({ top, bottom }) => [top, bottom]);
  const points = track
    ? [
        ...xs.map((edge): Point => [edge, y + ((edge - x) * track[1]) / track[0]]),
        ...ys.map((edge): Point => [x + ((edge - y) * track[0]) / track[1], edge]),
      ]
    : [x, ...xs].flatMap((across) => [y, ...ys].map((down): Point => [across, down]));
  return points
    .map((point) => ({ point, moved: Math.hypot(point[0] - x, point[1] - y) }))
    .filter(({ moved }) => moved <= reach)
    .sort((one, other) => one.moved - other.moved)
    .map(({ point }) => point);
}

const grown = ({ left, top, right, bottom }: Box, across: number, down: number): Box => ({
  left: left - across,
  top: top - down,
  right: right + across,
  bottom: bottom + down,
});

const meet = (one: Box, other: Box): boolean =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
