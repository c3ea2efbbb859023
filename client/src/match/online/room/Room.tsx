/** The room itself: its code and seats while it waits, and its ways out afterwards. */

import { words as game } from "#words/match";
import { words } from "#words/online";
import { askFirst } from "../../../session/guard";
import { Button } from "../../../ui/Button";
import { CopyButton } from "../../../ui/CopyButton";
import { Dialog } from "../../../ui/Dialog";
import { LocalLinkNote, useLinkBase } from "../../links";
import { usePage } from "../../state/context";
import { POCKETS } from "../../state/discipline";
import { CUE_BALLS, roomOf, SIDES } from "../../state/types";
import { checkedName, NameField } from "../NameField";
import { dotted, summaryText } from "../phrases";
import { roomTableOf } from "../room-table";
import type { Chair } from "../types";
import { Away } from "./Board";
import { chairsOf, useRoom } from "./seating";

export function RoomButton({ onClick }: { onClick?: () => void }) {
  const { session, openDialog } = usePage();
  const room = roomOf(session.view.value);
  if (!room) return null;
  const open = () => {
    onClick?.();
    openDialog("room");
  };
  return (
    <Button icon="globe" onClick={open}>
      {roomTableOf(session) ? words.room({ code: room.code }) : words.players}
    </Button>
  );
}

export function Room() {
  const { state, room, live, mine } = useRoom();
  const base = useLinkBase();
  const { spoken } = state.session.presentation;
  const waiting = room.status === "waiting";
  const title = live ? (waiting ? words.waitingRoom : words.room({ code: room.code })) : words.replay;
  const summary = summaryText(room.terms, live?.company.value.watching ?? 0);
  const takeFreeSeat = () => {
    const [name, free] = [checkedName(state), room.chairs.find(({ occupant }) => !occupant)];
    if (name && free) void live?.sit(name, free.seat);
  };
  const leave = async () => {
    if (waiting && mine && !(await live?.stand())) return;
    if (await state.navigation.go({})) state.openDialog("lobby");
  };
  return (
    <Dialog class="room" title={title} closeLabel={game.close} onClose={state.closeDialog}>
      {live && !room.closed && (
        <section class="invitation">
          <output class="room-code" aria-label={words.code}>
            {room.code}
          </output>
          <CopyButton text={room.code}>{words.copyCode}</CopyButton>
          <CopyButton icon="link" disabled={!base} text={`${base?.page}?room=${room.code}`}>
            {words.copyInvitation}
          </CopyButton>
          <LocalLinkNote base={base} />
        </section>
      )}
      {waiting && !mine && <p class="terms">{summary}</p>}
      <div class="sides">
        {SIDES.map((side) => (
          <section key={side} class={`side ${CUE_BALLS[side]}`} aria-label={words.sides[side]}>
            <h3>
              {POCKETS
                ? dotted([words.sides[side], words.toTarget({ target: room.terms.targets[side] })])
                : words.sideHeading({
                    side: words.sides[side],
                    ball: game.sides[side],
                    target: room.terms.targets[side],
                  })}
              {spoken && ` (${spoken(room.terms.targets[side])})`}
            </h3>
            {chairsOf(room, side).map((chair) => (
              <Place key={chair.seat} chair={chair} />
            ))}
          </section>
        ))}
      </div>
      <footer>
        {waiting && !mine ? <NameField onEnter={takeFreeSeat} /> : <p class="aside">{summary}</p>}
        {waiting && mine && (
          <Button icon="target" onClick={() => state.navigation.go({ mode: "practice" })}>
            {words.practise}
          </Button>
        )}
        {mine && room.status === "playing" ? (
          <Resign />
        ) : (
          <Button onClick={leave}>{live ? words.leave : words.leaveReplay}</Button>
        )}
      </footer>
    </Dialog>
  );
}

function Place({ chair }: { chair: Chair }) {
  const { state, room, live, mine, awayFrom } = useRoom();
  const { seat, occupant } = chair;
  const sit = () => {
    const name = mine?.occupant?.name ?? checkedName(state);
    if (name && live) void live.sit(name, seat);
  };
  return (
    <div class={`chair ${occupant ? "" : "free"}`}>
      <small>{seat}</small>
      {occupant ? <bdi>{occupant.name || words.unnamed}</bdi> : <span>{words.freeSeat}</span>}
      {chair === mine && <small>{words.you}</small>}
      {awayFrom(chair) !== undefined && <Away />}
      {!occupant && room.status === "waiting" && (
        <Button kind={mine ? "plain" : "primary"} aria-label={words.sitIn({ seat })} onClick={sit}>
          {words.sit}
        </Button>
      )}
    </div>
  );
}

export function Resign() {
  const { state, room, live, mine } = useRoom();
  if (!live || !mine || room.status !== "playing") return null;
  const resign = async () => {
    // The end screen never takes the place of an open dialog.
    state.closeDialog();
    if ((await askFirst(words.resigning)) && live.room.status === "playing") await live.forfeit("resign");
  };
  return (
    <Button class="resign" icon="flag" onClick={resign}>
      {words.resign}
    </Button>
  );
}
