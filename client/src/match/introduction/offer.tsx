/** A button in the status line offers the introduction to a newcomer, until their first shot. */

import { words } from "#words/hud";
import { remembered } from "../../browser/remembered";
import { inTab } from "../../session/in-tab";
import { Button } from "../../ui/Button";
import { usePage } from "../state/context";
import type { Feature } from "../state/state";
import { GAME, MODES } from "../state/types";
import { open } from "../training/links";

/** Kept for the tab, so that a reload or a change of language does not end the offer. */
export const newcomer = inTab(`${GAME}.newcomer`);

const hasBeenHere = MODES.some((mode) => remembered(`${GAME}.table.${mode}`, "").peek());
if (!hasBeenHere && !location.hash) newcomer.write("yes");

function Offer() {
  const state = usePage();
  const { last_shot, undoable, frozen } = state.session.view.value;
  const { mode, table: _, ...elsewhere } = state.navigation.address.value;
  if (!newcomer.read() || !mode || Object.keys(elsewhere).length > 0) return null;
  if (last_shot || undoable || frozen.length > 0) return null;
  return (
    <Button class="offer" onClick={() => open(state, "introduction")}>
      {words.offer}
    </Button>
  );
}

export default {
  slots: { offers: Offer },
  start: ({ session }) => void session.lastShot.subscribe((shot) => shot && newcomer.write("")),
} satisfies Feature;
