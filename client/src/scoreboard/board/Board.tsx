import "./board.css";
import { words } from "#words/scoreboard";
import { Button } from "../../ui/Button";
import { formatNumber } from "../../words/format";
import { lastUndoable, type Match, matchAt, nameOf, SIDES, type Side } from "../state/match";
import { Clock } from "./Clock";
import { type Action, act, actionsOf } from "./keys";

export function Board({ match }: { match: Match }) {
  const { terms, tally, people } = match;
  const { sheet } = tally;
  const digits = Math.max(2, ...sheet.tallies.map(({ score }) => `${score}`.length));
  return (
    <>
      <div class="board figures" style={{ "--digits": digits }}>
        {SIDES.map((side) => (
          <Panel key={side} match={match} side={side} />
        ))}
        <div class="between">
          <dl>
            <div class="inning">
              <dt>{sheet.equalising ? words.options.equalising_inning.name : words.inning}</dt>
              <dd>
                {sheet.inning}
                {terms.innings_limit && <small>/{terms.innings_limit}</small>}
              </dd>
            </div>
            <div class="run">
              <dt>{words.run}</dt>
              <dd>{sheet.run}</dd>
            </div>
          </dl>
          {terms.shot_clock && <Clock match={match} seconds={terms.shot_clock} />}
        </div>
      </div>
      <p class="visually-hidden" role="status">
        {words.turnOf({ name: nameOf(people, sheet.side) })} {sheet.tallies[0].score}–{sheet.tallies[1].score}
      </p>
      {match.keeper && <Buttons match={match} />}
    </>
  );
}

function Panel({ match: { terms, tally, people }, side }: { match: Match; side: Side }) {
  const { score, average, high_run } = tally.sheet.tallies[side];
  const [target, needed, playing] = [terms.targets[side], tally.needed[side], tally.sheet.side === side];
  const finishing = needed > target && score >= target;
  return (
    <section class={`panel side-${side} ${playing ? "playing" : ""}`} aria-label={nameOf(people, side)}>
      <h2>
        <span class="ball" />
        <bdi>{nameOf(people, side)}</bdi>
      </h2>
      <p class="state">
        {finishing ? words.finishing({ made: score - target, of: needed - target }) : playing && words.toPlay}
      </p>
      <p class="score">
        <b>{formatNumber(finishing ? target : score)}</b>
      </p>
      <div class="share" style={{ "--share": Math.max(0, score / needed) }} />
      <dl>
        <div>
          <dt>{words.target}</dt>
          <dd>{target}</dd>
        </div>
        <div>
          <dt>{words.average}</dt>
          <dd>{formatNumber(average, average < 10 ? "fixed3" : "fixed1")}</dd>
        </div>
        <div>
          <dt>{words.highRun}</dt>
          <dd>{high_run}</dd>
        </div>
      </dl>
    </section>
  );
}

const ORDER = ["undo", "foul", "end", "bank", "point"] as const;
/** Quick taps on +1 are each a point, but a second tap on these would end the other player's inning too. */
const ENDS_INNING: Action[] = ["end", "foul"];

function Buttons({ match }: { match: Match }) {
  return (
    <div class="buttons">
      {ORDER.filter((action) => actionsOf(match).includes(action)).map((action) => (
        <Button
          key={action}
          class={`press-${action}`}
          kind={action === "point" ? "primary" : "plain"}
          disabled={action === "undo" && !lastUndoable(match)}
          data-repeats={ENDS_INNING.includes(action) ? undefined : true}
          onClick={() => act(matchAt(match.table) ?? match, action)}
        >
          {words.actions[action]}
        </Button>
      ))}
    </div>
  );
}
