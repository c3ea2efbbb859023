/** The room's buttons on the aim bar, and the emotes that they send. */

import { useSignal } from "@preact/signals";
import { words } from "#words/online";
import { IconButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { toggle } from "../../state/settings";
import { Recording } from "../recording";
import { onlineOf } from "../settings";
import type { EmoteName } from "../types";
import { Resign, RoomButton } from "./Room";
import { sideOf, useRoom } from "./seating";
import { Transport } from "./Transport";

/** About as often as the server lets emotes through. */
const REST_MS = 3000;

export function Tools() {
  const { state, session, live, mine } = useRoom();
  const { muted } = onlineOf(state);
  const open = useSignal(false);
  const resting = useSignal(false);
  const place = session.table.value;
  // A review has its own buttons for stepping through the shots.
  if (place instanceof Recording)
    return state.navigation.address.value.review ? null : <Transport recording={place} />;

  const send = (emote: EmoteName) => {
    live?.gesture({ type: "emote", emote });
    open.value = false;
    resting.value = true;
    setTimeout(() => (resting.value = false), REST_MS);
  };
  const buttons = (
    <>
      {mine &&
        (Object.keys(words.emotes) as EmoteName[]).map((emote) => (
          <IconButton
            key={emote}
            class={`emote ${emote}`}
            icon={emote}
            label={words.emotes[emote]}
            disabled={resting.value || muted.value}
            onClick={() => send(emote)}
          />
        ))}
      <IconButton icon="emotes-off" label={words.mute} pressed={muted.value} onClick={() => toggle(muted)} />
      <RoomButton onClick={() => (open.value = false)} />
      <Resign />
    </>
  );
  if (!state.compact.value) return buttons;
  return (
    <>
      <IconButton
        icon="cool"
        label={words.emotesAndRoom}
        aria-expanded={open.value}
        onClick={() => toggle(open)}
      />
      {open.value && <div class="room-tools bar glass">{buttons}</div>}
    </>
  );
}

export function Bubbles() {
  const { state, room, live } = useRoom();
  const { top, right, left } = state.insets.value;
  return (
    <div class="bubbles" role="log" style={{ top: `${top}px`, right: `${right}px`, left: `${left}px` }}>
      {live?.emotes.value.map((shown) => {
        const { player, emote } = shown;
        const chair = room.chairs.find(({ occupant }) => occupant?.player === player);
        return (
          <p key={shown} class={`bubble glass emote ${emote} ${chair && sideOf(chair.seat) ? "right" : ""}`}>
            <Icon name={emote} />
            <bdi>{chair?.occupant?.name}</bdi>
            <span class="visually-hidden">: {words.emotes[emote]}</span>
          </p>
        );
      })}
    </div>
  );
}
