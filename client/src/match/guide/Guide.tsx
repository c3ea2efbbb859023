import "./guide.css";
import { signal } from "@preact/signals";
import { Fragment, type FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { words } from "#words/match";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { usePage } from "../state/context";
import { featureState } from "../state/state";
import type { Chapter } from "./contents";

/** The guide reopens at the chapter that was last read, unless the dialog's topic names one. */
const chapterOf = featureState(({ dialog }) => {
  const open = signal("");
  dialog.subscribe((asked) => {
    if (asked?.name === "guide" && asked.topic) open.value = asked.topic;
  });
  return open;
});

/** What follows the paragraph `at` of a chapter. */
type Inset = FunctionComponent<{ chapter: string; at: number }>;

export function Guide({ chapters, Inset }: { chapters: Chapter[]; Inset?: Inset }) {
  const state = usePage();
  const open = chapterOf(state);
  const shown = chapters.find(({ name }) => name === open.value) ?? (chapters[0] as Chapter);
  useEffect(
    () => void document.querySelector(".guide nav [aria-pressed=true]")?.scrollIntoView({ block: "nearest" }),
    [],
  );
  return (
    <Dialog class="guide" title={words.guide} closeLabel={words.close} onClose={state.closeDialog}>
      <nav aria-label={words.guide}>
        {chapters.map((chapter) => (
          <Button
            key={chapter.name}
            kind="quiet"
            pressed={chapter === shown}
            onClick={() => (open.value = chapter.name)}
          >
            {chapter.title}
          </Button>
        ))}
      </nav>
      <Page key={shown.name} {...shown} Inset={Inset} />
    </Dialog>
  );
}

function Page({
  name,
  title,
  caption,
  paragraphs,
  table: [head, ...rows] = [],
  Diagram,
  Inset,
}: Chapter & { Inset?: Inset }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long text
    <article tabIndex={0}>
      <h3>{title}</h3>
      {Diagram && (
        <figure>
          <Diagram />
          <figcaption>{caption}</figcaption>
        </figure>
      )}
      {paragraphs.map((text, at) => (
        <Fragment key={text}>
          <p>{text.split("**").map((part, index) => (index % 2 ? <b key={part}>{part}</b> : part))}</p>
          {Inset && <Inset chapter={name} at={at} />}
        </Fragment>
      ))}
      {head && (
        <table class="figures">
          <tbody>
            {[head, ...rows].map((row) => (
              <tr key={row[0]}>
                {row.map((cell) => (row === head ? <th key={cell}>{cell}</th> : <td key={cell}>{cell}</td>))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </article>
  );
}
