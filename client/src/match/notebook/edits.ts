/** Changes to a position's title, note and set. This browser keeps each until the server has stored it. */

import { MOST_NOTE, MOST_TITLE } from "#messages/training";
import { words } from "#words/notebook";
import { remembered } from "../../browser/remembered";
import { isRefusal, request } from "../../net/request";
import { inWords, tellRefusal } from "../../session/attempt";
import { toast } from "../../session/toast";
import { lengthOf } from "../../ui/TextField";
import { SHARED } from "../state/types";
import type { Draft } from "./Fields";
import { NOTEBOOK, version } from "./store";

type Change = Partial<Draft> & { note_was?: string };

const PAUSE_MS = 400;
const RETRY_MS = 5000;

/** By the position's id. */
export const unsaved = remembered<Record<string, Change>>(`${SHARED}.unsaved-edits`, {});

let timer: ReturnType<typeof setTimeout> | undefined;
let saving = Promise.resolve();
/** A failure is told once, and not at each further try. */
const told = new WeakSet<Change>();

/** `noteWas` is the note that was shown before this change. */
export function edit(id: string, change: Partial<Draft>, noteWas: string): void {
  put(id, { ...("note" in change && { note_was: noteWas }), ...unsaved.peek()[id], ...change });
  saveAfter(PAUSE_MS);
}

/** One save at a time, so that an older text never arrives after a newer one. */
export function saveEdits(): Promise<void> {
  saving = saving.then(async () => {
    for (const id of Object.keys(unsaved.peek())) await save(id);
  });
  return saving;
}

export function saveOnClose(id: string): Promise<void> {
  if (isTooLong(unsaved.peek()[id] ?? {})) toast({ text: words.shortenToSave });
  return saveEdits();
}

async function save(id: string): Promise<void> {
  const sent = unsaved.peek()[id];
  if (!sent) return;
  if (isTooLong(sent)) return dropIfErased(id);
  try {
    await request(`${NOTEBOOK}/entries/${id}`, sent);
    forget(id, sent);
    version.value++;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (error.reason === "note_changed") {
      joinNotes(id, String(error.params.note));
      toast({ text: inWords(error), tone: "plain" });
      return save(id);
    }
    if (isRefusal(error, "unknown")) {
      tellRefusal(error);
      // The text can still be saved if only the move has become impossible.
      forget(id, sent.set_id ? { set_id: sent.set_id } : sent);
      return save(id);
    }
    if (!told.has(sent)) toast({ text: words.notSaved({ cause: inWords(error) }) });
    told.add(sent);
    saveAfter(RETRY_MS);
  }
}

/** Text that is too long is never sent, so an empty change asks whether its position is still there. */
async function dropIfErased(id: string): Promise<void> {
  await request(`${NOTEBOOK}/entries/${id}`, {}).catch(
    (error) => isRefusal(error, "unknown") && put(id, null),
  );
}

const isTooLong = ({ title = "", note = "" }: Change) =>
  lengthOf(title) > MOST_TITLE || lengthOf(note) > MOST_NOTE;

/** Keeps what was typed while `sent` was on its way. */
function forget(id: string, sent: Change): void {
  const { note_was, ...fields } = unsaved.peek()[id] ?? {};
  const left = Object.entries(fields).filter(([name, value]) => sent[name as keyof Change] !== value);
  const change: Change = Object.fromEntries(left);
  if ("note" in change) change.note_was = sent.note ?? note_was;
  put(id, left.length ? change : null);
}

function joinNotes(id: string, stored: string): void {
  const change = unsaved.peek()[id];
  const { note = "", note_was = "" } = change ?? {};
  const added = note.startsWith(note_was) && stored.startsWith(note_was) ? note.slice(note_was.length) : note;
  const both = stored && note.includes(stored) ? note : `${stored}\n${added.trim()}`.trim();
  put(id, { ...change, note: both, note_was: stored });
}

function put(id: string, change: Change | null): void {
  const { [id]: _, ...others } = unsaved.peek();
  unsaved.value = change ? { ...others, [id]: change } : others;
}

function saveAfter(milliseconds: number): void {
  clearTimeout(timer);
  timer = setTimeout(saveEdits, milliseconds);
}
