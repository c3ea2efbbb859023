import { expect, test, vi } from "vitest";
import { remembered } from "./remembered";

function storing(text) {
  vi.stubGlobal("localStorage", {
    getItem: () => text,
    setItem: (_, value) => {
      text = value;
    },
  });
}

test("a value is there again on the next visit", () => {
  storing(null);
  remembered("setup", { target: 15 }).value = { target: 40 };
  expect(remembered("setup", { target: 15 }).value).toEqual({ target: 40 });
});

test("a setting that has gained a field keeps the others", () => {
  storing('{"targets":[7,15],"shot_clock":60}');
  const usual = { game: "three_cushion", targets: [15, 15], shot_clock: null };
  expect(remembered("room", usual).value).toEqual({
    game: "three_cushion",
    targets: [7, 15],
    shot_clock: 60,
  });
});

test.each(["", "{", "null", "7", "[]", '{"target":"many"}'])(
  "a stored %j gives way to the default",
  (text) => {
    storing(text);
    expect(remembered("setup", { target: 15 }).value).toEqual({ target: 15 });
  },
);

test("blocked storage leaves a working signal", () => {
  const refuse = () => {
    throw new Error("denied");
  };
  vi.stubGlobal("localStorage", { getItem: refuse, setItem: refuse });
  const sound = remembered("sound", true);
  sound.value = false;
  expect(sound.value).toBe(false);
});
