/** The guide's chapters: the game's own rules, then those that all games share. Text between **stars** names something on screen. */

import type { FunctionComponent } from "preact";
import { words } from "#words/guide";
import { DISCIPLINE } from "../state/discipline";
import { CLOSE_PLAY, POWER } from "../state/limits";
import { SYSTEMS } from "../state/types";
import { DIAGRAMS } from "./diagrams";

/** What a shared paragraph may depend on, so that it is true of the game that it is read in. */
const FACTS = { ...DISCIPLINE.levels, ...POWER, gathers: DISCIPLINE.gathers, close: CLOSE_PLAY };

interface Written {
  title?: string;
  /** Of its diagram. */
  caption?: string;
  paragraphs: (string | ((facts: typeof FACTS) => string))[];
  /** A small table: the first row is its head. */
  table?: string[][];
}

export interface Chapter extends Written {
  name: string;
  paragraphs: string[];
  Diagram: FunctionComponent | undefined;
}

/** A game's part of the guide. A chapter with the name of a shared one is added to its end. */
export interface OwnChapters {
  words: Record<string, Written>;
  diagrams: Record<string, FunctionComponent>;
}

function applies(name: string): boolean {
  if (SYSTEMS.some((system) => system === name)) return DISCIPLINE.diamond_systems;
  if (name === "gathering") return DISCIPLINE.gathers;
  return name !== "families" || !DISCIPLINE.gathers;
}

export function chaptersWith(own: OwnChapters): Chapter[] {
  const shared: Record<string, Written> = words.chapters;
  const rules = Object.keys(own.words).filter((name) => !(name in shared));
  return [...rules, ...Object.keys(shared).filter(applies)].map((name) => ({
    ...shared[name],
    ...own.words[name],
    name,
    paragraphs: [shared[name], own.words[name]]
      .flatMap((part) => part?.paragraphs ?? [])
      .map((text) => (typeof text === "string" ? text : text(FACTS)))
      .filter(Boolean),
    Diagram: own.diagrams[name] ?? DIAGRAMS[name],
  }));
}
