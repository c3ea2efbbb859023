import { DISCIPLINES } from "#messages/match";
import type { RealTerms } from "#messages/scoreboard";
import { words as pages } from "#words/pages";

export interface Game {
  name: RealTerms["game"];
  title: string;
  /** The rules that a match may vary. */
  options: readonly string[];
  usualTarget: number;
}

/** The carom games. */
export const GAMES: Game[] = Object.values(DISCIPLINES)
  .filter((each) => !each.pockets_balls)
  .map(({ name, slug, options, usual_target }) => ({
    name,
    title: pages[slug].name,
    options,
    usualTarget: usual_target,
  }));

export const gameNamed = (name: string) => (GAMES.find((game) => game.name === name) ?? GAMES[0]) as Game;
