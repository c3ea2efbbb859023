import { FOULS } from "#messages/match";
import type { Announcement } from "../../session/announcer";
import type { Presentation } from "./discipline";
import { nameOf } from "./names";
import { type Outcome, roomOf, type Side, type View } from "./types";

/** What a shot did, and whose it was. In a team only the view `before` it tells which of the two played. */
export function verdictOf(
  { verdict }: Presentation,
  view: View,
  side: Side,
  outcome: Outcome,
  before?: View,
): Announcement {
  const room = before && roomOf(before);
  const teammate = room?.chairs.find(({ seat }) => seat === room.turn)?.occupant?.name;
  const foul = outcome.rack?.foul || outcome.conceded || (FOULS as readonly string[]).includes(outcome.kind);
  return {
    text: verdict(outcome, view),
    tone: outcome.points > 0 || outcome.rack?.scores ? "good" : foul ? "foul" : "miss",
    whose: view.terms.mode === "practice" ? undefined : (teammate ?? nameOf(view, side)),
  };
}
