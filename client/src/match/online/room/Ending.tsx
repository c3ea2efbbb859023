/** A room's part of the end screen. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { words } from "#words/online";
import { tellRefusal } from "../../../session/attempt";
import { Button } from "../../../ui/Button";
import { CopyButton } from "../../../ui/CopyButton";
import { Slot } from "../../hud/Slot";
import { LocalLinkNote, useLinkBase } from "../../links";
import { nameOf } from "../../state/names";
import { isForfeit } from "../../state/types";
import { group, nameAt } from "../phrases";
import { replayKey } from "../recording";
import type { Chair } from "../types";
import { useRoom } from "./seating";

export function Ending() {
  const { state, view, room, live, mine } = useRoom();
  const key = useReplayKey();
  const base = useLinkBase();
  const name = room.ended_by ? nameAt(room, room.ended_by) : nameOf(view, view.winner ? 0 : 1);
  const how = isForfeit(view.ending) ? words.endings[view.ending]({ name }) : "";
  const text = `${how} ${useAftermath()}`.trim();
  const asked = mine && room.rematch.includes(mine.seat);
  return (
    <div class="room-ending">
      {text && <p role="status">{text}</p>}
      <div class="actions">
        <Slot name="result" />
        <Button icon="globe" onClick={() => state.openDialog("lobby")}>
          {words.lobby}
        </Button>
        <CopyButton icon="link" disabled={!key || !base} text={`${base?.page}?replay=${key}`}>
          {words.copyReplay}
        </CopyButton>
        {live && mine && !room.closed && (
          <Button kind="primary" disabled={asked || live.waiting.value} onClick={() => live.askForRematch()}>
            {asked ? words.rematchAsked : words.rematch}
          </Button>
        )}
      </div>
      <LocalLinkNote base={base} />
    </div>
  );
}

/** Who has gone since the match ended, and who would play again. */
export function useAftermath(): string {
  const { room, live, mine, awayFrom } = useRoom();
  if (!live) return "";
  if (room.closed) return words.closed;
  const newsOf = (chair: Chair) => {
    // Somebody who left and has come back is there again.
    if (awayFrom(chair) !== undefined) return room.left.includes(chair.seat) ? "left" : "absent";
    return room.rematch.includes(chair.seat) && "rematchWanted";
  };
  return (["left", "absent", "rematchWanted"] as const)
    .flatMap((news) => {
      const seats = room.chairs.flatMap((chair) =>
        chair !== mine && newsOf(chair) === news ? chair.seat : [],
      );
      return seats.length > 0 ? words[news](group(room, seats)) : [];
    })
    .join(" ");
}

/** It is fetched ahead, because a browser lets a page copy only at the moment of a press. */
function useReplayKey(): string {
  const { session, room, live } = useRoom();
  const key = useSignal(live ? "" : session.table.value.id);
  useEffect(() => {
    if (live) replayKey(live.id, room.finished).then((found) => (key.value = found), tellRefusal);
  }, [live, room.finished]);
  return key.value;
}
