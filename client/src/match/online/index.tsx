/** Play Online: the lobby, rooms and their replays. */

import "./lobby/lobby.css";
import "./room/board.css";
import "./room/emotes.css";
import "./room/room.css";
import { effect, untracked } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { words } from "#words/online";
import { useSession } from "../state/context";
import type { Feature, State } from "../state/state";
import { roomOf } from "../state/types";
import { followReviewedRoom, followRoom } from "./follow";
import { heldRoomsOf } from "./held-rooms";
import { Lobby } from "./lobby/Lobby";
import { onOwnPage } from "./own-page";
import { waitText } from "./phrases";
import { Recording } from "./recording";
import { Clock, Names } from "./room/Board";
import { Bubbles, Tools } from "./room/Emotes";
import { Ending } from "./room/Ending";
import { Offers, Prompt } from "./room/Prompt";
import { Resign, Room, RoomButton } from "./room/Room";
import { RoomTable } from "./room-table";

export default {
  slots: {
    names: inRoom(Names),
    scoreboard: inRoom(Clock),
    prompt: inRoom(Prompt),
    offers: Offers,
    tools: inRoom(Tools),
    overlay: inRoom(Bubbles),
    menu: inRoom(() => (
      <>
        <Resign />
        <RoomButton />
      </>
    )),
    roomResult: inRoom(Ending),
  },
  dialogs: { lobby: Lobby, room: inRoom(Room) },
  tableAt({ room, replay, match, review }) {
    if (replay)
      return onOwnPage(match ? Recording.ofMatch(replay, match) : Recording.of(replay, Boolean(review)));
    return room ? onOwnPage(RoomTable.of(room)) : null;
  },
  leaveWarning({ session }) {
    const room = roomOf(session.view.peek());
    const seated = room?.chairs.some(({ occupant }) => occupant?.player === session.table.peek().you);
    if (room?.status !== "playing" || !seated) return null;
    return { ...words.leaving, text: words.leaving.text({ wait: waitText(room.claim_after) }) };
  },
  start(state) {
    heldRoomsOf(state).resume();
    openLobbyIfAsked(state);
    followReviewedRoom(state);
    effect(() => {
      const place = state.session.table.value;
      if (place instanceof RoomTable) return untracked(() => followRoom(state, place));
      if (place instanceof Recording) return untracked(() => place.follow(state));
    });
  },
} satisfies Feature;

function inRoom<Props extends object>(Part: FunctionComponent<Props>): FunctionComponent<Props> {
  return (props) => (roomOf(useSession().view.value) ? <Part {...props} /> : null);
}

/** The address names the lobby, or a room or replay that could not be opened. */
function openLobbyIfAsked({ session, navigation, openDialog }: State): void {
  const asked = ["online", "room", "replay"].some((key) => key in navigation.address.peek());
  if (!asked || roomOf(session.view.peek())) return;
  navigation.amend({ online: undefined, room: undefined, replay: undefined, match: undefined }, "replace");
  openDialog("lobby");
}
