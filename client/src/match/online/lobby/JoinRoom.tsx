import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { words } from "#words/online";
import { request } from "../../../net/request";
import { attempt, tellRefusal } from "../../../session/attempt";
import { Button } from "../../../ui/Button";
import { useLinkBase } from "../../links";
import { usePage } from "../../state/context";
import { DISCIPLINE } from "../../state/discipline";
import { invitationIn, linkTo } from "../address";
import { checkedName } from "../NameField";
import { cardText, lineUpText } from "../phrases";
import { goToRoom, RoomTable } from "../room-table";
import type { Card } from "../types";

const REFRESH_MS = 10_000;

export function JoinRoom() {
  const state = usePage();
  const base = useLinkBase();
  const rooms = useSignal<Card[] | null>(null);
  const refresh = async () => {
    rooms.value = (await request<{ rooms: Card[] }>(`/api/rooms?game=${DISCIPLINE.name}`)).rooms;
  };
  useEffect(() => {
    const quietly = () => document.hidden || refresh().catch(tellRefusal);
    const timer = setInterval(quietly, REFRESH_MS);
    void refresh().catch(tellRefusal);
    return () => clearInterval(timer);
  }, []);

  const watch = (code: string) => goToRoom(state, code);
  const join = (code: string) => {
    const name = checkedName(state);
    if (name) goToRoom(state, code, () => RoomTable.joining(code, name));
  };
  // A code shows the room first, because its terms are listed nowhere else.
  const joinByCode = (event: SubmitEvent) => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget as HTMLFormElement).get("code"));
    const { code, origin } = invitationIn(typed) ?? { code: typed, origin: location.origin };
    // This hall's own invitations may name its shared address, where the browser would be another player.
    if (origin === location.origin || base?.page === origin + location.pathname) goToRoom(state, code);
    else location.assign(linkTo({ room: code }, origin));
  };
  return (
    <>
      <form class="entry" onSubmit={joinByCode}>
        <input
          class="field code"
          name="code"
          required
          aria-label={words.code}
          placeholder={words.code}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
        />
        <Button kind="primary" type="submit">
          {words.tabs.join}
        </Button>
        <Button icon="refresh" onClick={() => attempt(refresh)}>
          {words.refresh}
        </Button>
      </form>
      <ul class="listing" aria-label={words.publicRooms}>
        {rooms.value?.map((room) => (
          <li key={room.code}>
            <b class="tag">{room.code}</b>
            <p class="what">
              <b>{lineUpText(room.seats)}</b>
              <small class="aside">{cardText(room, state.session.presentation)}</small>
            </p>
            {room.status === "waiting" ? (
              <Button onClick={() => join(room.code)}>{words.join}</Button>
            ) : (
              <Button icon="eye" onClick={() => watch(room.code)}>
                {words.watch}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {rooms.value?.length === 0 && <p class="empty">{words.noRooms}</p>}
    </>
  );
}
