/** A room's table: finding it, and what the player asks of it. */

import { signal } from "@preact/signals";
import type { Snapshot } from "#messages/table";
import { isRefusal, request } from "../../net/request";
import type { Update } from "../../session/shown-table";
import { TableSession } from "../../session/table-session";
import type { Session } from "../state/session";
import type { State } from "../state/state";
import type { Address } from "../state/types";
import { onOwnPage } from "./own-page";
import type { EmoteName, Messages, RoomView, Seat } from "./types";

type Event = Messages["Event"];

const EMOTE_MS = 3500;
/** A page that has more shots than this still to show skips to the newest. */
const MOST_SHOTS_BEHIND = 8;

const shotsIn = ({ sheet: { tallies } }: RoomView) => tallies[0].shots + tallies[1].shots;

function lookUp(typed: string): Promise<Snapshot> {
  // Dots and slashes would change the path.
  return request(`/api/lobby/rooms/${encodeURIComponent(typed.replace(/[./]/g, "-"))}`);
}

export class RoomTable extends TableSession<Messages> {
  readonly emotes = signal<{ player: string; emote: EmoteName }[]>([]);

  static async of(code: string): Promise<RoomTable> {
    return new RoomTable(await lookUp(code));
  }

  /** Takes a free seat. Where there is none, the player watches. */
  static async joining(code: string, name: string): Promise<RoomTable> {
    await request(`/api/rooms/${code}/seats`, { name }).catch((error) => {
      if (!(isRefusal(error) && error.reason === "room_full")) throw error;
    });
    return RoomTable.of(code);
  }

  /** As the server has it, which may be ahead of what has been shown. */
  get room(): RoomView["room"] {
    return this.latest.peek().view.room;
  }

  get address(): Address {
    return { room: this.room.code };
  }

  get seat(): Seat | undefined {
    return this.room.chairs.find(({ occupant }) => occupant?.player === this.you)?.seat;
  }

  /** With the one that is rolling. */
  get shotsBehind(): number {
    return shotsIn(this.latest.value.view) - shotsIn(this.view.value);
  }

  sit(name: string, seat: Seat): Promise<boolean> {
    return this.send({ type: "sit", name, seat }, { anyTime: true });
  }

  stand(): Promise<boolean> {
    const { seat } = this;
    return this.order({ type: "stand" }, (event) => event.type === "stood" && event.seat === seat);
  }

  forfeit(type: "resign" | "claim"): Promise<boolean> {
    return this.order({ type }, (event) => event.type === "forfeited");
  }

  askForRematch(): Promise<boolean> {
    const { seat } = this;
    const isMine = (event: Event) => event.type === "wanted_rematch" && event.seat === seat;
    return this.order({ type: "rematch" }, (event) => isMine(event) || event.type === "rematched");
  }

  /** Tells the others that the player has gone from a finished match. It works once the table has been left. */
  sayGoodbye(): Promise<unknown> {
    return request(`/api/tables/${this.id}/orders`, { number: null, command: { type: "leave" } });
  }

  showEmote(player: string, emote: EmoteName): void {
    const shown = { player, emote };
    this.emotes.value = [...this.emotes.peek().filter((other) => other.player !== player), shown];
    setTimeout(() => (this.emotes.value = this.emotes.peek().filter((other) => other !== shown)), EMOTE_MS);
  }

  protected override receive(update: Update<Messages>): void {
    if (update.number > this.latest.peek().number && this.shotsBehind >= MOST_SHOTS_BEHIND) this.dropQueued();
    super.receive(update);
  }

  /** For a command that holds whatever the others do meanwhile, but only once and only in this match. */
  private order(command: Messages["Command"], ledTo: (event: Event) => boolean): Promise<boolean> {
    return this.send(command, { ledTo, despite: (event) => !ledTo(event) && event.type !== "rematched" });
  }
}

export function roomTableOf(session: Session): RoomTable | null {
  const place = session.table.value;
  return place instanceof RoomTable ? place : null;
}

/** Goes to the room, unless the player is in it. */
export function goToRoom(state: State, code: string, find = () => RoomTable.of(code)): void {
  const here = roomTableOf(state.session)?.room;
  if (here?.code !== code.replace(/\s/g, "").toUpperCase())
    void state.navigation.enter(() => onOwnPage(find()));
  else if (here.status === "waiting") state.openDialog("room");
  else state.closeDialog();
}
