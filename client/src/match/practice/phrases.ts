/** Strokes and the systems' sums in words. */

import type { Standard } from "#messages/practice";
import { words as game } from "#words/match";
import { words } from "#words/practice";
import { formatNumber } from "../../words/format";
import type { Stroke, SystemName, SystemReading } from "../state/types";

export const SIGNS = { five_and_half: "−", plus: "+", no_english: "−" };
export const FACTOR = `${formatNumber(1.5, "upTo1")} × (`;

export const numberText = (value: number) => formatNumber(value, "upTo1").replace("-", "−");

/** A number after a sign, where a second sign needs brackets. */
export function termText(value: number): string {
  const text = numberText(value);
  return text.startsWith("−") ? `(${text})` : text;
}

export function sumText(
  system: SystemName,
  { start, aim, arrival }: Pick<SystemReading, "start" | "aim" | "arrival">,
): string {
  const terms = `${numberText(start ?? 0)} ${SIGNS[system]} ${termText(aim ?? 0)}`;
  return `${system === "no_english" ? `${FACTOR}${terms})` : terms} = ${numberText(arrival ?? 0)}`;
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

export const recommendedText = ({ aim, elevation, ...cue }: Stroke) =>
  words.recommended({ aim, stroke: strokeText(cue), elevation });
