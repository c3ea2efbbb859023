import { type Messages, setupI18n } from "@lingui/core";
import { NUMBER_STYLES } from "./format";
import { loadArea, locale } from "./loaded";

/** An area's words: a string for each plain message, and a function for each that has parameters. */
export async function area(name: string): Promise<unknown> {
  return revive(await loadArea(name));
}

function revive(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(revive);
  if (typeof node !== "object" || node === null) return node;
  if (!("$" in node)) return mapValues(node, revive);
  const i18n = setupI18n({ locale, messages: { [locale]: node as Messages } });
  return (params: object) => i18n._("$", mapValues(params, verbatim), { formats: NUMBER_STYLES });
}

/** Lingui decodes escapes such as \x41 in the finished text, and a player's name must stay as typed. */
const verbatim = (value: unknown) => (typeof value === "string" ? value.replaceAll("\\", "\\x5c") : value);

const mapValues = (object: object, change: (value: unknown) => unknown) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
