/** The ways into Free Practice with something ready on the table. */

import type { State } from "../state/state";
import type { Address, Command } from "../state/types";
import { isOtherGame, openOnPageOf, takeRequest, type WholeShot } from "./other-games";

/** Sets the shot up at a practice table of its game. `note` becomes the remark, and `entry` is as for `inPractice`. */
export async function openInPractice(
  state: State,
  shot: WholeShot,
  note?: string,
  entry?: string,
): Promise<boolean> {
  const { position, size = null, physics = null, stroke = null } = shot;
  if (isOtherGame(position.game)) {
    await openOnPageOf(state, position.game, { shot, note, entry });
    return false;
  }
  const opened = await inPractice(state, { type: "set_up", position, size, physics, stroke }, entry);
  if (opened && note) state.session.sayOnly({ text: note });
  return opened;
}

/**
 * Goes to the practice table, unless the player is at it, and gives the command there, where it can be undone.
 * `entry` is the notebook's position that the table then shows. Without one, the bar names none.
 * `lesson` names a position of the course in the same way.
 */
export async function inPractice(
  state: State,
  command: Command,
  entry?: string,
  lesson: Address = {},
): Promise<boolean> {
  const { session, navigation } = state;
  const from = navigation.address.peek();
  const back = from.review && `${new URLSearchParams(from as Record<string, string>)}`;
  state.closeDialog();
  if (session.mode.peek() !== "practice" && !(await navigation.go({ mode: "practice", back }))) return false;
  if (!(await session.send(command))) return false;
  navigation.amend({ position: entry, lesson: undefined, step: undefined, ...lesson }, "replace");
  session.animator.skip();
  await session.handedOver();
  return true;
}

/** Sets up the position, or starts the test, that the player chose on another game's page. */
export async function followRequest(state: State): Promise<void> {
  const request = takeRequest();
  if (!request) return;
  // The notebook starts first, so that a shared set's list does not open over the position.
  await state.features.loadForDialog("notebook");
  if ("plan" in request) await (await import("../quiz/start")).startQuiz(state, request.plan);
  else await openInPractice(state, request.shot, request.note, request.entry);
}

/** The addresses `?notebook`, `?progress` and `?course` open those dialogs. */
export function openNamedDialog({ navigation, openDialog }: State): void {
  const name = ["notebook", "progress", "course"].find((each) => each in navigation.address.peek());
  if (!name) return;
  navigation.amend({ [name]: undefined }, "replace");
  openDialog(name);
}
