/** Opening shots that come from outside. The server reads them, and changes nothing until one is good. */

import { type Messages, MOST_FILE_BYTES, type Opening } from "#messages/practice";
import { words } from "#words/share";
import { base64Of } from "../../../browser/upload";
import { request } from "../../../net/request";
import { attempt } from "../../../session/attempt";
import { POCKETS } from "../../state/discipline";
import { SHOT_LINK } from "../../state/navigation";
import type { State } from "../../state/state";
import { openInPractice } from "../open";
import { disciplineOf, isOtherGame } from "../other-games";

const notesText: Record<string, string> = words.notes;
/** More than the server takes of a link or a file, and little enough to send: it says what is too long. */
const MOST_SENT = MOST_FILE_BYTES + 1;

export function linkTo(page: string, link: string): string {
  return `${page}${SHOT_LINK}${link}`;
}

/**
 * A link opens at a table of its own, since another tab may be at the player's. It is then taken off the address,
 * so that a reload returns to the table as the player left it.
 */
export function followLinks(state: State): void {
  const follow = async () => {
    if (!location.hash.startsWith(SHOT_LINK)) return;
    const text = location.hash.slice(SHOT_LINK.length, MOST_SENT);
    const opening = await attempt(() => read({ type: "link", text }));
    history.replaceState(null, "", location.pathname + location.search);
    // A printed sheet's code also names the position in its owner's notebook.
    const { position } = state.navigation.address.peek();
    if (!opening) return;
    const { game } = opening.shot.position;
    if (isOtherGame(game))
      await state.navigation.leaveFor(
        linkTo(disciplineOf(game).slug, text),
        { position },
        undefined,
        "replace",
      );
    else if (await state.navigation.enter(() => state.tables.open("practice"), { position }))
      await setUp(state, opening, position);
  };
  addEventListener("hashchange", follow);
  void follow();
}

/** A file of several shots becomes a set of the notebook. A pool page has no notebook, and takes the first. */
export async function openFile(state: State, file: File): Promise<void> {
  const readFirst = async () => read({ type: "file", content: await base64Of(file.slice(0, MOST_SENT)) });
  if (POCKETS) return setUp(state, await readFirst());
  const one = file.size > MOST_FILE_BYTES ? null : await readFirst();
  if (one && !one.notes.includes("first_of_several")) return setUp(state, one);
  await (await import("../../notebook/files")).openSetFile(state, file);
}

const read = (given: Messages["Link" | "File"]) => request<Opening>("/api/practice/open", given);

async function setUp(state: State, { shot, notes }: Opening, entry?: string): Promise<void> {
  await openInPractice(state, shot, [words.opened, ...notes.map((note) => notesText[note])].join(" "), entry);
}
