import { expect, test } from "vitest";
import { Aiming } from "./aiming";

const STROKE = { aim: 10, speed: 3, side: 0, follow: 0, elevation: 0 };

/** A server that answers only when told to, and turns the cue one degree for each nudge. */
function slowServer() {
  const held = [];
  const look = (aim, changes) =>
    new Promise((resolve) => {
      const turned = changes.reduce((at, change) => change.aim ?? at + (change.way ?? 0), aim.stroke.aim);
      held.push(() => resolve({ aim: { stroke: { ...aim.stroke, aim: turned }, chosen: null } }));
    });
  const answer = async () => {
    held.shift()();
    await new Promise((resolve) => setTimeout(resolve));
  };
  return { aiming: new Aiming(STROKE, look), held, answer };
}

test("the aim follows a turn at once, and an old answer does not move it back", async () => {
  const { aiming, held, answer } = slowServer();
  aiming.turnTo(20);
  aiming.turnTo(25);
  aiming.turnTo(30);
  expect([aiming.stroke.value.aim, held.length]).toEqual([30, 1]);
  await answer();
  expect([aiming.stroke.value.aim, aiming.settled.value]).toEqual([30, false]);
  await answer();
  expect([aiming.stroke.value.aim, aiming.settled.value, held.length]).toEqual([30, true, 0]);
});

test("every nudge counts, however many wait", async () => {
  const { aiming, held, answer } = slowServer();
  for (let presses = 0; presses < 100; presses++) aiming.nudge(1, 0.1);
  const stroke = aiming.settle();
  while (held.length) await answer();
  expect((await stroke).aim).toBe(110);
});

test("an answer about a stroke that was since replaced is dropped", async () => {
  const { aiming, answer } = slowServer();
  aiming.turnTo(20);
  aiming.set({ ...STROKE, aim: 90 });
  await answer();
  expect([aiming.stroke.value.aim, aiming.sight.value]).toEqual([90, null]);
  await answer();
  expect(aiming.sight.value.aim.stroke.aim).toBe(90);
});
