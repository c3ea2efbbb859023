/** Becoming another player, whose key was pasted or handed over. */

import type { PlayerSummary } from "#messages/player";
import { words } from "#words/player";
import { askFirst, type Question } from "../session/guard";

/** Says who the other player is, so that a right key can be told from somebody else's. */
export function askToBecome(other: PlayerSummary, question: Question = words.key.question): Promise<boolean> {
  const who = other.name ? words.key.foundNamed(other) : words.key.found(other);
  return askFirst({ ...question, text: `${who} ${question.text}` });
}
