/** The notebook's position that is being practised. The address names it. */

import { effect, signal } from "@preact/signals";
import type { Opened } from "#messages/training";
import { words } from "#words/notebook";
import { isRefusal, request } from "../../net/request";
import { attempt, tellRefusal } from "../../session/attempt";
import { Button, IconButton } from "../../ui/Button";
import { abortable } from "../state/consult";
import { usePage } from "../state/context";
import { featureState, type State } from "../state/state";
import { NOTEBOOK, practise, titleOf, version } from "./store";

const openedOf = featureState(() => signal<Opened | null>(null));
const fetchEntry = (id: string, signal?: AbortSignal) =>
  request<Opened>(`${NOTEBOOK}/entries/${encodeURIComponent(id)}`, undefined, signal);

export function followEntry(state: State): void {
  const { navigation, session } = state;
  const opened = openedOf(state);
  effect(() => {
    const [id] = [navigation.address.value.position, version.value];
    if (!id) opened.value = null;
    if (!id) return;
    return abortable(async (signal) => {
      try {
        opened.value = await fetchEntry(id, signal);
      } catch (error) {
        // It was deleted, or the sheet that led here is somebody else's.
        if (isRefusal(error, "unknown", "invalid")) navigation.amend({ position: undefined }, "replace");
        else if (!signal.aborted) tellRefusal(error);
      }
    });
  });
  session.view.subscribe(({ drill }) => drill && navigation.amend({ position: undefined }, "replace"));
}

export function EntryBar() {
  const state = usePage();
  const opened = openedOf(state).value;
  if (!opened || state.session.mode.value !== "practice") return null;
  const { entry, previous, next } = opened;
  const step = (id: string | null) => async () => {
    const found = id && (await attempt(() => fetchEntry(id)));
    if (found) await practise(state, found.entry);
  };
  return (
    <section class="entry-bar bar glass" aria-label={words.title}>
      <IconButton
        kind="quiet"
        icon="left"
        label={words.previous}
        disabled={!previous}
        onClick={step(previous)}
      />
      <span class="figures">{words.numberOf(opened)}</span>
      <IconButton kind="quiet" icon="right" label={words.next} disabled={!next} onClick={step(next)} />
      <Button
        kind="quiet"
        icon="pencil"
        title={words.details}
        onClick={() => state.openDialog("entry", entry.id)}
      >
        <span>
          <bdi>{titleOf(entry)}</bdi> <bdi class="aside">{entry.note}</bdi>
        </span>
      </Button>
      <IconButton
        kind="quiet"
        icon="refresh"
        label={words.setUpAgain}
        onClick={() => practise(state, entry)}
      />
      <IconButton
        kind="quiet"
        icon="close"
        label={words.leave}
        onClick={() => state.navigation.amend({ position: undefined }, "replace")}
      />
    </section>
  );
}
