import { words as carom } from "#words/carom";
import { words } from "#words/match";
import { words as practice } from "#words/practice";
import { Icon } from "../../ui/Icon";
import { Explained } from "../controls/explain/Explained";
import { Figure } from "../hud/Figure";
import { Slot } from "../hud/Slot";
import { figuresText, scoreText } from "../phrases";
import { usePage } from "../state/context";
import { isAi, nameOf } from "../state/names";
import { standingOf } from "../state/standing";
import { CUE_BALLS, roomOf, SIDES, type Side, type View } from "../state/types";

const Run = () => <Explained topic="run">{words.run}</Explained>;

export function Scoreboard() {
  const { session, compact } = usePage();
  const view = session.view.value;
  const { terms, sheet } = view;
  const [white, yellow] = terms.targets;
  if (session.mode.value === "quiz")
    return (
      <section class="scoreboard glass figures" aria-label={words.scoreboard}>
        <Slot name="scoreboard" />
      </section>
    );
  if (terms.mode === "practice") {
    const [tally] = sheet.tallies;
    return (
      <section class="scoreboard glass figures" aria-label={words.scoreboard}>
        <Figure name={words.points} value={scoreText(tally.score)} />
        <Figure name={words.shots} value={tally.shots} />
        <Figure name={<Run />} value={sheet.run} />
        {!compact.value && <Figure name={words.highRun} value={tally.high_run} />}
        <TableName />
      </section>
    );
  }
  return (
    <section class="scoreboard glass figures" aria-label={words.scoreboard}>
      {compact.value && (
        <Figure
          name={words.target}
          value={
            white === yellow
              ? white
              : SIDES.map((side) => (
                  <span key={side} class={`target ${CUE_BALLS[side]}`}>
                    {terms.targets[side]}
                  </span>
                ))
          }
        />
      )}
      {SIDES.map((side) => (
        <Player key={side} view={view} side={side} />
      ))}
      <div class="progress">
        <Figure
          name={<Explained topic="inning">{words.inning}</Explained>}
          value={
            terms.innings_limit
              ? `${Math.min(sheet.inning, terms.innings_limit)}/${terms.innings_limit}`
              : sheet.inning
          }
        />
        <Figure name={<Run />} value={sheet.run} />
        {view.take_backs && (
          <small title={words.withTakeBacks}>
            {compact.value && <Icon name="replay" />}
            <span class={compact.value ? "visually-hidden" : ""}>{words.takeBacks}</span>
          </small>
        )}
      </div>
      <Slot name="scoreboard" />
      <TableName />
    </section>
  );
}

/** A match that has begun keeps its table when the player chooses another, so it names the hall's too. */
function TableName() {
  const { session, compact } = usePage();
  const { view, mode, layout } = session;
  const { own_table, other_constants } = view.value;
  if (mode.value === "online" || (mode.value === "practice" && (!own_table || other_constants))) return null;
  return (
    <p class="figure table-name" data-explain="table">
      <small class={compact.value ? "visually-hidden" : ""}>
        {own_table ? practice.myTable : words.hallsTable}
      </small>{" "}
      <b>{words.metres(layout.value)}</b>
    </p>
  );
}

function Player({ view, side }: { view: View; side: Side }) {
  const tally = view.sheet.tallies[side];
  const { compact, session } = usePage();
  const { score, target, finishes, spoken } = standingOf(view, side, session.presentation);
  const withLevel = !compact.value && isAi(view, side);
  const name = withLevel ? `${words.ai} · ${words.levels[view.terms.level]}` : nameOf(view, side);
  const toPlay = view.shooter !== null && view.sheet.side === side;
  return (
    <section class={`player ${CUE_BALLS[side]}`} aria-label={words.sides[side]} aria-current={toPlay}>
      <div class="who">
        <b>
          {toPlay && <Icon name="play" />}
          {roomOf(view) ? <Slot name="names" side={side} /> : <bdi>{name}</bdi>}
          {toPlay && <span class="visually-hidden">{words.toPlay}</span>}
        </b>
        <small data-explain="figures">{figuresText(tally)}</small>
      </div>
      <p class="score">
        <b>{score}</b>
        <small>/{target}</small>
        {(spoken || finishes.of > 0) && (
          <span class="beneath">
            {spoken && <span>{spoken}</span>}
            {finishes.of > 0 && <Finishes {...finishes} />}
          </span>
        )}
      </p>
    </section>
  );
}

/** A ring for each finish that is owed, filled once it is made. */
function Finishes({ made, of }: { made: number; of: number }) {
  const label = carom.finishes({ made, of });
  return (
    <span class="finishes" role="img" aria-label={label} title={label}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={index < made ? "made" : ""} />
      ))}
    </span>
  );
}
