import "./drills.css";
import { useEffect, useRef } from "preact/hooks";
import type { DrillCard } from "#messages/practice";
import { words as texts } from "#words/drills";
import { words as game } from "#words/match";
import { words } from "#words/practice";
import { IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { strokeText } from "../../coach/phrases";
import { usePage } from "../../state/context";
import { MiniShot, MiniTable } from "../../table/MiniTable";
import { startDrill, type Tallies, useAttempts, useLessons } from "../lessons";

const drillWords = (name: string) => texts[name as keyof typeof texts];

const titleOf = ({ name }: DrillCard, index: number) =>
  words.numbered({ number: index + 1, title: drillWords(name).title });

function Tally({ tallies, name }: { tallies: Tallies; name: string }) {
  const [own, shown] = [tallies.tested_drills[name], tallies.drills[name]];
  return (
    <output class="tally figures">
      {own && <b>{words.ownTally(own)}</b>}
      {shown && <span>{words.tally(shown)}</span>}
      {!own && !shown && words.notTried}
    </output>
  );
}

function TestButton({ name }: { name: string }) {
  const state = usePage();
  const begin = async () =>
    (await import("../../quiz/start")).startQuiz(state, { source: "drill", drill: name });
  return <IconButton icon="bullseye" label={words.testDrill} onClick={begin} />;
}

export function Drills() {
  const state = usePage();
  const drills = useLessons()?.drills ?? [];
  const attempts = useAttempts();
  return (
    <Dialog class="drills gallery" title={words.drills} closeLabel={game.close} onClose={state.closeDialog}>
      {drills.map((drill, index) => (
        <article key={drill.name}>
          <MiniTable>
            <MiniShot {...drill} />
          </MiniTable>
          <button type="button" onClick={() => startDrill(state, drill)}>
            {titleOf(drill, index)}
          </button>
          <p>{drillWords(drill.name).description}</p>
          <footer class="row">
            <Tally tallies={attempts} name={drill.name} />
            <TestButton name={drill.name} />
          </footer>
        </article>
      ))}
    </Dialog>
  );
}

/** On a phone the panel is mostly closed, so the drill's text stands under the table. */
export function DrillText() {
  const { session, settings, compact } = usePage();
  const { drill } = session.view.value;
  if (!drill || !compact.value || settings.practicePanel.value) return null;
  return <p class="drill-text glass">{drillWords(drill.name).description}</p>;
}

export function DrillTitle() {
  const { mode, remarks, view } = usePage().session;
  const { drill } = view.value;
  if (!drill || mode.value !== "practice" || remarks.shown.value.length > 0) return null;
  return drillWords(drill.name).title;
}

/** The drill that is on the table, in the Practice panel. */
export function DrillPanel() {
  const { drill } = usePage().session.view.value;
  return drill && <CurrentDrill key={drill.name} name={drill.name} />;
}

function CurrentDrill({ name }: { name: string }) {
  const state = usePage();
  const drills = useLessons()?.drills ?? [];
  const attempts = useAttempts();
  const index = drills.findIndex((drill) => drill.name === name);
  const drill = drills[index];
  const section = useRef<HTMLElement>(null);
  // The panel may have been scrolled down to its Drills button.
  useEffect(() => section.current?.scrollIntoView({ block: "nearest" }), [drill]);
  if (!drill) return null;
  const next = drills[(index + 1) % drills.length] as DrillCard;
  return (
    <section ref={section} class="current-drill" aria-label={drillWords(name).title}>
      <h3>{titleOf(drill, index)}</h3>
      <p>{drillWords(drill.name).description}</p>
      {!drill.system && <p class="figures recommended">{strokeText(drill.notation)}</p>}
      <div class="row">
        <Tally tallies={attempts} name={name} />
        <TestButton name={name} />
        <IconButton icon="refresh" label={words.again} onClick={() => startDrill(state, drill)} />
        <IconButton icon="onward" label={words.next} onClick={() => startDrill(state, next)} />
      </div>
    </section>
  );
}
