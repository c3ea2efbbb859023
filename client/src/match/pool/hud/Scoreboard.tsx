import "../../hud/scoreboard.css";
import "./rack-board.css";
import type { Standing } from "#messages/match";
import { words as game } from "#words/match";
import { words } from "#words/pool";
import { Ball } from "../../../cueing/Ball";
import { Icon } from "../../../ui/Icon";
import { Slot } from "../../hud/Slot";
import { useSession } from "../../state/context";
import { DISCIPLINE } from "../../state/discipline";
import { isAi, nameOf, SIDE_WORDS } from "../../state/names";
import { roomOf, SIDES, type Side, type View } from "../../state/types";

export function Scoreboard() {
  const view = useSession().view.value;
  if (view.terms.mode === "practice") return <BallBox />;
  const { sides } = view.standing as Standing;
  // Balls that belong to no group are both sides' to pocket.
  const shared = sides[0].group ? [] : sides[0].balls;
  return (
    <section class="rack-board figures" aria-label={game.scoreboard}>
      {SIDES.map((side) => (
        <Player key={side} view={view} side={side} {...sides[side]} />
      ))}
      {shared.length > 0 && <Balls class="in-order glass" balls={shared} />}
      <Slot name="scoreboard" />
    </section>
  );
}

function Player({ view, side, group, balls, fouls }: { view: View; side: Side } & Standing["sides"][0]) {
  const toPlay = view.shooter !== null && view.sheet.side === side;
  const name = isAi(view, side) ? `${game.ai} · ${game.levels[view.terms.level]}` : nameOf(view, side);
  return (
    <section class="racer glass" aria-label={SIDE_WORDS.sides[side]} aria-current={toPlay}>
      <div class="who">
        <b>
          {toPlay && <Icon name="play" />}
          {roomOf(view) ? <Slot name="names" side={side} /> : <bdi>{name}</bdi>}
          {toPlay && <span class="visually-hidden">{game.toPlay}</span>}
          {group && <small>{words.groups[group]}</small>}
        </b>
        {group && <Balls class="own" balls={balls} />}
        {!group && balls.length === 0 && !view.ending && <small>{words.openTable}</small>}
        {fouls > 0 && (
          <small class={fouls > 1 ? "fouls warned" : "fouls"}>
            {fouls > 1 && <Icon name="warning" />}
            {words.foulsInARow({ count: fouls })}
          </small>
        )}
      </div>
      <p class="racks">
        <span>
          <b>{view.sheet.tallies[side].score}</b>/{view.terms.targets[side]}
        </span>
        <small>{game.race.racks}</small>
      </p>
    </section>
  );
}

function Balls({ balls, class: kind }: { balls: string[]; class: string }) {
  return (
    <div class={`balls ${kind}`} role="img" aria-label={words.left({ balls: balls.join(", ") })}>
      {balls.map((ball) => (
        <Ball key={ball} number={ball} />
      ))}
    </div>
  );
}

/** In Free Practice, a press takes a ball off the table or puts it back near the middle. */
function BallBox() {
  const session = useSession();
  const [{ balls, cue_ball }, { length, width }] = [session.view.value.position, session.layout.value];
  const flip = (ball: string) =>
    session.send(
      ball in balls
        ? { type: "remove_ball", ball }
        : { type: "move_ball", ball, to: [length / 2, width / 2], stroke: null, snap: false },
    );
  return (
    <fieldset class="rack-board ball-box" aria-label={words.ballBox} disabled={!session.myTurn.value}>
      {DISCIPLINE.balls
        .filter((ball) => ball !== cue_ball)
        .map((ball) => (
          <button
            key={ball}
            type="button"
            class="button"
            aria-pressed={ball in balls}
            onClick={() => flip(ball)}
          >
            <Ball number={ball} />
          </button>
        ))}
    </fieldset>
  );
}
