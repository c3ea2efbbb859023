/** The player's unfinished homework. It loads only in a browser that has played here. */

import "./homework.css";
import type { Assignment } from "#messages/groups";
import { words } from "#words/homework";
import { request } from "../net/request";
import { dateOf } from "../words/days";
import { formatDate } from "../words/format";

export async function waitingHomework() {
  const waiting = await request<Assignment[]>("/api/homework").catch(() => []);
  if (waiting.length === 0) return null;
  return (
    <nav class="homework" aria-label={words.title}>
      {waiting.map(({ id, title, group, due, done, size }) => (
        <a key={id} class="glass" href={`/groups?homework=${id}`}>
          <b>
            {words.title}: <bdi>{title}</bdi>
          </b>
          <small>
            <bdi>{group}</bdi> · {words.waiting({ date: formatDate(dateOf(due)), done, size })}
          </small>
        </a>
      ))}
    </nav>
  );
}
