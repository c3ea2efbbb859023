import { useState } from "preact/hooks";
import type { Group, Homework } from "#messages/groups";
import { words } from "#words/groups";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { gameName, Heading } from "../parts";
import { Fetched } from "../server";
import { ResultsGrid } from "./Grid";
import { Done, summaryOf } from "./HomeworkList";
import { TaskCard } from "./TaskCard";
import { Edit } from "./Terms";

const { homework: text } = words;

export function HomeworkScreen({ id, groups }: { id: string; groups: Group[] }) {
  const [editing, setEditing] = useState(false);
  return (
    <Fetched<Homework> path={`/api/homework/${encodeURIComponent(id)}`}>
      {({ assignment, tasks }) => {
        const teaches = groups.some((group) => group.id === assignment.group_id && group.role === "teacher");
        const games = Object.keys(assignment.games);
        return (
          <>
            <Heading title={assignment.title} above={[{ group: assignment.group_id }, assignment.group]}>
              {teaches && (
                <Button icon="pencil" onClick={() => setEditing(true)}>
                  {text.edit}
                </Button>
              )}
              <p class="aside">
                {summaryOf(assignment)} {!teaches && <Done assignment={assignment} />}
              </p>
            </Heading>
            {teaches && <ResultsGrid assignment={assignment} tasks={tasks} />}
            <div class="actions">
              {games.map((slug) => (
                <a key={slug} class={`button ${teaches ? "" : "primary"}`} href={`/${slug}?homework=${id}`}>
                  <Icon name="play" />
                  {games.length > 1 ? `${text.test}: ${gameName(slug)}` : text.test}
                </a>
              ))}
              <p class="aside">{text.orReal}</p>
            </div>
            <ol class="cards">
              {tasks.map((task) => (
                <TaskCard key={task.number} homework={id} task={task} />
              ))}
            </ol>
            {editing && <Edit assignment={assignment} onClose={() => setEditing(false)} />}
          </>
        );
      }}
    </Fetched>
  );
}
