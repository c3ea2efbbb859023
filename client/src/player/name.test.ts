import { expect, test } from "vitest";
import { plainName } from "./name";

test.each(["", "  ", "\u3164", "\u200b \u2800", "\u0301", "\u202e"])("%j is no name", (typed) => {
  expect(plainName(typed)).toBe("");
});

test.each([
  [" Ann ", "Ann"],
  ["\u202aAnn\u202c", "Ann"],
  ["Kim\tMin", "Kim Min"],
  ["김행복".normalize("NFD"), "김행복"],
  ["👩\u200d🔧", "👩\u200d🔧"],
])("%j is the name %j", (typed, name) => {
  expect(plainName(typed)).toBe(name);
});
