/** What the player has begun: a match to continue, and homework. It loads only in a browser that has played here. */

import "./styles/waiting.css";
import type { Assignment } from "#messages/groups";
import type { Unfinished } from "#messages/player";
import { words as hall } from "#words/hall";
import { words } from "#words/homework";
import { request } from "../net/request";
import { Icon } from "../ui/Icon";
import { dateOf } from "../words/days";
import { formatDate } from "../words/format";

export async function findWaiting() {
  const [unfinished, homework] = await Promise.all([
    request<Unfinished | null>("/api/player/unfinished").catch(() => null),
    request<Assignment[]>("/api/homework").catch(() => []),
  ]);
  if (!unfinished && homework.length === 0) return null;
  return (
    <div class="waiting-list">
      {unfinished && <Continue {...unfinished} />}
      {homework.map((assignment) => (
        <Homework key={assignment.id} {...assignment} />
      ))}
    </div>
  );
}

function Continue({ game, mode, address, scores }: Unfinished) {
  const { name } = hall.games[game as keyof typeof hall.games];
  return (
    <a class="tile" href={`/${game}?${new URLSearchParams(address)}`}>
      <Icon name="play" />
      <b>{hall.continue}</b>
      <small>
        {name} · {hall.modes[mode]}
        {scores && ` · ${scores.join(" : ")}`}
      </small>
    </a>
  );
}

function Homework({ id, title, group, due, done, size }: Assignment) {
  return (
    <a class="tile" href={`/groups?homework=${id}`}>
      <Icon name="pencil" />
      <b>
        {words.title}: <bdi>{title}</bdi>
      </b>
      <small>
        <bdi>{group}</bdi> · {words.waiting({ date: formatDate(dateOf(due)), done, size })}
      </small>
    </a>
  );
}
