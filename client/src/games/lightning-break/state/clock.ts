/** Shows the server's clock for one rack, and pauses it for exactly as long as the table is covered. */

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Messages, View } from "#messages/lightning-break";
import { remembered } from "../../../browser/remembered";
import type { Update } from "../../../session/shown-table";
import type { TableSession } from "../../../session/table-session";
import { GAME } from "./kept";
import { Stopwatch } from "./stopwatch";

/** A page that crashes sends no pause. The next page to open its rack pauses it at this reading. */
const lastShown = remembered(`${GAME}.clock`, { table: "", seconds: 0 });

export class RackClock {
  readonly stopwatch = new Stopwatch();
  /** No shot can be played, since the rack is paused or is about to be. */
  readonly paused = computed(() => this.unsentPause.value !== null || this.table.latest.value.view.paused);

  /** The reading at which the table was covered, until the server has it. */
  private readonly unsentPause = signal<number | null>(null);
  private unsentResume = false;
  private sending = false;
  private covered = false;

  /** `cover` is called when the rack turns out to be paused, or a pause or its end has failed. */
  constructor(
    private readonly table: TableSession<Messages>,
    private readonly cover: () => void,
  ) {
    const { view } = table.latest.peek();
    const kept = lastShown.peek();
    const leftRunning = isRunning(view) && kept.table === table.id;
    this.show(leftRunning ? Math.max(view.clock, kept.seconds) : view.clock, view);
  }

  /** Follows `covered` until the page leaves the table. */
  start(covered: ReadonlySignal<boolean>): void {
    const { table, stopwatch } = this;
    const stops = [
      covered.subscribe((value) => this.setCovered(value)),
      stopwatch.seconds.subscribe((seconds) => (lastShown.value = { table: table.id, seconds })),
      effect(() => {
        const winningShotWaits = covered.value && table.latest.value.view.card.win !== null;
        stopwatch.hold(this.unsentPause.value !== null || winningShotWaits);
      }),
      () => stopwatch.hold(true),
    ];
    for (const stop of stops) table.left.addEventListener("abort", stop);
  }

  hear({ event, view }: Update<Messages>): void {
    this.show(event.type === "played" ? event.clock : view.clock, view);
    // Another tab or device has paused the rack.
    if (view.paused && !this.sending) this.cover();
  }

  /** The playing time to charge. If the connection has gone silent, it is the time when the server was last heard. */
  charged(): number {
    return this.stopwatch.read(this.table.socket.silentSince ?? undefined);
  }

  private show(reading: number, view: View): void {
    this.table.socket.timed = isRunning(view);
    this.stopwatch.set(reading, isRunning(view) ? Number.POSITIVE_INFINITY : view.clock);
  }

  private setCovered(covered: boolean): void {
    if (covered === this.covered) return;
    this.covered = covered;
    const { view } = this.table.latest.peek();
    // A command that is still out may start the clock.
    const mayRun = isRunning(view) || this.table.waiting.peek();
    if (covered && mayRun && this.unsentPause.peek() === null) {
      const reading = this.charged();
      this.show(reading, view);
      this.unsentPause.value = reading;
    }
    this.unsentResume = !covered && (mayRun || view.paused);
    if (!this.sending) void this.sendUnsent();
  }

  /** A pause that has failed is sent again before the resume, or the covered time would be charged. */
  private async sendUnsent(): Promise<void> {
    this.sending = true;
    let sent = true;
    while (sent && (this.unsentPause.peek() !== null || this.unsentResume)) {
      const clock = this.unsentPause.peek();
      if (clock === null) this.unsentResume = false;
      sent = await this.table.send(clock === null ? { type: "resume" } : { type: "pause", clock }, {
        anyTime: true,
      });
      if (sent && clock !== null) this.unsentPause.value = null;
    }
    this.sending = false;
    if (!sent && !this.table.left.aborted) this.cover();
  }
}

const isRunning = (view: View) => view.under_way && !view.paused;
