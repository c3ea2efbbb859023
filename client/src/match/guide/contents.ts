/** The guide's chapters, in the order of their catalogue. Text between **stars** names something on screen. */

import { words } from "#words/guide";

export type ChapterName = keyof typeof words.chapters;

export interface Chapter {
  title: string;
  /** Of its diagram. */
  caption?: string;
  paragraphs: string[];
  /** A small table: the first row is its head. */
  table?: string[][];
}

export const CHAPTERS: Record<ChapterName, Chapter> = words.chapters;
export const CONTENTS = Object.keys(CHAPTERS) as ChapterName[];
