/** What Setup holds. It is remembered, since a club's next match is usually like its last. */

import type { Member } from "#messages/groups";
import { USUAL_OPTIONS } from "#messages/match";
import type { NewScoreboard, RealTerms, Who } from "#messages/scoreboard";
import { words } from "#words/scoreboard";
import { remembered } from "../../browser/remembered";
import { randomId } from "../../net/player";
import { plainName } from "../../player/name";
import { today } from "../../words/days";
import { gameNamed } from "../state/games";
import type { Side } from "../state/match";

export interface DraftSide {
  name: string;
  /** Empty for a guest. */
  member: string;
  me: boolean;
  target: number;
}

export interface Draft extends Omit<RealTerms, "day" | "targets"> {
  /** Empty for none, and null until one has been chosen. */
  group: string | null;
  sides: [DraftSide, DraftSide];
}

const FIRST = gameNamed("");
const NOBODY = { name: "", member: "", me: false, target: FIRST.usualTarget };

export const draft = remembered<Draft>("scoreboard.setup", {
  ...USUAL_OPTIONS,
  game: FIRST.name,
  shot_clock: null,
  group: null,
  sides: [NOBODY, NOBODY],
});

export function change(part: Partial<Draft>): void {
  draft.value = { ...draft.peek(), ...part };
}

export function changeSides(changed: (was: DraftSide, side: Side) => Partial<DraftSide>): void {
  const [white, yellow] = draft.peek().sides;
  change({
    sides: [
      { ...white, ...changed(white, 0) },
      { ...yellow, ...changed(yellow, 1) },
    ],
  });
}

/** `members` are those of the group, if the match is played in one. */
export function openingOf(group: string | null, members: Member[]): NewScoreboard {
  const { sides, group: _, ...rules } = draft.peek();
  const { options } = gameNamed(rules.game);
  const unused = Object.fromEntries(
    Object.entries(USUAL_OPTIONS).filter(([name]) => !options.includes(name)),
  );
  const who = (side: Side): Who => {
    const { name, member, me } = sides[side];
    const found = members.find(({ id }) => id === member);
    return {
      name: found?.name ?? (plainName(name) || words.sides[side]),
      member: found?.id ?? null,
      me: me && !group,
    };
  };
  return {
    id: randomId(),
    terms: { ...rules, ...unused, day: today(), targets: [sides[0].target, sides[1].target] },
    group,
    sides: [who(0), who(1)],
  };
}
