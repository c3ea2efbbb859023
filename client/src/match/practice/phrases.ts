/** Strokes and the systems' sums in words. */

import type { Standard } from "#messages/practice";
import { words as game } from "#words/match";
import { words } from "#words/practice";
import { formatNumber } from "../../words/format";
import type { SystemName, SystemReading } from "../state/types";

export const SIGNS = { five_and_half: "−", plus: "+", no_english: "−" };
export const FACTOR = `${formatNumber(1.5, "upTo1")} × (`;

export const numberText = (value: number) => formatNumber(value, "upTo1").replace("-", "−");

/** A number after a sign, where a second sign needs brackets. */
export function termText(value: number): string {
  const text = numberText(value);
  return text.startsWith("−") ? `(${text})` : text;
}

/** With `named`, each number follows its name, as in "Start 50". */
export function sumText(
  system: SystemName,
  { start, aim, arrival }: Pick<SystemReading, "start" | "aim" | "arrival">,
  named = false,
): string {
  const term = (name: string, number: string) => (named ? `${name} ${number}` : number);
  const terms = `${term(startName(system), numberText(start ?? 0))} ${SIGNS[system]} ${term(words.roles.aim, termText(aim ?? 0))}`;
  const sum = system === "no_english" ? `${FACTOR}${terms})` : terms;
  return `${sum} = ${term(words.roles.arrival, numberText(arrival ?? 0))}`;
}

export function reasonText({ reason, arrival }: SystemReading): string {
  if (reason === "arrival_off_scale") return words.reasons[reason]({ arrival: numberText(arrival ?? 0) });
  return reason ? words.reasons[reason] : "";
}

export const startName = (system: SystemName) =>
  system === "no_english" ? words.startPrime : words.roles.start;

export function strokeText({ speed, side, follow }: Pick<Standard, "speed" | "side" | "follow">): string {
  const parts = [
    words.speed({ speed }),
    side && words.tips[side > 0 ? "right" : "left"]({ tips: Math.abs(side) }),
    follow && words.tips[follow > 0 ? "follow" : "draw"]({ tips: Math.abs(follow) }),
  ];
  return parts.filter(Boolean).join(game.comma);
}
