/** A position or a test of another game is opened on that game's page. */

import { DISCIPLINES } from "#messages/match";
import type { Plan } from "#messages/training";
import { words as pages } from "#words/pages";
import { inTab } from "../../session/in-tab";
import { DISCIPLINE } from "../state/discipline";
import type { State } from "../state/state";
import type { SetUp } from "../state/types";

export type WholeShot = Pick<SetUp, "position"> & Partial<Pick<SetUp, "size" | "physics" | "stroke">>;
/** What the other page is to do first. */
type Request = { shot: WholeShot; note?: string; entry?: string } | { plan: Partial<Plan> };

export const disciplineOf = (game: string) =>
  Object.values(DISCIPLINES).find(({ name }) => name === game) ?? DISCIPLINE;
export const isOtherGame = (game: string) => game !== DISCIPLINE.name;

export function gameName(game: string): string {
  const { slug } = disciplineOf(game);
  const named: Partial<Record<typeof slug, { name: string }>> = pages;
  return named[slug]?.name ?? slug;
}

const requestFor = (slug: string) => inTab(`${slug}.request`);

export function openOnPageOf({ navigation }: State, game: string, request: Request): Promise<void> {
  const { slug } = disciplineOf(game);
  // A pupil keeps the way back to a shared set.
  const address = { mode: "practice", set: navigation.address.peek().set };
  return navigation.leaveFor(slug, address, () => requestFor(slug).write(JSON.stringify(request)));
}

/** What another game's page has asked of this one. It is given only once, so that a reload does not repeat it. */
export function takeRequest(): Request | null {
  const kept = requestFor(DISCIPLINE.slug);
  const text = kept.read();
  kept.write("");
  return text ? JSON.parse(text) : null;
}
