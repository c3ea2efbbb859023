/** The ways into Free Practice with something ready on the table, and the way back. */

import { words } from "#words/practice";
import { Button } from "../../ui/Button";
import { usePage } from "../state/context";
import type { State } from "../state/state";
import type { Command, SetUp } from "../state/types";

export type WholeShot = Pick<SetUp, "position"> & Partial<Pick<SetUp, "size" | "physics" | "stroke">>;

/** Sets the shot up at a practice table. `note` becomes the remark, and `entry` is as for `inPractice`. */
export async function openInPractice(
  state: State,
  shot: WholeShot,
  note?: string,
  entry?: string,
): Promise<boolean> {
  const { position, size = null, physics = null, stroke = null } = shot;
  const opened = await inPractice(state, { type: "set_up", position, size, physics, stroke }, entry);
  if (opened && note) state.session.sayOnly({ text: note });
  return opened;
}

/**
 * Goes to the practice table, unless the player is at it, and gives the command there, where it can be undone.
 * `entry` is the notebook's position that the table then shows. Without one, the bar names none.
 */
export async function inPractice(state: State, command: Command, entry?: string): Promise<boolean> {
  const { session, navigation } = state;
  const from = navigation.address.peek();
  const back = from.review && `${new URLSearchParams(from as Record<string, string>)}`;
  state.closeDialog();
  if (session.mode.peek() !== "practice" && !(await navigation.go({ mode: "practice", back }))) return false;
  if (!(await session.send(command))) return false;
  navigation.amend({ position: entry }, "replace");
  session.animator.skip();
  await session.handedOver();
  return true;
}

export function BackToReview() {
  const { navigation } = usePage();
  const { back } = navigation.address.value;
  if (!back) return null;
  return (
    <Button icon="back" onClick={() => navigation.go(Object.fromEntries(new URLSearchParams(back)))}>
      {words.backToReview}
    </Button>
  );
}
