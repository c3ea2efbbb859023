/** 2 Players and Play vs AI, and the end screen of every match. */

import { computed, effect, signal } from "@preact/signals";
import { words } from "#words/match";
import { keepScreenOn } from "../../browser/wake-lock";
import { toast } from "../../session/toast";
import type { Feature, State } from "../state/state";
import { EndScreen, resultText } from "./EndScreen";
import { Prompt } from "./Prompt";

export default {
  slots: { prompt: Prompt },
  dialogs: { result: EndScreen },
  start(state) {
    const { view, mode, myTurn } = state.session;
    showResults(state);
    // Nobody touches the screen while the other side plays, or while a room fills.
    keepScreenOn(computed(() => !view.value.ending && (mode.value === "online" || !myTurn.value)));
  },
} satisfies Feature;

/**
 * The end screen opens once for each match, and never in place of something that the player has open.
 * A toast then gives the result, and the end screen opens when that dialog closes.
 */
function showResults({ session, dialog, navigation, openDialog, closeDialog }: State): void {
  const finished = computed(() => session.view.value.ending !== null && session.table.value);
  const openResult = () => openDialog("result");
  finished.subscribe((table) => {
    if (!table && dialog.peek()?.name === "result") closeDialog();
    const view = session.view.peek();
    if (!view.ending || navigation.address.peek().review) return;
    const text = resultText(view);
    const unseen = signal(true);
    const isCurrent = () => unseen.value && finished.value === table;
    effect(function (this: { dispose(): void }) {
      if (isCurrent() && dialog.value && dialog.value.name !== "result") return;
      if (isCurrent()) openResult();
      unseen.value = false;
      this.dispose();
    });
    toast({ text, tone: "plain", action: { label: words.result, run: openResult }, isCurrent });
  });
}
