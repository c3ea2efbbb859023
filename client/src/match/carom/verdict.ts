import type { Outcome } from "#messages/match";
import { words } from "#words/carom";
import { words as game } from "#words/match";
import { ballName } from "../phrases";

export function verdict({ kind, points, cushions, route, missed, gap }: Outcome): string {
  const said = words.outcomes;
  const steps = route.map((step) =>
    typeof step === "number" ? words.cushions({ count: step }) : ballName(step),
  );
  switch (kind) {
    case "point":
    case "bank":
      return said[kind]({ route: steps.join(game.comma), points });
    case "too_few_cushions":
      return said.too_few_cushions({ cushions });
    case "missed_second":
      if (gap === null) return said.missed_second({ ball: missed ?? "", cushions });
      return said.missed_by({ ball: missed ?? "", gap: shortLength(gap) });
    default:
      return said[kind];
  }
}

function shortLength(metres: number): string {
  if (metres >= 0.0095) return words.centimetres({ length: 100 * metres });
  return words.millimetres({ length: Math.max(1, 1000 * metres) });
}
