import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Entry } from "#messages/training";
import { words } from "#words/notebook";
import { familyName } from "../coach/phrases";
import { disciplineOf, gameName, isOtherGame } from "../practice/other-games";
import { abortable, think } from "../state/consult";
import { averageIn } from "../state/settings";
import { MiniShot, MiniTable } from "../table/MiniTable";
import { NOTEBOOK, titleOf } from "./store";

export function EntryCard({
  entry,
  onOpen,
  children,
}: {
  entry: Entry;
  onOpen(): void;
  children?: ComponentChildren;
}) {
  return (
    <article>
      <Thumbnail entry={entry} />
      <button type="button" onClick={onOpen}>
        <bdi>{titleOf(entry)}</bdi>
      </button>
      <footer class="row">
        <p>
          <b>{familyText(entry)}</b> <bdi>{entry.note}</bdi>
        </p>
        {children}
      </footer>
    </article>
  );
}

export const familyText = ({ family, shot: { position, stroke } }: Entry) =>
  [isOtherGame(position.game) && gameName(position.game), familyName(family), stroke && words.ownStroke]
    .filter(Boolean)
    .join(" · ");

export function Thumbnail({ entry }: { entry: Entry }) {
  return (
    <MiniTable>
      <MiniShot {...entry} />
    </MiniTable>
  );
}

/** The entries, each with its family and its way as soon as the server has worked them out. */
export function useStudied(entries: Entry[]): Entry[] {
  const studied = useSignal<Record<string, Pick<Entry, "family" | "way">>>({});
  const known = entries.map((entry) => ({ ...entry, ...studied.value[entry.id] }));
  const next = known.find(({ way }) => way === null);
  useEffect(() => {
    if (!next) return;
    return abortable(async (signal) => {
      const average = averageIn(disciplineOf(next.shot.position.game)).peek();
      const found = await think<Entry>(`${NOTEBOOK}/entries/${next.id}/study?average=${average}`, {}, signal);
      if (found) studied.value = { ...studied.peek(), [next.id]: { family: found.family, way: found.way } };
    });
  }, [next?.id]);
  return known;
}
