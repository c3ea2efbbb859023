/** Texts that are put together from several messages of the catalogue. */

import type { Call, Foul, Need, Pot } from "#messages/lightning-break";
import { words } from "#words/lightning-break";
import { formatNumber } from "../../words/format";

/** As 1:05.3, or without the tenths as 1:05. */
export function timeText(seconds: number, withTenths = true): string {
  const tenths = Math.round(seconds * 10);
  const rest = formatNumber((tenths % 600) / 10, withTenths ? "fixed1" : "integer");
  return `${formatNumber(Math.floor(tenths / 600))}:${rest.padStart(withTenths ? 4 : 2, "0")}`;
}

export const percentText = (percent: number) => formatNumber(percent / 100, "percent");

export function potText({ feats }: Pot, run: number): string {
  const named = feats.map((feat) => words.feats[feat]).join(" + ");
  return [named, run > 1 && words.run({ balls: run })].filter(Boolean).join(" · ");
}

/** The 9 is spotted only once the balls are at rest. */
export function foulText({ reason }: Foul, { first_hit, target, spotted }: Call, atRest: boolean): string {
  const calls = words.foulCalls;
  const text = reason === "scratch" ? calls.scratch : calls[reason]({ hit: first_hit ?? "", target });
  return atRest && spotted.includes("9") ? `${text} ${calls.spotted}` : text;
}

export function penaltiesText(fouls: readonly Foul[]): string {
  const listed = Object.entries(words.fouls).flatMap(([reason, foul]) => {
    const alike = fouls.filter((each) => each.reason === reason);
    return alike[0] ? words.result.penalty({ foul, seconds: alike[0].seconds, count: alike.length }) : [];
  });
  return listed.join(" · ") || words.result.noPenalties;
}

export function needText({ measure, goal }: Need): string {
  if (measure === "clearance") return words.needs.clearance({ time: timeText(goal, false) });
  return words.needs[measure]({ goal: measure === "accuracy" ? goal / 100 : goal });
}

export function progressText({ measure, reached, goal }: Need): string {
  if (reached === null) return words.records.notYet;
  if (measure === "clearance") return timeText(reached);
  return measure === "accuracy" ? percentText(reached) : words.records.progress({ reached, goal });
}
