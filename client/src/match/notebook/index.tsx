/** The notebook: positions in sets, their results on a real table, and sheets to take there. */

import "./notebook.css";
import { usePage } from "../state/context";
import type { Feature } from "../state/state";
import { EntryBar, followEntry } from "./EntryBar";
import { EntryDialog } from "./EntryDialog";
import { saveEdits } from "./edits";
import { KeepDialog } from "./KeepDialog";
import { Notebook } from "./Notebook";
import { SharedSet, SharedSetButton } from "./Sharing";

function CurrentEntry() {
  const { dialog, closeDialog } = usePage();
  return <EntryDialog id={dialog.value?.topic ?? ""} onClose={closeDialog} />;
}

export default {
  slots: { advice: EntryBar, offers: SharedSetButton },
  dialogs: { notebook: Notebook, keep: KeepDialog, entry: CurrentEntry, "shared-set": SharedSet },
  start(state) {
    followEntry(state);
    void saveEdits();
    addEventListener("pagehide", saveEdits);
    const { set } = state.navigation.address.peek();
    if (set) state.openDialog("shared-set", set);
  },
} satisfies Feature;
