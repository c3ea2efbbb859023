import { expect, test } from "vitest";
import type { Point } from "../../scene/frame";
import { besideOthers } from "./beside";

const aboveCushion = ([x, y]: Point): [number, number] => [x, Math.max(y, 0)];
const drawnAt = (wanted: Point, ...others: Point[]) => besideOthers(wanted, others, 1, aboveCushion);

test("a dragged ball follows the finger, and slides round a ball in its way", () => {
  expect(drawnAt([3, 5], [5, 5])).toEqual([3, 5]);
  expect(drawnAt([4.8, 5], [5, 5])).toEqual([expect.closeTo(4, 2), 5]);
});

test("it does not move to where there is no room", () => {
  expect(drawnAt([5, 5], [5, 5])).toBeUndefined();
  expect(drawnAt([5.5, 5], [5, 5], [6.2, 5])).toBeUndefined();
  expect(drawnAt([5, 0.1], [5, 0.5])).toBeUndefined();
});
