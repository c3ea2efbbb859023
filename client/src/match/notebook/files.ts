import { type EntrySet, MOST_SET_BYTES } from "#messages/training";
import { words } from "#words/notebook";
import { words as share } from "#words/share";
import { saveText } from "../../browser/download";
import { randomId } from "../../net/player";
import { isRefusal, request } from "../../net/request";
import { attempt, inWords } from "../../session/attempt";
import { toast } from "../../session/toast";
import { think } from "../state/consult";
import type { State } from "../state/state";
import { clipped, currentSet, NEW_SET_SECONDS, NOTEBOOK, nameOf, version } from "./store";

export async function openSetFile(state: State, file: File): Promise<void> {
  const set = { id: randomId(), name: clipped(file.name.replace(/\.\w+$/, "")) };
  await attempt(async () => {
    try {
      // One byte more than the server takes is enough for it to say so.
      const content = file.slice(0, MOST_SET_BYTES + 1);
      // A file that cannot be read would otherwise look like a server that is away.
      await content.slice(0, 1).arrayBuffer();
      await request(`${NOTEBOOK}/files?${new URLSearchParams(set)}`, content, undefined, NEW_SET_SECONDS);
    } catch (error) {
      if (!isRefusal(error)) return toast({ text: share.unreadable });
      const [text, line] = [inWords(error), Number(error.params.shot_line)];
      return toast({ text: line ? words.atLine({ line, text }) : text });
    }
    currentSet.value = set.id;
    version.value++;
    state.openDialog("notebook");
    toast({ text: words.opened({ name: nameOf(set) }), tone: "plain" });
  });
}

export async function saveSetFile(set: EntrySet): Promise<void> {
  const text = await attempt(() => think<string>(`${NOTEBOOK}/sets/${set.id}/file`));
  if (text !== null) saveText(text, `${nameOf(set)}.jsonl`, "application/jsonl");
}
