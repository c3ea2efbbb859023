import type { StrokeInput } from "../../../cueing/stroke";
import type { Calls } from "./calls";
import type { Feedback } from "./feedback";
import type { Game } from "./game";

/** All that the table, the controls and the HUD share. */
export interface State {
  game: Game;
  stroke: StrokeInput;
  calls: Calls;
  feedback: Feedback;
}

export function penaltiesShown({ game, calls }: State): number {
  return game.rack.value.card.penalty_seconds + calls.penalty.value;
}

export function timeShown(state: State): number {
  return state.game.seconds.value + penaltiesShown(state);
}
