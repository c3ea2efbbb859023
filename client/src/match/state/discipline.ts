/** The page's discipline: the facts that Python gives, and what its own folder supplies. */

import type { FunctionComponent } from "preact";
import { DISCIPLINES, type Outcome } from "#messages/match";
import { SLUG } from "./slug";

export const DISCIPLINE = DISCIPLINES[SLUG];

/** Whether a match of this discipline may vary that rule. */
export const hasOption = (option: string) => (DISCIPLINE.options as readonly string[]).includes(option);

export interface Presentation {
  words: { title: string; congratulations: string; opening: string };
  /** What a shot did, and why. */
  verdict(outcome: Outcome): string;
  Scoreboard: FunctionComponent;
}
