import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { applyPose, fitPlaces } from "../camera/pose";
import { distance, type Place, type Point } from "../frame";
import { type Box, boxAround, placeLabels, type Wanted } from "./placer";
import { ballSeen, pointSeen } from "./seen";

const [LENGTH, WIDTH, RADIUS] = [2.84, 1.42, 0.03075];
const box = (left: number, top: number, right: number, bottom: number): Box => ({ left, top, right, bottom });
const overlap = (a: Box, b: Box) =>
  Math.min(a.right, b.right) > Math.max(a.left, b.left) &&
  Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
const holds = (outer: Box, inner: Box) =>
  inner.left >= outer.left - 1e-9 &&
  inner.right <= outer.right + 1e-9 &&
  inner.top >= outer.top - 1e-9 &&
  inner.bottom <= outer.bottom + 1e-9;
const between = (low: number, high: number) => low + (high - low) * MathUtils.seededRandom();

/** A phone with a panel at each edge, and the table as large as it can be between them. */
function phone(width: number, height: number, tilt: number) {
  const screen = box(0, 0, width, height);
  const controls = [
    box(4, 4, Math.min(width - 80, 300), 52),
    box(4, 56, 48, 150),
    box(width - 68, 4, width - 4, height - 4),
    box(4, height - 120, width - 72, height - 4),
  ];
  const camera = new PerspectiveCamera();
  const corners = [-0.13, LENGTH + 0.13].flatMap((x) => [-0.13, WIDTH + 0.13].map((y): Place => [x, y]));
  const insets = { top: 56, right: 72, bottom: 124, left: width > height ? 52 : 4 };
  const size = { width, height };
  applyPose(camera, fitPlaces(corners, [LENGTH / 2, WIDTH / 2], size, { tilt, insets }), size);
  return { screen, controls, camera, seen: (place: Place) => pointSeen(place, camera, screen) as Point };
}

/** Two in three are against a cushion, where the labels are. */
function somewhere(margin: number): Point {
  const [x, y] = [between(margin, LENGTH - margin), between(margin, WIDTH - margin)];
  const places: Point[] = [
    [x, y],
    [x, y],
    [margin, y],
    [LENGTH - margin, y],
    [x, margin],
    [x, WIDTH - margin],
  ];
  return places[Math.floor(between(0, places.length))] as Point;
}

describe.each([
  [844, 390],
  [667, 375],
  [390, 844],
  [360, 740],
])("at %i by %i", (width, height) => {
  test.each([3, 4, 16])("every label finds room among %i balls", (count) => {
    MathUtils.seededRandom(count);
    const views = [90, 45].map((tilt) => phone(width, height, tilt));
    const faults: string[] = [];
    for (let position = 0; position < 150; position++) {
      const { screen, controls, camera, seen } = views[position % 2] as (typeof views)[number];
      const balls = Array.from({ length: count }, () => new Vector3(...somewhere(RADIUS), RADIUS));
      const [first = new Vector3()] = balls;
      const wanted: Wanted[] = [
        ...[1, 2, 3].map(() => ({ at: seen(somewhere(-0.1)), width: 52, height: 20, reach: 100 })),
        { at: seen([first.x, first.y]), width: 70, height: 20, reach: 100 },
        { at: seen(somewhere(0.3)), width: 190, height: 56, reach: Infinity },
      ];
      const ballBoxes = balls.flatMap((ball) => ballSeen(ball, RADIUS, camera, screen) ?? []);
      const boxes = placeLabels(wanted, [...ballBoxes, ...controls], screen).map((place, index) => {
        const { width, height, at, reach } = wanted[index] as Wanted;
        return place && distance(place, at) <= reach ? boxAround(place, width, height) : null;
      });
      // Points of the balls' surfaces, so that the boxes round the balls are tested too.
      const dots = balls.flatMap((ball) =>
        Array.from({ length: 12 }, () => {
          const out = new Vector3(between(-1, 1), between(-1, 1), between(-1, 1)).setLength(RADIUS);
          return boxAround(seen(out.add(ball).toArray()), 0.1, 0.1);
        }),
      );
      for (const [index, own] of boxes.entries()) {
        const others = [...dots, ...controls, ...boxes.slice(0, index)];
        // A crowded table may leave no room for the large one.
        if (!own && (index < 4 || count < 16)) faults.push(`${position}: ${index} is left out`);
        if (own && !holds(screen, own)) faults.push(`${position}: ${index} is off the screen`);
        if (own && others.some((other) => other && overlap(own, other)))
          faults.push(`${position}: ${index} overlaps`);
      }
    }
    expect(faults).toEqual([]);
  });
});

const SCREEN = box(0, 0, 400, 400);
const LABEL: Wanted = { at: [200, 200], width: 40, height: 20, reach: 100 };

test("a label moves only as far as it must", () => {
  expect(placeLabels([LABEL], [], SCREEN)).toEqual([[200, 200]]);
  expect(placeLabels([LABEL], [box(190, 195, 210, 215)], SCREEN)).toEqual([[200, 184]]);
});

test("a rail's number moves only across its rail, and chooses before a label that is free to move", () => {
  const number: Wanted = { ...LABEL, reach: 40, track: [1, 0] };
  expect(placeLabels([number], [box(195, 195, 215, 215)], SCREEN)).toEqual([[174, 200]]);
  expect(placeLabels([LABEL, number], [], SCREEN)[1]).toEqual([200, 200]);
});

test("a label for a place that is far out of sight is left out", () => {
  expect(placeLabels([{ ...LABEL, at: [600, 200] }], [], SCREEN)).toEqual([null]);
});
