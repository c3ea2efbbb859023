import { words } from "#words/match";
import { together } from "../phrases";
import { roomOf, type Side, type View } from "./types";

export function nameOf(view: View, side: Side): string {
  const chairs = roomOf(view)?.chairs.filter(({ seat }) => seat[0] === "AB"[side]);
  if (chairs) return together(chairs.map(({ occupant }) => occupant?.name)) || words.sides[side];
  return isAi(view, side) ? words.ai : together([view.terms.names[side]]) || words.sides[side];
}

export function isAi({ terms }: View, side: Side): boolean {
  return terms.mode === "versus_ai" && side === 1;
}
