/** Puts the game's values into the words of its catalogue. */

import { type AimPreview, type Cut, FRACTIONS, type SideScore } from "#messages/match";
import { words } from "#words/match";
import { formatNumber } from "../words/format";

export const THICKNESSES = [
  { thickness: 1, fraction: "1/1", name: "full" },
  { thickness: 3 / 4, fraction: "3/4", name: "thick" },
  { thickness: 1 / 2, fraction: "1/2", name: "half" },
  { thickness: 1 / 3, fraction: "1/3", name: "third" },
  { thickness: 1 / 4, fraction: "1/4", name: "quarter" },
  { thickness: 1 / 8, fraction: "1/8", name: "thin" },
] as const;

export const ballName = (ball: string): string => words.balls[ball as keyof typeof words.balls];

export function nearestFraction(thickness: number): string {
  const off = ([top, bottom]: readonly [number, number]) => Math.abs(top / bottom - thickness);
  return FRACTIONS.reduce((best, next) => (off(next) < off(best) ? next : best)).join("/");
}

export function badgeText({ thickness, side }: Cut): string {
  const fraction = nearestFraction(thickness);
  const name = THICKNESSES.find((each) => each.fraction === fraction)?.name;
  const amount = name ? `${words.thicknesses[name]} ${fraction}` : words.fractionBall({ fraction });
  return words.badge({ amount, thickness, way: thickness >= 0.995 ? "straight" : side });
}

/** The short form of "a touch more" and "a touch less". */
export const touchSign = (touch: number) => ["−", "", "+"][touch + 1];

export const paceFigure = ({ lengths, speed_touch }: NonNullable<AimPreview["pace"]>) =>
  `${formatNumber(lengths, "upTo2")}${touchSign(speed_touch)}`;

export function tipsText(axis: "side" | "follow", amount: number): string {
  return words[axis].reading({
    sign: amount > 0 ? "plus" : amount < 0 ? "minus" : "none",
    tips: Math.abs(amount),
  });
}

export const tipText = (side: number, follow: number) =>
  words.tipAt({ side: tipsText("side", side), follow: tipsText("follow", follow) });

export const degreesText = (degrees: number) =>
  words.degrees({ degrees: formatNumber(degrees, degrees < 10 ? "upTo1" : "integer") });

export const scoreText = (score: number) => `${score}`.replace("-", "−");

/** For two scores with a dash between them, which a minus sign would run into. */
export const pairedScore = (score: number) => (score < 0 ? `(${scoreText(score)})` : `${score}`);

export const figuresText = ({ average, high_run }: SideScore) => words.figures({ average, run: high_run });

/** Sets a player's name apart, so that one written from right to left does not reorder its sentence. */
export const apart = (name: string) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

export const together = (names: (string | null | undefined)[]) =>
  names.flatMap((name) => (name ? apart(name) : [])).join(" & ");
