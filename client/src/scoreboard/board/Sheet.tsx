import "./sheet.css";
import { useSignal } from "@preact/signals";
import { words } from "#words/scoreboard";
import { askFirst } from "../../session/guard";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { dateOf } from "../../words/days";
import { formatDate, formatNumber } from "../../words/format";
import { go } from "../state/address";
import { gameNamed } from "../state/games";
import { type Match, nameOf, press, SIDES, type Side, undo } from "../state/match";
import { unsentOf } from "../state/outbox";
import { Correction, visitName } from "./dialogs";

const INNINGS_TO_A_BLOCK = 10;

export function Sheet({ match, onNew }: { match: Match; onNew: (() => void) | null }) {
  const { table, terms, tally, keeper } = match;
  const corrected = useSignal<number | null>(null);
  const visit = tally.visits[corrected.value ?? -1];
  const correct = (turn: number) => {
    // The sheet stays, even if the correction means that the match goes on.
    go({ table, sheet: "1" }, "replaceState");
    corrected.value = turn;
  };
  const stop = async () => (await askFirst(words.stop)) && press(match, { kind: "stop" });
  const blocks = Math.max(1, Math.ceil(tally.visits.length / 2 / INNINGS_TO_A_BLOCK));
  return (
    <div class="sheet figures">
      <section class="summary">
        <h2>
          {tally.winner !== null && <Icon name="trophy" />}
          {headline(match)}
        </h2>
        <p class="note">
          {gameNamed(terms.game).title} · {formatDate(dateOf(terms.day), { dateStyle: "long" })}
          {tally.ending && tally.ending !== "target" && ` · ${words.byShare}`}
          {unsentOf(table).length > 0 && <span class="provisional"> · {words.provisional}</span>}
        </p>
        {SIDES.map((side) => (
          <Totals key={side} match={match} side={side} />
        ))}
        <div class="sheet-actions">
          {keeper && !tally.ending && (
            <Button kind="primary" onClick={() => go({ table })}>
              {words.playOn}
            </Button>
          )}
          {onNew && tally.ending && (
            <Button kind="primary" onClick={onNew}>
              {words.newMatch}
            </Button>
          )}
          <Button icon="print" onClick={() => print()}>
            {words.print}
          </Button>
          {keeper && (
            <Button icon="undo" onClick={() => undo(match)}>
              {words.actions.undo}
            </Button>
          )}
          {keeper && !tally.ending && tally.visits.length > 1 && (
            <Button onClick={stop}>{words.stop.confirm}</Button>
          )}
        </div>
        {keeper && <p class="note hint">{words.pressToCorrect}</p>}
      </section>
      <section class="blocks" aria-label={words.sheet}>
        {Array.from({ length: blocks }, (_, block) => (
          <Block key={block} match={match} first={block * INNINGS_TO_A_BLOCK} onCorrect={correct} />
        ))}
      </section>
      {visit && corrected.value !== null && (
        <Correction
          match={match}
          turn={corrected.value}
          visit={visit}
          onClose={() => (corrected.value = null)}
        />
      )}
    </div>
  );
}

function headline({ tally: { ending, winner }, people }: Match): string {
  if (!ending) return words.sheet;
  return winner === null ? words.draw : words.wins({ name: `\u2068${nameOf(people, winner)}\u2069` });
}

function Totals({ match: { tally, people, keeper }, side }: { match: Match; side: Side }) {
  const { score, innings, average, high_run } = tally.sheet.tallies[side];
  const figures = [
    [words.innings, innings],
    [words.average, formatNumber(average, "fixed3")],
    [words.highRun, high_run],
  ];
  const { credit } = people[side];
  return (
    <div class={`totals side-${side}`}>
      <h3>
        <span class="ball" />
        <bdi>{nameOf(people, side)}</bdi>
      </h3>
      <p class="final">
        <b>{formatNumber(score)}</b> / {tally.needed[side]}
      </p>
      <dl>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {keeper && tally.ending && credit !== "none" && <p class="note hint">{words.credit[credit]}</p>}
    </div>
  );
}

function Block({ match, first, onCorrect }: { match: Match; first: number; onCorrect(turn: number): void }) {
  const { visits } = match.tally;
  const count = Math.min(INNINGS_TO_A_BLOCK, Math.ceil(visits.length / 2) - first);
  const cell = (turn: number) => {
    const visit = visits[turn];
    if (!visit) return null;
    const run = `${visit.run || (visit.foul ? "" : "–")} ${visit.foul ? words.foulMark : ""}`.trim();
    const content = (
      <>
        <b>{run}</b> <span>{formatNumber(visit.total)}</span>
      </>
    );
    return match.keeper ? (
      <button type="button" class="visit" onClick={() => onCorrect(turn)}>
        <span class="visually-hidden">{visitName(match, turn)}: </span>
        {content}
      </button>
    ) : (
      <div class="visit">{content}</div>
    );
  };
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{words.inning}</th>
          {SIDES.map((side) => (
            <th key={side} scope="col" class={`side-${side}`}>
              <bdi>{nameOf(match.people, side)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: count }, (_, row) => first + row).map((inning) => (
          <tr key={inning}>
            <th scope="row">{inning + 1}</th>
            {SIDES.map((side) => (
              <td key={side} class={`side-${side}`}>
                {cell(2 * inning + side)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
