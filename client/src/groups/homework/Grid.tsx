/** The teacher's grid of members by positions. */

import { useState } from "preact/hooks";
import type { Assignment, Grid, GridRow, Task } from "#messages/groups";
import { words } from "#words/groups";
import { Icon } from "../../ui/Icon";
import { formatNumber } from "../../words/format";
import { Sheet } from "../parts";
import { Paged, SaveSheet } from "../server";
import { Attempts } from "./Attempts";
import { titleOf } from "./TaskCard";

const { grid: text } = words;
type Mark = GridRow["marks"][number];

const totalOf = (marks: Mark[]) =>
  [0, 1, 2, 3].map((part) => marks.reduce((sum, mark) => sum + (mark[part] ?? 0), 0)) as Mark;

export function ResultsGrid({ assignment, tasks }: { assignment: Assignment; tasks: Task[] }) {
  const path = `/api/homework/${assignment.id}`;
  const [open, setOpen] = useState<{ row: GridRow; task: Task } | null>(null);
  return (
    <section class="stack">
      <div class="actions">
        <p class="aside grow legend">
          <span>
            <Icon name="play" /> {text.test}
          </span>
          <span>
            <Icon name="table" /> {text.real}
          </span>
        </p>
        <SaveSheet path={`${path}/grid/xlsx`} name={`${assignment.group} ${assignment.title}`} />
      </div>
      <Paged<Grid, GridRow> path={`${path}/grid`} itemsOf={(page) => page.rows}>
        {(rows) =>
          rows.length === 0 ? (
            <p class="empty">{text.none}</p>
          ) : (
            <Sheet label={text.title} class="results">
              <thead>
                <tr>
                  <th scope="col">{words.members.member}</th>
                  <th scope="col">{text.total}</th>
                  {tasks.map((task) => (
                    <th key={task.number} scope="col" title={titleOf(task)}>
                      {formatNumber(task.number)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map((row) => (
                  <tr key={row.member}>
                    <th scope="row" dir="auto">
                      {row.name}
                    </th>
                    <Cell mark={totalOf(row.marks)} />
                    {tasks.map((task, index) => (
                      <Cell
                        key={task.number}
                        mark={row.marks[index] as Mark}
                        onReplay={() => setOpen({ row, task })}
                      />
                    ))}
                  </tr>
                ))}
              </tbody>
            </Sheet>
          )
        }
      </Paged>
      {open && (
        <Attempts
          title={`${open.row.name} · ${titleOf(open.task)}`}
          path={`${path}/attempts/${open.row.member}/${open.task.number}`}
          onClose={() => setOpen(null)}
        />
      )}
    </section>
  );
}

function Cell({ mark, onReplay }: { mark: Mark; onReplay?(): void }) {
  const [testScored, testTries, realScored, realTries] = mark;
  const [test, real] = [
    { scored: testScored, tries: testTries },
    { scored: realScored, tries: realTries },
  ];
  const tone = ({ scored, tries }: typeof test) =>
    scored === 0 ? "poor" : 2 * scored >= tries ? "good" : "";
  const Test = onReplay ? "button" : "span";
  return (
    <td>
      {testTries > 0 && (
        <Test class={`mark ${tone(test)}`} title={words.task.inTests(test)} onClick={onReplay}>
          <Icon name="play" />
          <span class="visually-hidden">{text.test}</span>
          {words.count(test)}
        </Test>
      )}
      {realTries > 0 && (
        <span class={`mark ${tone(real)}`} title={words.task.onTable(real)}>
          <Icon name="table" />
          <span class="visually-hidden">{text.real}</span>
          {words.count(real)}
        </span>
      )}
      {testTries + realTries === 0 && "–"}
    </td>
  );
}
