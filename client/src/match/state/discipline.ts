/** The page's discipline: the facts that Python gives, and what its own folder supplies. */

import type { FunctionComponent } from "preact";
import { DISCIPLINES, type Outcome, type View } from "#messages/match";
import { SLUG } from "./slug";

export const DISCIPLINE = DISCIPLINES[SLUG];
/** The game is won by pocketing balls, and a match is a race of racks. */
export const POCKETS: boolean = DISCIPLINE.pockets_balls;
/** For the query of a route that answers for one game. */
export const OF_GAME = `game=${DISCIPLINE.name}`;

/** Whether a match of this discipline may vary that rule. */
export const hasOption = (option: string) => (DISCIPLINE.options as readonly string[]).includes(option);

export interface Presentation {
  words: {
    title: string;
    congratulations: string;
    opening: string;
    /** Names the choice that touching balls give, if that is not to spot them. */
    respot?: string;
    /** What a player's average counts, if that is not points an inning. */
    averageMeans?: string;
  };
  /** What a shot did, and why. `after` is the view that it led to, where that is at hand. */
  verdict(outcome: Outcome, after?: View): string;
  /** What the rules say of the position that is to be played, if it is not an ordinary one. */
  call?(view: View): string | null;
  /** A score or a target as clubs say it in the reader's language, where they do not say the points. */
  spoken?: ((points: number) => number) | undefined;
  /** The ball that the cue first points at, if not the last of the targets. */
  firstTarget?(view: View): string | undefined;
  Scoreboard: FunctionComponent;
}
