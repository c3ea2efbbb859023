import type { Outcome } from "#messages/match";
import { words } from "#words/carom";
import { words as game } from "#words/match";
import { ballName } from "../phrases";

type Worded = "point" | "bank" | "too_few_cushions" | "missed_second";

export function verdict(outcome: Outcome): string {
  const said = whatHappened(outcome);
  return outcome.points < 0 ? words.penalty({ foul: said, points: -outcome.points }) : said;
}

export const routeText = ({ route }: Outcome) =>
  route
    .map((step) => (typeof step === "number" ? words.cushions({ count: step }) : ballName(step)))
    .join(game.comma);

function whatHappened(outcome: Outcome): string {
  const { kind, points, cushions, missed, gap } = outcome;
  const said = words.outcomes;
  switch (kind) {
    case "point":
    case "bank":
      return said[kind]({ route: routeText(outcome), points });
    case "too_few_cushions":
      return said.too_few_cushions({ cushions });
    case "missed_second":
      if (gap === null) return said.missed_second({ ball: missed ?? "", cushions });
      return said.missed_by({ ball: missed ?? "", gap: shortLength(gap) });
    default:
      // The other kinds are those of pool, which a carom page is never sent.
      return said[kind as Exclude<keyof typeof said & typeof kind, Worded>];
  }
}

function shortLength(metres: number): string {
  if (metres >= 0.0095) return words.centimetres({ length: 100 * metres });
  return words.millimetres({ length: Math.max(1, 1000 * metres) });
}
