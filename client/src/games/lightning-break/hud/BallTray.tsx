import { OBJECT_BALLS } from "#messages/lightning-break";
import { words } from "#words/lightning-break";
import { Ball } from "../../../cueing/Ball";
import type { State } from "../state/state";
import "./tray.css";

/** The nine balls in order: the one to hit is large and named, and those that are down leave empty cups. */
export function BallTray({ game, calls }: State) {
  const { balls, target } = game.rack.value;
  const left = OBJECT_BALLS.filter((ball) => balls[ball] && !calls.down.value.includes(ball));
  return (
    <div
      class="tray glass"
      role="img"
      aria-label={target ? words.balls({ target, left: left.join(", ") }) : words.won}
    >
      {OBJECT_BALLS.map((ball) => (
        <span key={ball} class={ball === target ? "cup target" : "cup"}>
          {ball === target && <b>{words.hit}</b>}
          <Ball number={ball} down={!left.includes(ball)} />
        </span>
      ))}
    </div>
  );
}
