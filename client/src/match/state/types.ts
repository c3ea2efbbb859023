import type { AimRequest, Messages, USUAL_OPTIONS, View } from "#messages/match";
import type { RoomView, Seating } from "#messages/rooms";
import type { QuizView } from "#messages/training";
import { DISCIPLINE } from "./discipline";

export type * from "#messages/match";

export type Command = Messages["Command"];
/** What a pool player settles along with the shot. */
export type Declaration = Pick<AimRequest, "place" | "call" | "safety" | "push_out">;
export type Mode = Messages["Setup"]["mode"];
export type Level = Messages["Setup"]["level"];
export type SystemName = NonNullable<AimRequest["system"]>;
export type Side = 0 | 1;
/** The rules that a match may vary. */
export type Options = Pick<Messages["Setup"], keyof typeof USUAL_OPTIONS>;

/** The query of the page's address, which says where the player is. */
export type Address = Readonly<Record<string, string | undefined>>;

export const GAME = DISCIPLINE.slug;
/** Begins the stored name of a setting that all disciplines share. Browsers already hold them under it. */
export const SHARED = "three-cushion";
export const SIDES = [0, 1] as const;
export const CUE_BALLS = DISCIPLINE.cue_balls;
export const MODES: readonly Mode[] = ["two_players", "versus_ai", "practice"];
export const SYSTEMS: readonly SystemName[] = ["five_and_half", "plus", "no_english"];

/** The match was given up or claimed, and not played to its end. */
export const isForfeit = (ending: View["ending"]) => ending === "resigned" || ending === "claimed";

export function quizOf(view: View): QuizView | undefined {
  return "quiz" in view ? (view as QuizView) : undefined;
}

export function roomOf(view: View): Seating | undefined {
  return (view as Partial<RoomView>).room;
}
