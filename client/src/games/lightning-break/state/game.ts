/** The page's side of a rack: what is shown of it, and what is sent to the server. */

import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Career, Cueing, Messages, Played, Projection, View } from "#messages/lightning-break";
import type { Snapshot } from "#messages/table";
import { words } from "#words/lightning-break";
import { request } from "../../../net/request";
import { attempt } from "../../../session/attempt";
import { askFirst } from "../../../session/guard";
import { TableSession } from "../../../session/table-session";
import { openTable, resumeTable } from "../../../session/tables";
import { RackClock } from "./clock";
import { GAME, keptInTab } from "./kept";

/** Each of these covers the table and stops the clock. Under `question` the guard shows the dialog. */
export type Panel = "help" | "records" | "device" | "paused" | "question";

export interface ShotAnimator {
  /** Resolves as the tip lands, or once the cue is back at the ball if the shot was not `played`. */
  strike(played: Promise<boolean>): Promise<boolean>;
  roll(shot: Played): Promise<void>;
  /** Ends the shot that is rolling. */
  cut(): void;
}

interface Seat {
  table: TableSession<Messages>;
  clock: RackClock;
  /** As it was when the rack began. */
  careerBefore: Career;
}

const keptCareer = keptInTab<Career>("career");
const fetchCareer = () => request<Career>(`/api/games/${GAME}/career`);

/** The player's unfinished rack, or a new one. A won rack is opened only by the tab that it was won in. */
export async function loadGame(): Promise<[Snapshot, Career]> {
  const [snapshot, career] = await Promise.all([resumeTable(GAME), fetchCareer()]);
  const wonElsewhere = (snapshot.view as View).card.win && !keptCareer.read(snapshot.table);
  return [wonElsewhere ? await openTable(GAME) : snapshot, career];
}

export class Game {
  readonly seat: Signal<Seat>;
  /** The rack as it was when the balls last stood still. A pause leaves it as it is. */
  readonly rack: Signal<View>;
  readonly career: Signal<Career>;
  readonly panel = signal<Panel | null>(null);
  readonly covered = computed(() => this.panel.value !== null);
  /** The playing time, without the penalties. */
  readonly seconds = computed(() => this.seat.value.clock.stopwatch.seconds.value);
  readonly rolling = computed(() => this.striking.value || this.seat.value.table.showing.value);
  readonly inPlay = computed(() => this.rolling.value || this.rack.value.under_way);
  readonly mayAim = computed(() => {
    const busy = this.rolling.value || this.racking.value;
    return !busy && !this.covered.value && !this.seat.value.clock.paused.value && !!this.rack.value.target;
  });
  animator: ShotAnimator | null = null;

  private readonly striking = signal(false);
  private readonly racking = signal(false);
  private swing = Promise.resolve(false);
  private hearShot = () => {};

  constructor(snapshot: Snapshot, career: Career) {
    this.career = signal(career);
    this.rack = signal(snapshot.view as View);
    this.seat = signal(this.sitAt(snapshot));
    this.pause();
    this.seat.peek().clock.start(this.covered);
  }

  /** The present rack stays until the new one has come, so a failure loses nothing. */
  async newRack(): Promise<void> {
    if (this.racking.peek() || (this.inPlay.peek() && !(await this.askToGiveUp()))) return;
    this.racking.value = true;
    const [snapshot] = await Promise.all([attempt(() => openTable(GAME)), this.refreshCareer()]);
    if (snapshot) {
      this.seat.peek().table.leave();
      this.animator?.cut();
      await this.swing;
    }
    batch(() => {
      this.racking.value = false;
      if (!snapshot) return;
      this.seat.value = this.sitAt(snapshot);
      this.rack.value = snapshot.view as View;
      this.panel.value = null;
      this.seat.peek().clock.start(this.covered);
    });
  }

  shoot(cueing: Cueing): void {
    if (!this.animator || !this.mayAim.peek()) return;
    const { table, clock } = this.seat.peek();
    const sent = table.send(
      { type: "shoot", cueing, clock: clock.charged() },
      { ledTo: ({ type }) => type === "played" },
    );
    // The socket may bring the shot before the request is answered.
    const heard = new Promise<boolean>((resolve) => (this.hearShot = () => resolve(true)));
    this.swing = this.animator
      .strike(Promise.race([sent, heard]))
      .finally(() => (this.striking.value = false));
    this.striking.value = true;
  }

  project(cueing: Cueing): Promise<Projection> {
    return this.seat.peek().table.ask(cueing);
  }

  /** Opens a panel, or with null goes back to the table. */
  open(panel: Panel | null): void {
    this.panel.value = panel;
    if (panel === "records") void this.refreshCareer();
  }

  /** Covers the table, if a rack is in play. */
  pause(): void {
    if (this.inPlay.peek()) this.panel.value ??= "paused";
  }

  private async askToGiveUp(): Promise<boolean> {
    this.open("question");
    const confirmed = await askFirst(words.giveUp);
    this.open(confirmed ? "paused" : null);
    return confirmed;
  }

  private async refreshCareer(): Promise<void> {
    this.career.value = (await attempt(fetchCareer)) ?? this.career.peek();
  }

  private sitAt(snapshot: Snapshot): Seat {
    const table = new TableSession<Messages>(snapshot);
    const clock = new RackClock(table, () => this.pause());
    table.present({
      heard: (update) => {
        clock.hear(update);
        if (update.event.type !== "played") return;
        this.hearShot();
        // Only another tab can shoot while this one is still showing a shot.
        this.animator?.cut();
      },
      play: ({ event }) => (event.type === "played" ? this.roll(event, table.left) : undefined),
      shown: ({ view }, before) => {
        if (view.card.shots !== before.card.shots) this.rack.value = view;
      },
    });
    const careerBefore = keptCareer.read(table.id) ?? this.career.peek();
    keptCareer.write(table.id, careerBefore);
    return { table, clock, careerBefore };
  }

  private async roll(shot: Played, left: AbortSignal): Promise<void> {
    await this.swing;
    if (!left.aborted) await this.animator?.roll(shot);
    if (shot.call.win && !left.aborted) await this.refreshCareer();
  }
}
