/** A way in a coach's words. */

import type { Notation, Way } from "#messages/coach";
import { words } from "#words/coach";
import { words as game } from "#words/match";
import { formatList, formatNumber } from "../../words/format";
import { strokePhrases, timeOf } from "../../words/strokes";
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

export const clockText = (notation: Notation) => Object.values(timeOf(notation)).join(":");

export const { cueText, strokeText } = strokePhrases({ ...words, fractionBall: game.fractionBall });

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
