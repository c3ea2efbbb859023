import type { Outcome, View } from "#messages/match";
import { words } from "#words/four-ball";
import { verdict as caromVerdict, routeText } from "../../match/carom/verdict";
import { locale } from "../../words/loaded";

export function verdict(outcome: Outcome, after?: View): string {
  if (outcome.kind === "bad_break") return words.badBreak;
  if (outcome.kind === "too_few_cushions") return words.tooFew({ cushions: outcome.cushions });
  const finished = outcome.points > 0 && after && isPastTarget(after);
  return finished ? words.finished({ route: routeText(outcome) }) : caromVerdict(outcome);
}

function isPastTarget({ last_shot, sheet, terms }: View): boolean {
  if (!last_shot || terms.mode === "practice") return false;
  return sheet.tallies[last_shot.side].score > terms.targets[last_shot.side];
}

export const call = ({ position }: View) => (position.finishing ? words.finishing : null);

/** Korean clubs count in tens: a player with a target of 10 points "plays 100". */
export const spoken = locale.startsWith("ko") ? (points: number) => 10 * points : undefined;
