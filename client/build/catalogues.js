/** Reads the catalogues in src/words/<language>/ and compiles their ICU messages for Lingui's runtime. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

const WORDS = join(import.meta.dirname, "../src/words");
const STROKE_WORDS = [
  "stroke",
  "bankStroke",
  "thirdCushion",
  "thickness",
  "fullBall",
  "halfBall",
  "edge",
  "touched",
  "tip",
  "centre",
  "speed",
  "raised",
];

export const languages = readdirSync(WORDS, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

/** Every area of a language by name. The files in refusals/ together make the area "refusals". */
export function readAreas(language) {
  const refusals = Object.values(readFolder(join(WORDS, language, "refusals")));
  const areas = readFolder(join(WORDS, language));
  // For the groups' page, which would load the match page's code along with the coach's words.
  const { coach, course, match } = areas;
  const lessons = {
    families: coach.families,
    title: course.lessonTitle,
    topics: Object.fromEntries(Object.entries(course.topics).map(([topic, { title }]) => [topic, title])),
    strokes: {
      ...Object.fromEntries(STROKE_WORDS.map((key) => [key, coach[key]])),
      fractionBall: match.fractionBall,
    },
  };
  return { ...areas, lessons, refusals: Object.assign({}, ...refusals) };
}

function readFolder(folder) {
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  return Object.fromEntries(files.map((name) => [name.slice(0, -5), readFile(join(folder, name))]));
}

function readFile(path) {
  try {
    return compile(JSON.parse(readFileSync(path, "utf8")));
  } catch (error) {
    throw new Error(`${path}: ${error.message}`);
  }
}

/** A message with no parameters stays a string. One with parameters becomes `{ $: tokens }`. */
function compile(node) {
  if (Array.isArray(node)) return node.map(compile);
  if (typeof node !== "string")
    return Object.fromEntries(Object.entries(node).map(([key, part]) => [key, compile(part)]));
  const tokens = compileMessageOrThrow(node);
  return tokens.every((token) => typeof token === "string") ? tokens.join("") : { $: tokens };
}

export const isMessage = (node) => typeof node === "string" || "$" in node;

/** Each placeholder of a message as [name, kind, style], those within a plural or a select too. */
export function placeholders(message) {
  const within = (tokens) =>
    tokens.filter(Array.isArray).flatMap(([name, kind = "text", style]) => {
      const cases = /plural|select/.test(kind) ? Object.values(style).filter(Array.isArray) : [];
      return [[name, kind, style], ...cases.flatMap(within)];
    });
  return within(message.$ ?? []);
}

/** Every message under `node`, as [keys that lead to it, message]. */
export function messages(node, path = []) {
  if (isMessage(node)) return [[path, node]];
  return Object.entries(node).flatMap(([key, part]) => messages(part, [...path, key]));
}
