import { expect, test, vi } from "vitest";
import { area } from "./area";
import { formatNumber, parseNumber } from "./format";

vi.mock("./loaded", () => ({
  locale: "es",
  loadArea: () => ({ hit: { $: [["name"], ": ", ["speed", "number", "fixed1"]] }, list: ["uno"] }),
}));

const words = (await area("sample")) as { hit: (params: object) => string; list: string[] };

test("numbers are written in the language's way", () => {
  expect(words.hit({ name: "Ana", speed: 2.46 })).toBe("Ana: 2,5");
  expect(formatNumber(-0.04, "fixed1")).toBe("0,0");
  expect(words.list).toEqual(["uno"]);
});

test("a name stays as it was typed", () => {
  expect(words.hit({ name: "\\u0041\\x5c{speed}", speed: 1 })).toBe("\\u0041\\x5c{speed}: 1,0");
});

test("a typed number may have either decimal mark", () => {
  expect(["1,5", " 1.5 ", "１．５", "−,5", "2"].map(parseNumber)).toEqual([1.5, 1.5, 1.5, -0.5, 2]);
  for (const typed of ["", "1,2,3", "1.000,5", "1e3", "0x10", "-"]) expect(parseNumber(typed)).toBeNull();
});
