/** The dialogs that assign homework and change it. */

import { useState } from "preact/hooks";
import {
  type Assignment,
  COURSE,
  type Group,
  type HomeworkTerms,
  MOST_POSITIONS,
  MOST_TITLE,
  type NewHomework,
} from "#messages/groups";
import type { EntrySet } from "#messages/training";
import { words } from "#words/groups";
import { words as course } from "#words/lessons";
import { words as ui } from "#words/ui";
import { randomId } from "../../net/player";
import { Button } from "../../ui/Button";
import { DayField } from "../../ui/DayField";
import { Dialog } from "../../ui/Dialog";
import { today } from "../../words/days";
import { agrees, Form, gameName, Labelled, Text } from "../parts";
import { go } from "../place";
import { change, Fetched } from "../server";

const { homework: text } = words;
const WEEK_MS = 7 * 86_400_000;
const inAWeek = () => new Date(Date.parse(today()) + WEEK_MS).toISOString().slice(0, 10);

interface Source {
  /** The heading that it is listed under. */
  kind: string;
  name: string;
  size: number;
  source: NewHomework["source"];
}

const LESSONS = COURSE.map(
  ({ id, game, level, family, topic, size }): Source => ({
    kind: text.course({ game: gameName(game), level }),
    name:
      topic === "standard"
        ? course.families[family]
        : course.title({ family: course.families[family], topic: course.topics[topic] }),
    size,
    source: { lesson: id },
  }),
);

function Fields({ terms, onChange }: { terms: HomeworkTerms; onChange(terms: HomeworkTerms): void }) {
  return (
    <>
      <Text
        label={text.title}
        most={MOST_TITLE}
        value={terms.title}
        onChange={(title) => onChange({ ...terms, title })}
      />
      <Labelled label={text.due}>
        <DayField value={terms.due} latest="2199-12-31" onChange={(due) => onChange({ ...terms, due })} />
      </Labelled>
    </>
  );
}

export function Assign({ group, onClose }: { group: Group; onClose(): void }) {
  const fromSet = ({ id, name, size }: EntrySet): Source => ({
    kind: text.sets,
    name: name || words.untitled,
    size,
    source: { set_id: id },
  });
  return (
    <Dialog title={text.assign} closeLabel={ui.close} onClose={onClose}>
      <Fetched<EntrySet[]> path="/api/notebook/sets">
        {(sets) => (
          <AssignForm
            group={group}
            sources={sets
              .filter(({ size }) => size)
              .map(fromSet)
              .concat(LESSONS)}
            onDone={onClose}
          />
        )}
      </Fetched>
    </Dialog>
  );
}

function AssignForm({ group, sources, onDone }: { group: Group; sources: Source[]; onDone(): void }) {
  const [key] = useState(randomId);
  const [chosen, setChosen] = useState<Source | undefined>();
  const [terms, setTerms] = useState({ title: "", due: inAWeek() });
  const choose = (next?: Source) => {
    if (terms.title === (chosen?.name ?? "")) setTerms({ ...terms, title: next?.name ?? "" });
    setChosen(next);
  };
  const assign = async () => {
    if (await change(`/api/groups/${group.id}/homework`, { ...terms, key, source: chosen?.source })) onDone();
  };
  return (
    <Form label={text.assign} onSubmit={assign}>
      <Labelled label={text.source}>
        <select
          class="field"
          required
          onChange={({ currentTarget: { value } }) => choose(value ? sources[Number(value)] : undefined)}
        >
          <option value="">{text.choose}</option>
          {[...new Set(sources.map(({ kind }) => kind))].map((heading) => (
            <optgroup key={heading} label={heading}>
              {sources.map(
                ({ kind, name, size }, index) =>
                  kind === heading && (
                    <option key={index} value={index}>
                      {text.option({ name, size })}
                    </option>
                  ),
              )}
            </optgroup>
          ))}
        </select>
      </Labelled>
      <Fields terms={terms} onChange={setTerms} />
      <p class="aside">{text.copied({ most: MOST_POSITIONS })}</p>
    </Form>
  );
}

export function Edit({ assignment, onClose }: { assignment: Assignment; onClose(): void }) {
  const path = `/api/homework/${assignment.id}`;
  const [terms, setTerms] = useState({ title: assignment.title, due: assignment.due });
  const remove = async () => {
    const { ask, means, label } = text.delete;
    if ((await agrees(ask, means, label)) && (await change(`${path}/delete`)))
      go({ group: assignment.group_id }, "replace");
  };
  return (
    <Dialog title={text.edit} closeLabel={ui.close} onClose={onClose}>
      <Form label={words.save} onSubmit={async () => (await change(path, terms)) && onClose()}>
        <Fields terms={terms} onChange={setTerms} />
      </Form>
      <Button class="danger" onClick={remove}>
        {text.delete.label}
      </Button>
    </Dialog>
  );
}
