/** Reading a room's view, for the controls that show it. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { serverNow } from "../../../net/clock";
import { usePage } from "../../state/context";
import type { Side } from "../../state/types";
import { roomTableOf } from "../room-table";
import type { Chair, RoomView, Seat, Seating } from "../types";

/** The room as far as it has been shown. Only for controls that are rendered in a room or its replay. */
export function useRoom() {
  const state = usePage();
  const { session } = state;
  const view = session.view.value as RoomView;
  const live = roomTableOf(session);
  const you = session.table.value.you;
  const mine = view.room.chairs.find(({ occupant }) => occupant?.player === you);
  const awayFrom = (chair?: Chair) => live?.company.value.away[chair?.occupant?.player ?? ""];
  return { state, session, view, room: view.room, live, mine, awayFrom };
}

export function sideOf(seat: Seat): Side {
  return seat.startsWith("A") ? 0 : 1;
}

export function chairsOf(room: Seating, side: Side): Chair[] {
  return room.chairs.filter(({ seat }) => sideOf(seat) === side);
}

export function chairAt(room: Seating, wanted: Seat | null): Chair | undefined {
  return room.chairs.find(({ seat }) => seat === wanted);
}

/** Whole seconds until a moment of the server's time, counting down to 0. */
export function useSecondsUntil(moment: number | null): number | null {
  const left = () => (moment === null ? null : Math.max(0, Math.ceil(moment - serverNow())));
  const ticked = useSignal(left());
  useEffect(() => {
    if (moment === null) return;
    const timer = setInterval(() => (ticked.value = left()), 200);
    return () => clearInterval(timer);
  }, [moment]);
  void ticked.value;
  return left();
}
