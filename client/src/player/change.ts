/** Becoming another player, whose key was pasted or handed over. */

import type { PlayerSummary } from "#messages/player";
import { words } from "#words/player";
import { askFirst } from "../session/guard";

/** Says who the other player is, so that a right key can be told from somebody else's. */
export function askToBecome(other: PlayerSummary): Promise<boolean> {
  const { question, found, foundNamed } = words.key;
  const who = other.name ? foundNamed(other) : found(other);
  return askFirst({ ...question, text: `${who} ${question.text}` });
}
