/** A way in a coach's words. */

import type { Notation, Way } from "#messages/coach";
import { words } from "#words/coach";
import { words as game } from "#words/match";
import { formatList, formatNumber } from "../../words/format";
import { ballName } from "../phrases";

/** A kiss rarer than this is not worth a player's thought. */
const KISS_TO_MIND = 0.05;

/** Below this, the other player's ball is called clear. */
const DANGER_TO_MIND = 0.01;

export const percent = (chance: number) => formatNumber(chance, "percent");

export const familyName = (family: Way["family"]) => (family ? words.families[family] : words.noFamily);

type Named = Pick<Way, "family" | "twice_around" | "first" | "notation">;

export function wayTitle({ family, twice_around, notation, first }: Named): string {
  const name = twice_around ? words.twiceAround({ family: familyName(family) }) : familyName(family);
  return (notation.thickness ? words.off : words.onto)({ family: name, ball: ballName(first) });
}

/** With the family, what tells a way from the others. */
export function ballAndSide({ first, notation: { thickness } }: Way): string {
  return thickness ? words.ballSide({ ball: ballName(first), side: thickness.side }) : ballName(first);
}

export const versionName = ({ lead }: Way) =>
  lead?.reason === "position_version" || lead?.reason === "safe_version" ? words.versions[lead.reason] : null;

export const pathText = ({ path }: Way) =>
  path
    .map((step) => (step === "long" || step === "short" ? words.rails[step] : ballName(step)))
    .join(game.comma);

const timeOf = ({ clock: [hour, minutes] }: Notation) => ({ hour, minutes: `${minutes}`.padStart(2, "0") });

export const clockText = (notation: Notation) => Object.values(timeOf(notation)).join(":");

function tipText(notation: Notation): string {
  return notation.tips ? words.tip({ tips: notation.tips, ...timeOf(notation) }) : words.centre;
}

/** For a message's `select`. */
const moreOrLess = (touch: number) => (touch > 0 ? "more" : touch < 0 ? "less" : "none");

export const speedText = ({ lengths, speed_touch }: Pick<Notation, "lengths" | "speed_touch">) =>
  words.speed({ lengths, touch: moreOrLess(speed_touch) });

/** What to do with the cue. */
export function cueText(notation: Notation): string {
  const { thickness, raised, cushions } = notation;
  const speed = raised ? words.raised({ speed: speedText(notation), degrees: raised }) : speedText(notation);
  const cue = { tip: tipText(notation), speed };
  return thickness
    ? words.stroke({ thickness: thicknessText(thickness), ...cue })
    : words.bankStroke({ diamonds: cushions[0]?.diamonds ?? 0, ...cue });
}

export function strokeText(notation: Notation): string {
  const third = notation.cushions[2];
  return third ? `${cueText(notation)} ${words.thirdCushion(third)}` : cueText(notation);
}

type Thickness = NonNullable<Notation["thickness"]>;

export function fractionText({
  fraction: [top, bottom],
  touch,
}: Pick<Thickness, "fraction" | "touch">): string {
  if (top === 0) return words.edge;
  const named =
    [words.fullBall, words.halfBall][bottom - 1] ?? game.fractionBall({ fraction: `${top}/${bottom}` });
  return words.touched({ amount: named, touch: moreOrLess(touch) });
}

export function thicknessText(thickness: Thickness): string {
  const { fraction, touch, side } = thickness;
  const amount = fractionText(thickness);
  return fraction[1] === 1 && !touch ? amount : words.thickness({ amount, side });
}

export const likelyKiss = ({ kiss, kiss_spot }: Way) => (kiss >= KISS_TO_MIND ? kiss_spot : null);

export function kissText(way: Way): string | null {
  const spot = likelyKiss(way);
  return spot && words.kiss({ chance: way.kiss, balls: formatList(spot.balls.map(ballName)) });
}

export const likelyDanger = ({ danger }: Way) => (danger && danger.chance >= DANGER_TO_MIND ? danger : null);

export function dangerText(way: Way): string | null {
  if (!way.danger) return null;
  const ball = ballName(way.danger.ball);
  return likelyDanger(way) ? words.danger({ ball, chance: way.danger.chance }) : words.noDanger({ ball });
}

/** Why these ways stand in their order. */
export const orderText = ([first]: Way[]) => first && (first.run == null ? words.order : words.orderByRun);
