/** A player's own results on real tables. The scoreboard's Setup and each game's Progress show it. */

import "./record.css";
import { useSignal } from "@preact/signals";
import type { RealScore, RealScorePage } from "#messages/scoreboard";
import { words } from "#words/real-scores";
import { request } from "../../net/request";
import { attempt } from "../../session/attempt";
import { usePages } from "../../session/fetched";
import { askFirst } from "../../session/guard";
import { Button, IconButton } from "../../ui/Button";
import { dateOf } from "../../words/days";
import { formatDate } from "../../words/format";
import { gameNamed } from "../state/games";
import { TypeIn } from "./TypeIn";

const PATH = "/api/real-scores";
type Change = (path: string, body?: object) => Promise<boolean>;

interface Props {
  game?: string;
  onChange?(): void;
}

function useRecord({ game, onChange }: Props) {
  const version = useSignal(0);
  const pages = usePages(
    `${PATH}?${game ? `game=${game}&` : ""}skip=`,
    (page: RealScorePage) => page.scores,
    version.value,
  );
  const change: Change = async (path, body = {}) => {
    const done = await attempt(() => request(PATH + path, body).then(() => true));
    version.value++;
    onChange?.();
    return done ?? false;
  };
  return { ...pages, change };
}

/** Only those that the player has yet to confirm. */
export function WaitingResults(props: Props) {
  const { items, change } = useRecord(props);
  const waiting = items?.filter((score) => score.waiting) ?? [];
  if (waiting.length === 0) return null;
  return (
    <section class="real-record panel">
      <h2>{words.title}</h2>
      <ul class="figures">
        {waiting.map((score) => (
          <Row key={score.id} score={score} showsGame change={change} />
        ))}
      </ul>
    </section>
  );
}

/** With no `game`, it lists every game's. */
export function RealRecord({ game, onChange }: Props) {
  const { items, last, showMore, change } = useRecord({ game, onChange });
  const typing = useSignal(false);
  return (
    <section class="real-record">
      <header>
        <h3>{words.title}</h3>
        <Button icon="pencil" pressed={typing.value} onClick={() => (typing.value = !typing.value)}>
          {words.typeIn}
        </Button>
      </header>
      {typing.value && <TypeIn game={game} save={(typed) => change("", typed)} />}
      {items?.length === 0 && <small>{words.none}</small>}
      <ul class="figures">
        {items?.map((score) => (
          <Row key={score.id} score={score} showsGame={!game} change={change} />
        ))}
      </ul>
      {last?.more && <Button onClick={showMore}>{words.more}</Button>}
    </section>
  );
}

function Row({ score, showsGame, change }: { score: RealScore; showsGame: boolean; change: Change }) {
  const { id, table, result, innings, waiting } = score;
  const remove = async () => {
    const question = { ...words.remove, text: table ? words.remove.text : words.removeTyped };
    if (await askFirst(question)) await change(`/${id}/remove`);
  };
  // With a handicap, the lower score may have won.
  const outOf = (points: number | null, target: number | null) =>
    score.target === score.opponent_target ? points : `${points}/${target}`;
  const headline = result && (
    <>
      {words.results[result]} {outOf(score.score, score.target)} :{" "}
      {outOf(score.opponent_score, score.opponent_target)} · <bdi>{score.opponent ?? words.unnamed}</bdi>
    </>
  );
  return (
    <li class={waiting ? "waiting" : ""}>
      <div>
        <b>
          {table ? (
            <a href={`/scoreboard?table=${table}`}>{headline}</a>
          ) : (
            words.fromPaper({ points: score.score })
          )}
        </b>
        <small>
          {formatDate(dateOf(score.day))} · {showsGame && `${gameNamed(score.game).title} · `}
          {words.figures({ innings, average: score.score / Math.max(innings, 1), run: score.high_run })}
        </small>
        {waiting && <small class="asks">{words.waiting}</small>}
      </div>
      {waiting && (
        <Button kind="primary" onClick={() => change(`/${id}/confirm`)}>
          {words.confirm}
        </Button>
      )}
      <IconButton kind="quiet" icon="trash" label={words.remove.confirm} onClick={remove} />
    </li>
  );
}
