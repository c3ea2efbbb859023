/** What a room adds to the scoreboard. */

import { words } from "#words/online";
import { Icon } from "../../../ui/Icon";
import type { Side } from "../../state/types";
import { chairsOf, useRoom, useSecondsUntil } from "./seating";

const HURRY_SECONDS = 10;

export function Names({ side }: { side: Side }) {
  const { room, mine, awayFrom } = useRoom();
  return (
    <span class="names">
      {chairsOf(room, side).map((chair) => {
        const away = awayFrom(chair) !== undefined;
        const kinds = [chair.seat === room.turn && "up", away && "away", chair === mine && "mine"];
        return (
          <span key={chair.seat} class={kinds.filter(Boolean).join(" ")} title={chair.occupant?.name}>
            <bdi>{chair.occupant ? chair.occupant.name || words.unnamed : "…"}</bdi>
            {away && <Away />}
          </span>
        );
      })}
    </span>
  );
}

export function Away() {
  return (
    <span class="away-mark" title={words.away}>
      <Icon name="warning" />
      <span>{words.away}</span>
    </span>
  );
}

export function Clock() {
  const { session, room, live } = useRoom();
  const limit = room.terms.shot_clock;
  const running = live && session.phase.value === "aiming";
  const left = useSecondsUntil(running ? room.deadline : null);
  if (!live || limit === null || room.turn === null) return null;
  const seconds = Math.min(left ?? limit, Math.ceil(limit));
  return (
    <p
      class={`figure shot-clock ${left === null ? "stopped" : seconds <= HURRY_SECONDS ? "hurry" : ""}`}
      style={{ "--share": seconds / limit }}
      role="timer"
      aria-label={words.shotClock}
    >
      <small>{words.clock}</small> <b>{seconds}</b>
    </p>
  );
}
