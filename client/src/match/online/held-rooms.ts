/** The rooms in which the player keeps a seat while doing something else, and the call when one fills. */

import { effect, signal, untracked } from "@preact/signals";
import { words } from "#words/online";
import { flagTab } from "../../browser/tab-title";
import { isRefusal } from "../../net/request";
import { tellRefusal } from "../../session/attempt";
import { askFirst } from "../../session/guard";
import { toast } from "../../session/toast";
import { featureState, type State } from "../state/state";
import { HELD_ROOMS } from "../state/tables";
import { lineUpText, waitText } from "./phrases";
import { goToRoom, RoomTable } from "./room-table";

export interface HeldRoom {
  code: string;
  /** The match has begun. */
  ready: boolean;
}

class HeldRooms {
  readonly rooms = signal<readonly HeldRoom[]>([]);
  /** Ends the watch on each room. */
  private readonly watches = new Map<string, AbortController>();

  constructor(private readonly state: State) {}

  /** After a reload. */
  resume(): void {
    for (const code of HELD_ROOMS.read()?.match(/\w+/g) ?? []) this.hold(code);
  }

  hold(code: string): void {
    this.release(code);
    const watch = new AbortController();
    this.watches.set(code, watch);
    this.set([...this.rooms.peek(), { code, ready: false }]);
    this.watch(code, watch.signal).catch((error) => {
      if (isRefusal(error, "unknown")) this.closed(code);
      else tellRefusal(error);
    });
  }

  isWaiting(code: string): boolean {
    return this.rooms.value.some((room) => room.code === code && !room.ready);
  }

  release(code: string): void {
    this.watches.get(code)?.abort();
    this.watches.delete(code);
    this.set(this.rooms.peek().filter((room) => room.code !== code));
  }

  /** Its socket shows the others that the player is there. It closes at the call, so that they can claim. */
  private async watch(code: string, released: AbortSignal): Promise<void> {
    const table = await RoomTable.of(code);
    let stop = () => {};
    if (!released.aborted)
      await new Promise<unknown>((done) => {
        released.addEventListener("abort", done);
        table.onGone = () => this.closed(code);
        stop = effect(() => {
          if (table.latest.value.view.room.status !== "waiting" || !untracked(() => table.seat)) done(null);
        });
      });
    stop();
    table.leave();
    if (released.aborted) return;
    if (table.room.closed) this.closed(code);
    else if (table.seat && table.room.status === "playing") await this.call(table);
    else this.release(code);
  }

  private async call({ room: { code, chairs, terms, claim_after } }: RoomTable): Promise<void> {
    const names = lineUpText(
      Object.fromEntries(chairs.map(({ seat, occupant }) => [seat, occupant?.name ?? null])),
    );
    const { confirm, cancel } = words.held;
    const title = words.held.title({ code });
    this.set(this.rooms.peek().map((room) => (room.code === code ? { code, ready: true } : room)));
    this.state.session.animator.mixer.play("click");
    flagTab(title);
    const text = words.held.text({ names, seconds: terms.shot_clock ?? 0, wait: waitText(claim_after) });
    if (await askFirst({ title, text, confirm, cancel })) goToRoom(this.state, code);
  }

  private closed(code: string): void {
    this.release(code);
    toast({ text: words.held.closed({ code }), tone: "plain" });
  }

  private set(rooms: readonly HeldRoom[]): void {
    this.rooms.value = rooms;
    HELD_ROOMS.write(rooms.map(({ code }) => code).join(" "));
  }
}

export const heldRoomsOf = featureState((state) => new HeldRooms(state));
