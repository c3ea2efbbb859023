import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Entry, Opened } from "#messages/training";
import { words as game } from "#words/match";
import { words } from "#words/notebook";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { usePage } from "../state/context";
import { useFetched } from "../state/fetched";
import { familyText, Thumbnail, useStudied } from "./EntryCard";
import { edit, saveEdits, saveOnClose, unsaved } from "./edits";
import { type Draft, Fields } from "./Fields";
import { RealResults } from "./RealResults";
import { deleteWithUndo, NOTEBOOK, practise, titleOf, useSets } from "./store";

export function EntryDialog({ id, onClose }: { id: string; onClose(): void }) {
  const opened = useFetched<Opened>(`${NOTEBOOK}/entries/${id}`);
  const [entry] = useStudied(opened ? [opened.entry] : []);
  return (
    <Dialog class="entry-dialog" title={words.details} closeLabel={game.close} onClose={onClose}>
      {entry && <Details entry={entry} onClose={onClose} />}
      {entry && <RealResults id={id} />}
    </Dialog>
  );
}

function Details({ entry, onClose }: { entry: Entry; onClose(): void }) {
  const state = usePage();
  const { id } = entry;
  const draft = useSignal<Draft>({ ...entry, ...unsaved.peek()[id] });
  useSignalEffect(() => {
    draft.value = { ...draft.peek(), ...unsaved.value[id] };
  });
  useEffect(() => () => void saveOnClose(id), []);
  const change = (part: Partial<Draft>) => {
    edit(id, part, draft.peek().note);
    draft.value = { ...draft.peek(), ...part };
  };
  const remove = async () => {
    await saveEdits();
    onClose();
    await deleteWithUndo(`entries/${id}`, titleOf(draft.peek()));
  };
  return (
    <div class="form">
      <div class="entry-head">
        <Thumbnail entry={entry} />
        <p class="aside">{familyText(entry)}</p>
        <div class="actions">
          <Button icon="target" onClick={() => practise(state, entry)}>
            {words.openInPractice}
          </Button>
          <IconButton icon="trash" label={words.delete} onClick={remove} />
        </div>
      </div>
      <Fields draft={draft.value} sets={useSets() ?? []} onChange={change} />
    </div>
  );
}
