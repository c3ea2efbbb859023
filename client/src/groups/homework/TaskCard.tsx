import { useState } from "preact/hooks";
import { MOST_TRIES, type Replay, type TableResult, type Task } from "#messages/groups";
import { words } from "#words/groups";
import { words as ui } from "#words/ui";
import { offerUndo } from "../../session/guard";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { NumberField } from "../../ui/NumberField";
import { change, Fetched } from "../server";
import { Player } from "./Attempts";
import { Diagram } from "./Diagram";

const { task: text } = words;
const USUAL_TRIES = 10;

export const titleOf = ({ number, title }: Task) =>
  title ? text.numbered({ number, title }) : text.untitled({ number });

export function TaskCard({ homework, task }: { homework: string; task: Task }) {
  const [testScored, testTries, scored, tries] = task.mark;
  const [showing, setShowing] = useState(false);
  const { zone, finishing, cue_ball } = task.position;
  const save = (result: TableResult) => change(`/api/homework/${homework}/results/${task.number}`, result);
  const remove = async () => {
    if (await save({ scored: 0, tries: 0 })) offerUndo(text.removed, () => save({ scored, tries }));
  };
  return (
    <li class="panel task figures">
      <header class="actions">
        <h2 class="grow" dir="auto">
          {titleOf(task)}
        </h2>
        {task.has_stroke && (
          <IconButton kind="quiet" icon="bulb" label={text.showStroke} onClick={() => setShowing(true)} />
        )}
      </header>
      <Diagram picture={task.picture} />
      <p class="aside places">
        {Object.entries(task.places).map(([ball, [along, across]]) => (
          <span key={ball} class={ball === cue_ball ? "cue-ball" : ""}>
            {text.place({ ball: text.balls[ball as keyof typeof text.balls], along, across })}
          </span>
        ))}
      </p>
      {(finishing || zone === "inside") && <p>{finishing ? text.finish : text.inside}</p>}
      {task.note && (
        <p class="note" dir="auto">
          {task.note}
        </p>
      )}
      {showing && (
        <Dialog
          class="attempts"
          title={titleOf(task)}
          closeLabel={ui.close}
          onClose={() => setShowing(false)}
        >
          <Fetched<Replay> path={`/api/homework/${homework}/strokes/${task.number}`}>
            {(replay) => <Player replay={replay} />}
          </Fetched>
        </Dialog>
      )}
      <div class="outcome">
        {testTries > 0 && <span class="tag">{text.inTests({ scored: testScored, tries: testTries })}</span>}
        {tries > 0 ? (
          <>
            <span class="tag good">{text.onTable({ scored, tries })}</span>
            <IconButton kind="quiet" icon="trash" label={text.remove} onClick={remove} />
          </>
        ) : (
          <Entry onSave={save} />
        )}
      </div>
    </li>
  );
}

function Entry({ onSave }: { onSave(result: TableResult): unknown }) {
  const [scored, setScored] = useState<number | null>(null);
  const [tries, setTries] = useState(USUAL_TRIES);
  const submit = (event: Event) => {
    event.preventDefault();
    if (scored !== null) onSave({ scored, tries });
  };
  return (
    <form onSubmit={submit}>
      {text.made}
      <NumberField label={text.made} whole min={0} max={MOST_TRIES} value={scored} onChange={setScored} />/
      <NumberField label={text.tries} whole min={1} max={MOST_TRIES} value={tries} onChange={setTries} />
      <Button type="submit">{words.save}</Button>
    </form>
  );
}
