/** What the notebook's screens share. The server holds everything, so a change only makes them fetch again. */

import { signal } from "@preact/signals";
import { type Entry, type EntrySet, MOST_TITLE, type SetName } from "#messages/training";
import { words } from "#words/notebook";
import { remembered } from "../../browser/remembered";
import { request } from "../../net/request";
import { attempt } from "../../session/attempt";
import { offerUndo } from "../../session/guard";
import { openInPractice } from "../practice/open";
import { useFetched } from "../state/fetched";
import type { State } from "../state/state";
import { SHARED } from "../state/types";

export const NOTEBOOK = "/api/notebook";
/** A large set is stored in steps, in turn with those of other players. */
export const NEW_SET_SECONDS = 120;
/** Goes up with every change. */
export const version = signal(0);
/** The set that was last kept into, or newly made. */
export const keepingSet = remembered(`${SHARED}.keeping-set`, "");
/** The set that the notebook shows. Empty is all of them. */
export const currentSet = remembered(`${SHARED}.notebook-set`, "");

export const titleOf = ({ title }: { title: string }) => title || words.untitled;
export const nameOf = ({ name }: { name: string }) => name || words.unnamedSet;
/** No longer than the server takes for a name. */
export const clipped = (name: string) => [...name.normalize()].slice(0, MOST_TITLE).join("");
export const useSets = () => useFetched<EntrySet[]>(`${NOTEBOOK}/sets`, version.value);

export function setToKeepIn(sets: EntrySet[]): SetName {
  const { id, name } = sets.find((each) => each.id === keepingSet.peek()) ??
    sets[0] ?? { id: "first", name: words.firstSet };
  return { id, name };
}

/** Resolves with whether it was done. If not, the player has been told why. */
export async function change(path: string, body: object = {}, patience?: number): Promise<boolean> {
  const done = await attempt(() =>
    request(`${NOTEBOOK}/${path}`, body, undefined, patience).then(() => true),
  );
  version.value = version.peek() + 1;
  return Boolean(done);
}

export async function deleteWithUndo(path: string, name: string, told = words.deleted): Promise<void> {
  if (!(await change(`${path}/delete`))) return;
  offerUndo(told({ name }), () => change(`${path}/restore`));
}

export async function practise(state: State, entry: Entry): Promise<void> {
  if (!(await openInPractice(state, entry.shot, undefined, entry.id))) return;
  await state.features.loadForDialog("notebook");
}
