import { words } from "#words/match";
import { together } from "../phrases";
import { POCKETS } from "./discipline";
import { roomOf, type Side, type View } from "./types";

/** Carom's sides are named after their balls and play for points. Pool's are numbered and play for racks. */
export const SIDE_WORDS = POCKETS ? words.race : words;

export function nameOf(view: View, side: Side): string {
  const chairs = roomOf(view)?.chairs.filter(({ seat }) => seat[0] === "AB"[side]);
  if (chairs) return together(chairs.map(({ occupant }) => occupant?.name)) || SIDE_WORDS.sides[side];
  return isAi(view, side) ? words.ai : together([view.terms.names[side]]) || SIDE_WORDS.sides[side];
}

export function isAi({ terms }: View, side: Side): boolean {
  return terms.mode === "versus_ai" && side === 1;
}
