import "./guide.css";
import { signal } from "@preact/signals";
import { Fragment } from "preact";
import { useEffect } from "preact/hooks";
import { words } from "#words/match";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { usePage } from "../state/context";
import { featureState } from "../state/state";
import { SYSTEMS } from "../state/types";
import { CHAPTERS, type ChapterName, CONTENTS } from "./contents";
import { DIAGRAMS } from "./diagrams";
import { Families } from "./Families";
import { SystemLesson } from "./SystemLesson";

/** The guide reopens at the chapter that was last read, unless the dialog's topic names one. */
const chapterOf = featureState(({ dialog }) => {
  const open = signal<ChapterName>("point");
  dialog.subscribe((asked) => {
    open.value = CONTENTS.find((name) => name === asked?.topic) ?? open.peek();
  });
  return open;
});

export function Guide() {
  const state = usePage();
  const open = chapterOf(state);
  useEffect(
    () => void document.querySelector(".guide nav [aria-pressed=true]")?.scrollIntoView({ block: "nearest" }),
    [],
  );
  return (
    <Dialog class="guide" title={words.guide} closeLabel={words.close} onClose={state.closeDialog}>
      <nav aria-label={words.guide}>
        {CONTENTS.map((chapter) => (
          <Button
            key={chapter}
            kind="quiet"
            pressed={chapter === open.value}
            onClick={() => (open.value = chapter)}
          >
            {CHAPTERS[chapter].title}
          </Button>
        ))}
      </nav>
      <Page key={open.value} name={open.value} />
    </Dialog>
  );
}

function Page({ name }: { name: ChapterName }) {
  const { title, caption, paragraphs, table: [head, ...rows] = [] } = CHAPTERS[name];
  const Diagram = DIAGRAMS[name];
  const system = SYSTEMS.find((each) => each === name);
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
          {name === "families" && <Families />}
          {system && at === 0 && <SystemLesson name={system} />}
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
