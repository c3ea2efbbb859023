import { distance, mix, type Point } from "../../scene/frame";

/** So that rounding cannot leave a ball nearer than it was put. */
const HAIR = 1.001;

/**
 * Where a dragged ball is drawn: at `wanted`, or else against the ball that is in its way. Undefined if neither is free.
 * `within` keeps a place inside the area that the ball may be in. The server settles the place once the ball is let go.
 */
export function besideOthers(
  wanted: Point,
  others: Point[],
  apart: number,
  within: (place: Point) => [number, number],
): [number, number] | undefined {
  const start = within(wanted);
  const against = (other: Point) => {
    const out = (HAIR * apart) / (distance(start, other) || 1);
    return within([mix(other[0], start[0], out), mix(other[1], start[1], out)]);
  };
  const isInWay = (place: Point) => (other: Point) => distance(place, other) < apart;
  return [start, ...others.filter(isInWay(start)).map(against)].find((place) => !others.some(isInWay(place)));
}
