/** The reasons for a way, in words. */

import type { Way } from "#messages/coach";
import { FRACTIONS } from "#messages/match";
import { words as coach } from "#words/coach";
import { words as game } from "#words/match";
import { words as practice } from "#words/practice";
import { words } from "#words/why";
import { formatNumber } from "../../../words/format";
import { ballName } from "../../phrases";
import { sumText } from "../../practice/phrases";

type Why = Way["why"];

/** A stroke that scores this often has room for error, even if no two round figures both score. */
const FORGIVING = 0.35;

export function whyText({ why: { span, big_ball, matters_most, matters_least }, chance }: Way): string {
  const cause = { where: big_ball?.where ?? "open", ball: big_ball ? ballName(big_ball.ball) : "" };
  const noSpan = big_ball || chance < FORGIVING ? words.noSpan(cause) : "";
  const forgives = span ? words.span({ ...cause, ...endsOf(span) }) : noSpan;
  if (!matters_most) return forgives;
  const most = words.most[matters_most];
  const matters = matters_least
    ? words.mostAndLeast({ most, least: words.least[matters_least] })
    : words.onlyMost({ most });
  return `${forgives} ${matters}`;
}

function endsOf({ part, least, most }: NonNullable<Why["span"]>): { from: string; to: string } {
  if (part === "side" || part === "follow") {
    const tips = (amount: number) =>
      words.tips[part]({ tips: Math.abs(amount), sign: amount > 0 ? "plus" : amount < 0 ? "minus" : "none" });
    return { from: tips(least), to: tips(most) };
  }
  if (part === "speed") {
    return { from: coach.speed({ lengths: least, touch: "none" }), to: formatNumber(most, "upTo1") };
  }
  const fraction = (share: number) =>
    FRACTIONS.find(([top, bottom]) => top / bottom === share)?.join("/") ?? "";
  return { from: fraction(least), to: game.fractionBall({ fraction: fraction(most) }) };
}

export function leadText({ reason, figure, rival_figure, rival_chance }: NonNullable<Way["lead"]>): string {
  const runs = formatNumber(figure, "fixed1") === formatNumber(rival_figure, "fixed1") ? "fixed2" : "fixed1";
  const style = reason === "run" ? runs : reason === "bank" ? "integer" : "percent";
  return words.leads[reason]({
    figure: formatNumber(figure, style),
    rival: formatNumber(rival_figure, style),
    chance: rival_chance,
  });
}

export const systemText = ({ system }: Way) =>
  system &&
  words.system({ name: practice.systems[system.system], sum: sumText(system.system, system, true) });
