import "./print.css";
import { useSignal } from "@preact/signals";
import { render } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Card, Entry, EntrySet, Page } from "#messages/training";
import { words as game } from "#words/match";
import { words } from "#words/notebook";
import { remembered } from "../../../browser/remembered";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Segmented } from "../../../ui/Segmented";
import { type LinkBase, ServeCommand, useLinkBase } from "../../links";
import { disciplineOf } from "../../practice/other-games";
import { abortable, think } from "../../state/consult";
import { averageIn } from "../../state/settings";
import { SHARED } from "../../state/types";
import { NOTEBOOK, nameOf } from "../store";
import { Sheets } from "./Sheets";

/** Twenty pages. A diagram may take a search, so a larger set is printed in parts. */
const AT_ONCE = 120;
/** Cards asked for at a time. A hall with several cores makes them side by side. */
const TOGETHER = 3;
const PAPERS = ["a4", "letter"] as const;
const paper = remembered<(typeof PAPERS)[number]>(`${SHARED}.paper`, "a4", (kept) =>
  PAPERS.includes(kept as never),
);

export function Print({ set, onClose }: { set: EntrySet; onClose(): void }) {
  const { sheets } = words;
  const first = useSignal(0);
  const base = useLinkBase();
  const cards = useCards(set.id, first.value, base);
  const size = Math.min(set.size - first.value, AT_ONCE);
  const ready = cards.length >= size;
  const pages = <Sheets cards={cards} first={first.value} name={nameOf(set)} paper={paper.value} />;

  // The browser prints the page, so a copy of the sheets lies in it, outside the dialog.
  useLayoutEffect(() => {
    if (!ready) return;
    const printed = document.body.appendChild(
      Object.assign(document.createElement("div"), { className: "printed" }),
    );
    render(pages, printed);
    return () => printed.remove();
  }, [ready && cards, paper.value]);

  const starts = Array.from({ length: Math.ceil(set.size / AT_ONCE) }, (_, part) => part * AT_ONCE);
  return (
    <Dialog
      class="print"
      title={sheets.title({ name: nameOf(set) })}
      closeLabel={game.close}
      onClose={onClose}
    >
      <div class="actions">
        <Segmented
          label={sheets.paper}
          options={PAPERS.map((value) => ({ value, label: sheets.papers[value] }))}
          value={paper.value}
          onChange={(chosen) => (paper.value = chosen)}
        />
        {starts.length > 1 && (
          <select
            class="field"
            aria-label={sheets.part}
            onChange={(event) => (first.value = Number(event.currentTarget.value))}
          >
            {starts.map((start) => (
              <option key={start} value={start}>
                {sheets.range({ first: start + 1, last: Math.min(start + AT_ONCE, set.size) })}
              </option>
            ))}
          </select>
        )}
        <Button kind="primary" icon="print" disabled={!ready} onClick={() => print()}>
          {words.print}
        </Button>
      </div>
      <p class="aside" role="status">
        {ready
          ? `${sheets.ready({ size })} ${base?.shared ? sheets.codes : sheets.noCodes} `
          : sheets.preparing({ number: cards.length + 1, size })}
        {ready && !base?.shared && <ServeCommand />}
      </p>
      {pages}
    </Dialog>
  );
}

function useCards(set: string, first: number, base: LinkBase | null): Card[] {
  const cards = useSignal<Card[]>([]);
  useEffect(
    () =>
      abortable(async (signal) => {
        cards.value = [];
        if (!base) return;
        for (let more = true; more; ) {
          const skip = first + cards.peek().length;
          const page = await think<Page>(`${NOTEBOOK}/entries?set_id=${set}&skip=${skip}`, undefined, signal);
          const entries = page?.entries.slice(0, first + AT_ONCE - skip) ?? [];
          while (entries.length > 0) {
            const asked = entries.splice(0, TOGETHER).map((entry) => cardOf(entry, base, signal));
            const made = await Promise.all(asked);
            if (!made.every((card) => card !== null)) return;
            cards.value = [...cards.peek(), ...made];
          }
          more = Boolean(page?.more) && cards.peek().length < AT_ONCE;
        }
      }),
    [set, first, base?.page],
  );
  return cards.value;
}

function cardOf({ id, shot }: Entry, base: LinkBase, signal: AbortSignal): Promise<Card | null> {
  const discipline = disciplineOf(shot.position.game);
  const address = base.shared ? `${new URL(discipline.slug, base.page)}?position=${id}` : null;
  const average = averageIn(discipline).peek();
  return think<Card>(`${NOTEBOOK}/entries/${id}/card`, { average, address }, signal);
}
