import { expect, test } from "vitest";
import { Trail } from "./trail";

/** Each move is [x, milliseconds], and aims at x degrees. The control is at x = 0. */
function aimKept(...moves: [number, number][]) {
  const trail = new Trail();
  for (const [index, [x, timeStamp]] of moves.entries())
    trail.add({ to: [x, 0], timeStamp, aimBefore: moves[index - 1]?.[0] ?? -1 });
  return trail.aimBeforeWayTo([0, 0], (moves.at(-1)?.[1] ?? 0) + 16);
}

test("the aim is that of the last rest", () => {
  expect(aimKept([500, 0], [400, 16], [300, 32], [299, 900], [200, 916], [100, 932])).toBe(300);
});

test("a jump from a rest to the control takes nothing back", () => {
  const trail = new Trail();
  trail.add({ to: [300, 0], timeStamp: 0, aimBefore: 500 });
  expect(trail.aimBeforeWayTo([0, 0], 900)).toBeUndefined();
});

test("with no rest, it is that of the turn toward the control", () => {
  expect(aimKept([200, 0], [250, 16], [300, 32], [280, 48], [200, 64], [100, 80])).toBe(300);
});

test("a way from one control to another leaves the aim as it was", () => {
  expect(aimKept([500, 0], [400, 16], [300, 32], [100, 48])).toBe(-1);
});
