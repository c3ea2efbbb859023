import type { EntrySet, Keep } from "#messages/training";
import { words } from "#words/notebook";
import { request } from "../../net/request";
import { attempt } from "../../session/attempt";
import { toast } from "../../session/toast";
import { formatDate } from "../../words/format";
import type { State } from "../state/state";
import { roomOf } from "../state/types";
import { currentSet, keepingSet, NOTEBOOK, nameOf, setToKeepIn, version } from "./store";

export async function keep(state: State, entry: Omit<Keep, "table"> & Partial<Keep>): Promise<boolean> {
  const body = { table: state.session.table.peek().id, ...entry };
  const setId = await attempt(() => request<string>(`${NOTEBOOK}/entries`, body));
  version.value++;
  if (!setId) return false;
  currentSet.value = keepingSet.value = setId;
  const action = { label: words.details, run: () => state.openDialog("entry", entry.id) };
  toast({ text: words.kept({ name: nameOf(entry.into) }), tone: "plain", action });
  return true;
}

/** In one press. The id is made of the shot's own, so a second press keeps no second copy. */
export async function keepPlayed(
  state: State,
  title: "keptFromMatch" | "keptFromTest",
  number: number,
  { position, stroke }: Pick<Keep, "position" | "stroke">,
): Promise<void> {
  const { table, view } = state.session;
  const id = `${table.peek().id.slice(0, 16)}-${roomOf(view.peek())?.finished ?? 0}-${number}`;
  const wording = { title: words[title]({ date: formatDate(Date.now()), number }), note: "" };
  const sets = await attempt(() => request<EntrySet[]>(`${NOTEBOOK}/sets`));
  if (sets) await keep(state, { id, into: setToKeepIn(sets), position, stroke, ...wording });
}
