import { signal } from "@preact/signals";

const TICK_MS = 100;

/** Carries the server's last reading of the clock forward. */
export class Stopwatch {
  readonly seconds = signal(0);
  private reading = 0;
  private readAt = 0;
  private limit = 0;
  private held = false;
  private timer: number | undefined;

  /** It runs on from `reading` as far as `limit`. */
  set(reading: number, limit: number): void {
    this.reading = reading;
    this.readAt = performance.now();
    this.limit = limit;
    clearInterval(this.timer);
    this.timer = this.held || reading >= limit ? undefined : setInterval(() => this.tick(), TICK_MS);
    this.seconds.value = reading;
  }

  hold(held: boolean): void {
    if (held === this.held) return;
    const reading = this.read();
    this.held = held;
    this.set(reading, this.limit);
  }

  /** At that moment of `performance.now()`, but never less than it was last set to. */
  read(at = performance.now()): number {
    return Math.min(this.limit, this.reading + (this.held ? 0 : Math.max(0, at - this.readAt) / 1000));
  }

  private tick(): void {
    this.seconds.value = this.read();
    if (this.read() >= this.limit) clearInterval(this.timer);
  }
}
