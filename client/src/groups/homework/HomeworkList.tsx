import { useState } from "preact/hooks";
import type { Assignment, AssignmentPage, Group } from "#messages/groups";
import { words } from "#words/groups";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { dateOf, today } from "../../words/days";
import { formatDate } from "../../words/format";
import { Link } from "../place";
import { Paged } from "../server";
import { Assign } from "./Terms";

const { homework: text } = words;

export const summaryOf = ({ due, size }: Assignment) => text.summary({ date: formatDate(dateOf(due)), size });

export function HomeworkList({ group }: { group: Group }) {
  const [assigning, setAssigning] = useState(false);
  const teaches = group.role === "teacher";
  return (
    <>
      {teaches && (
        <div class="actions">
          <Button kind="primary" icon="plus" onClick={() => setAssigning(true)}>
            {text.assign}
          </Button>
        </div>
      )}
      <Paged<AssignmentPage, Assignment>
        path={`/api/groups/${group.id}/homework`}
        itemsOf={(page) => page.assignments}
      >
        {(assignments) =>
          assignments.length === 0 ? (
            <p class="empty">{text.none}</p>
          ) : (
            <ul class="rows panel">
              {assignments.map((each) => (
                <li key={each.id}>
                  <Link class="grow" to={{ homework: each.id }}>
                    <b dir="auto">{each.title}</b>
                    <small>{summaryOf(each)}</small>
                  </Link>
                  {!teaches && <Done assignment={each} />}
                  <Icon name="onward" />
                </li>
              ))}
            </ul>
          )
        }
      </Paged>
      {assigning && <Assign group={group} onClose={() => setAssigning(false)} />}
    </>
  );
}

export function Done({ assignment: { done, size, due } }: { assignment: Assignment }) {
  if (done === size) return <span class="tag good">{text.done}</span>;
  const late = due < today();
  return (
    <span class={`tag ${late ? "late" : ""}`}>
      {late && `${text.overdue} · `}
      {words.count({ scored: done, tries: size })}
    </span>
  );
}
