import { expect, test } from "vitest";
import { turnFor } from "./turning";

const BALL = [300, 200] as const;

test("the cue turns the way that the finger goes round the ball", () => {
  expect(turnFor(BALL, [100, 190], [100, 210], 300)).toBeGreaterThan(0);
  expect(turnFor(BALL, [290, 50], [310, 50], 300)).toBeLessThan(0);
});

test("a slow pixel is well within what a table-length pot allows", () => {
  expect(turnFor(BALL, [100, 200], [100, 201], 20)).toBeLessThan(0.025);
});

test("one quick swipe down a phone turns a right angle or so, however far away the ball is", () => {
  expect(turnFor([800, 200], [60, 60], [60, 340], 900)).toBeGreaterThan(80);
});

test("a finger that crosses the ball does not spin the cue", () => {
  expect(Math.abs(turnFor(BALL, [298, 201], [302, 201], 900))).toBeLessThan(4);
});
