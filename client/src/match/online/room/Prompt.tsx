/** A room's part of the line above the table: whose turn it is, and what can be done about it. */

import { words as game } from "#words/match";
import { words } from "#words/online";
import { Button } from "../../../ui/Button";
import { AidButton } from "../../controls/Aids";
import { usePage } from "../../state/context";
import { roomOf } from "../../state/types";
import { heldRoomsOf } from "../held-rooms";
import { minutesText, nameAt } from "../phrases";
import { goToRoom } from "../room-table";
import { useAftermath } from "./Ending";
import { chairAt, sideOf, useRoom, useSecondsUntil } from "./seating";

/** Seconds until the player may claim the match, while the other side's shooter is away. The server decides. */
function useClaim(): number | null {
  const { room, mine, awayFrom } = useRoom();
  const since = awayFrom(chairAt(room, room.turn));
  const opposed = mine && room.turn && sideOf(mine.seat) !== sideOf(room.turn);
  return useSecondsUntil(
    opposed && since !== undefined ? Math.max(since, room.awaited_from ?? 0) + room.claim_after : null,
  );
}

export function Prompt() {
  const { view, room, mine, awayFrom } = useRoom();
  const { session } = usePage();
  const claim = useClaim();
  const aftermath = useAftermath();
  const shooter = chairAt(room, room.turn);
  const name = nameAt(room, room.turn);

  function turn(): string {
    if (room.status === "waiting")
      return words.waitingFor({ count: room.chairs.filter(({ occupant }) => !occupant).length });
    if (!shooter) return aftermath;
    if (shooter === mine) return view.position.opening ? session.presentation.words.opening : words.yourTurn;
    if (awayFrom(shooter) === undefined) return game.turnOf({ name });
    return claim ? words.claimIn({ name, time: minutesText(claim) }) : words.isAway({ name });
  }

  return (
    <>
      {room.timed_out && !room.closed && <b>{words.timedOut({ name: nameAt(room, room.timed_out) })} </b>}
      {turn()}
    </>
  );
}

export function Offers() {
  const state = usePage();
  return (
    <>
      {roomOf(state.session.view.value) && <RoomOffers />}
      {heldRoomsOf(state).rooms.value.map(({ code, ready }) => (
        <AidButton
          key={code}
          class={ready ? "held-room ready" : "held-room"}
          icon="globe"
          label={words.held[ready ? "ready" : "waiting"]({ code })}
          onClick={() => goToRoom(state, code)}
        />
      ))}
    </>
  );
}

function RoomOffers() {
  const { state, room, live } = useRoom();
  const claim = useClaim();
  if (room.status === "waiting")
    return (
      <AidButton
        icon="globe"
        label={words.room({ code: room.code })}
        onClick={() => state.openDialog("room")}
      />
    );
  if (claim !== 0) return null;
  return (
    <Button icon="trophy" onClick={() => live?.forfeit("claim")}>
      {words.claim}
    </Button>
  );
}
