import { signal } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import { Announcer, readingMs } from "./announcer";

beforeEach(() => void vi.useFakeTimers());

const textsOf = (announcer: Announcer) => announcer.shown.value.map(({ text }) => text);

test("each announcement has its reading time, and the last one stays", () => {
  const announcer = new Announcer();
  announcer.say({ text: "Only two cushions." });
  announcer.say({ text: "A point." });
  vi.advanceTimersByTime(readingMs("Only two cushions.") - 1);
  expect(textsOf(announcer)).toEqual(["Only two cushions."]);
  vi.advanceTimersByTime(1);
  expect(textsOf(announcer)).toEqual(["A point."]);
  vi.advanceTimersByTime(600_000);
  expect(textsOf(announcer)).toEqual(["A point."]);
  announcer.dismiss();
  expect(textsOf(announcer)).toEqual([]);
});

test("acting does not wipe what has not been read, nor what is said later", () => {
  const announcer = new Announcer(2);
  announcer.say({ text: "Scratch." });
  announcer.dismiss();
  announcer.say({ text: "Shoot again." });
  expect(textsOf(announcer)).toEqual(["Scratch.", "Shoot again."]);
  vi.runAllTimers();
  expect(textsOf(announcer)).toEqual(["Shoot again."]);
});

test("what is no longer true goes at once, and makes room", () => {
  const announcer = new Announcer();
  for (const whose of ["Ann", "Ann", "Bo"]) announcer.say({ text: `${whose} scores.`, whose });
  announcer.clear(({ whose }) => whose === "Ann");
  expect(textsOf(announcer)).toEqual(["Bo scores."]);
});

test("an announcement goes by itself once it is out of date, also while it waits", () => {
  const [announcer, turn] = [new Announcer(), signal(1)];
  for (const text of ["Your turn.", "Hurry."]) announcer.say({ text, isCurrent: () => turn.value === 1 });
  announcer.say({ text: "Bo is away." });
  expect(textsOf(announcer)).toEqual(["Your turn."]);
  turn.value = 2;
  expect(textsOf(announcer)).toEqual(["Bo is away."]);
});
