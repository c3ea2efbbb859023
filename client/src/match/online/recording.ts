/** A finished match, shown again. To the page it is a table at which the player has no seat. */

import { effect, type Signal, signal } from "@preact/signals";
import type { Snapshot } from "#messages/table";
import { LEFT, request } from "../../net/request";
import { ShownTable, type Update } from "../../session/shown-table";
import type { Place } from "../state/place";
import type { Session } from "../state/session";
import type { State } from "../state/state";
import type { Address } from "../state/types";
import type { Messages } from "./types";

const BREATH_MS = 1200;

type RoomUpdate = Update<Messages>;

/** A match as its shots. Whatever else happened, such as a time-out, is no step of its own. */
interface Film {
  key: string;
  layout: Snapshot["layout"];
  shots: RoomUpdate[];
  /** The table just before each shot, and then at the end. */
  stills: RoomUpdate[];
}

/** What names a match in a link. The table's own id would open the live room too. */
export function replayKey(table: string, match: number | string): Promise<string> {
  return request(`/api/lobby/replays/${encodeURIComponent(table)}/${encodeURIComponent(match)}/key`);
}

export class Recording extends ShownTable<Messages> implements Place {
  readonly waiting = signal(false);
  /** How many shots have begun. */
  readonly shot: Signal<number>;
  readonly playing: Signal<boolean>;

  private constructor(
    private readonly film: Film,
    shot = 0,
    playing = true,
  ) {
    const { number, view } = film.stills[shot] as RoomUpdate;
    super({ table: film.key, layout: film.layout, you: "", number, view: { ...view } } as Snapshot);
    this.shot = signal(shot);
    this.playing = signal(playing);
  }

  /** A review opens on the finished match. */
  static async of(key: string, toReview = false): Promise<Recording> {
    const path = `/api/lobby/replays/${encodeURIComponent(key)}`;
    const { layout, updates } = await request<Pick<Film, "layout"> & { updates: RoomUpdate[] }>(path);
    const shots = updates.filter(({ event }) => event.type === "played");
    const stills = updates.filter((_, index) => (updates[index + 1]?.event.type ?? "played") === "played");
    return new Recording({ key, layout, shots, stills }, toReview ? shots.length : 0, !toReview);
  }

  static async ofMatch(table: string, match: number | string): Promise<Recording> {
    return Recording.of(await replayKey(table, match));
  }

  /** A link of release 0.1.0 has a table's id and a `match`, and gives way to this. */
  get address(): Address {
    return { replay: this.id, match: undefined };
  }

  get shots(): number {
    return this.film.shots.length;
  }

  get atEnd(): boolean {
    return this.shot.value === this.shots;
  }

  readonly send = async () => false;
  readonly ask = () => Promise.reject(LEFT);

  override leave(): void {
    super.leave();
    this.playing.value = false;
  }

  /** Shows at once the table after so many shots. */
  seek(session: Session, shot: number): void {
    session.sitAt(new Recording(this.film, shot, this.playing.peek()));
  }

  follow({ session }: State): () => void {
    return effect(() => {
      if (!this.playing.value || session.phase.value !== "aiming" || this.atEnd) return;
      const timer = setTimeout(() => {
        const shot = this.shot.value++;
        this.receive(this.film.shots[shot] as RoomUpdate);
        this.receive(this.film.stills[shot + 1] as RoomUpdate);
      }, BREATH_MS);
      return () => clearTimeout(timer);
    });
  }
}
