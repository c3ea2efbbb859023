/** Keeps the page in step with the room that it shows. */

import { computed, effect, signal } from "@preact/signals";
import { words } from "#words/online";
import { flagTab } from "../../browser/tab-title";
import { isRefusal } from "../../net/request";
import { tellRefusal } from "../../session/attempt";
import { toast } from "../../session/toast";
import type { AnyTable } from "../state/place";
import type { State } from "../state/state";
import type { Address, Declaration, Stroke } from "../state/types";
import { heldRoomsOf } from "./held-rooms";
import { group } from "./phrases";
import { RoomTable, roomTableOf } from "./room-table";
import { onlineOf } from "./settings";
import type { Left, RoomView, WantedRematch } from "./types";

/** Returns what the page must call when it has gone elsewhere. */
export function followRoom(state: State, table: RoomTable): () => void {
  const { session } = state;
  const cue = signal<{ stroke: Stroke; place: Declaration["place"]; view: RoomView } | null>(null);
  table.onSign = (player, sign) => {
    if (sign.type === "cue")
      cue.value = { stroke: sign.stroke, place: sign.place, view: table.latest.peek().view };
    else if (!onlineOf(state).muted.peek()) table.showEmote(player, sign.emote);
  };
  table.onGone = () => {
    table.leave();
    toast({ text: words.closed, tone: "plain" });
    void state.navigation
      .enter(() => state.tables.at({}), {}, "replace")
      .then(() => state.openDialog("lobby"));
  };
  const stops = [
    effect(() => {
      const watching = session.phase.value === "aiming" && !session.myTurn.value;
      if (!watching || cue.value?.view !== table.view.value) return;
      session.aiming.reset(cue.value.stroke);
      session.declared.value = { place: cue.value.place };
    }),
    // A page that has fallen behind hurries, so that the others need not wait for it.
    effect(() => {
      if (session.phase.value === "rolling" && table.shotsBehind > 1)
        queueMicrotask(() => (session.animator.fast.value = true));
    }),
    session.shown.subscribe((event) => event && announce(state, table, event)),
  ];
  heldRoomsOf(state).release(table.room.code);
  if (table.room.status === "waiting") state.openDialog("room");
  else if (!table.seat) session.remarks.say({ text: words.onlyWatching });
  return () => {
    for (const stop of stops) stop();
    walkOut(state, table);
  };
}

/** A player who tries a shot from a room's review in Practice is still in that room, and is told of a rematch. */
export function followReviewedRoom(state: State): void {
  const code = computed(() => reviewedRoom(state.navigation.address.value));
  effect(() => {
    if (!code.value) return;
    const opening = RoomTable.of(code.value).catch((error) =>
      isRefusal(error, "unknown") ? null : tellRefusal(error),
    );
    void opening.then((table) => {
      if (!table) return;
      table.onGone = () => table.leave();
      table.present({
        shown: ({ event }) => {
          if (event.type === "wanted_rematch" || event.type === "left") tellOfRematch(state, table, event);
          if (event.type !== "rematched" || !table.seat) return;
          table.leave();
          heldRoomsOf(state).hold(table.room.code);
        },
      });
    });
    return () =>
      void opening.then((table) => {
        table?.leave();
        if (table) walkOut(state, table);
      });
  });
}

const reviewedRoom = ({ back }: Address) => new URLSearchParams(back).get("room");

function isInRoom({ session, navigation }: State, code: string): boolean {
  return roomTableOf(session)?.room.code === code || reviewedRoom(navigation.address.value) === code;
}

function announce(state: State, table: RoomTable, event: AnyTable["Event"]): void {
  const { session, dialog, navigation } = state;
  const { status, code } = table.view.peek().room;
  if (event.type === "timed_out") session.remarks.clear();
  if (event.type === "clock_restarted") session.remarks.say({ text: words.clockRestarted });
  if (event.type === "wanted_rematch" || event.type === "left") tellOfRematch(state, table, event);
  if (event.type !== "rematched" && !(event.type === "seated" && status === "playing")) return;

  if (dialog.peek()?.name === "room") state.closeDialog();
  if (navigation.address.peek().review) navigation.amend({ review: undefined }, "replace");
  session.animator.mixer.play("click");
  if (!table.seat) {
    if (event.type === "seated") session.remarks.say({ text: words.onlyWatching });
    return;
  }
  flagTab(words.held.title({ code }));
  const action = { label: words.held.confirm, run: state.closeDialog };
  const isCurrent = () =>
    isOccupied(state) && table.view.value.room.status === "playing" && isInRoom(state, code);
  toast({ text: words.held.title({ code }), tone: "plain", action, isCurrent });
}

/** A form, a review or Practice hides the room's own line. It stays open, and news is shown on top of it. */
function isOccupied({ dialog, navigation }: State): boolean {
  const [open, { review, back }] = [dialog.value?.name, navigation.address.value];
  return open ? open !== "result" : Boolean(review || back);
}

function tellOfRematch(state: State, table: RoomTable, { type, seat }: Left | WantedRematch): void {
  const own = seat === table.seat;
  if (!table.seat || (own && type === "left")) return;
  const text = own
    ? words.rematchAsked
    : words[type === "left" ? "left" : "rematchWanted"](group(table.room, [seat]));
  const mayAnswer = type !== "left" && !table.room.rematch.includes(table.seat);
  const action = mayAnswer ? { label: words.rematch, run: () => table.askForRematch() } : undefined;
  const view = table.view.peek();
  const isCurrent = () => table.view.value === view && isOccupied(state) && isInRoom(state, view.room.code);
  toast({ text, tone: "plain", action, isCurrent });
}

function walkOut(state: State, table: RoomTable): void {
  const { status, code, closed } = table.room;
  if (!table.seat || closed || isInRoom(state, code)) return;
  if (status === "waiting") {
    const held = heldRoomsOf(state);
    held.hold(code);
    state.session.remarks.say({ text: words.held.kept({ code }), isCurrent: () => held.isWaiting(code) });
  } else if (status === "finished") {
    table.sayGoodbye().catch((error) => {
      // The rematch that the player had asked for has begun just as they left.
      if (isRefusal(error) && error.reason === "match_begun") heldRoomsOf(state).hold(code);
      else if (!isRefusal(error, "not_now")) tellRefusal(error);
    });
  }
}
