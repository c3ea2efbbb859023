/** The stroke that is being lined up: its aim, how far the cue is drawn back, and the spot that it will strike. */

import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { words } from "#words/cueing";
import { clamp } from "../scene/frame";
import { toast, toasts } from "../session/toast";
import { type Tip, withinReach } from "../ui/tip";

/** Letting go with less than this cancels the shot. */
export const LEAST_POWER = 0.03;
/** The projection line supposes this power until the cue is drawn back. */
const USUAL_POWER = 0.5;
/** A click is shorter than this, and draws the cue back by nothing. */
const CLICK_MS = 250;
const CHARGE_MS = 1800;
export const CENTRE: Tip = { side: 0, follow: 0 };

export interface Cueing extends Tip {
  aim: number;
  /** From 0 to 1. */
  power: number;
}

/** What the controls need of the game that they are in. */
export interface CuedGame {
  mayAim: ReadonlySignal<boolean>;
  tipLimit(): number;
  shoot(cueing: Cueing): void;
}

export class StrokeInput {
  readonly aim = signal(0);
  readonly power = signal(0);
  readonly tip = signal(CENTRE);
  /** The player has begun to aim or draw since the page was opened. */
  readonly touched = signal(false);
  private charge: { began: number; frame: number } | null = null;

  /** `onChange` is called whenever the player changes the stroke. */
  constructor(
    readonly game: CuedGame,
    private readonly onChange: () => void,
  ) {
    game.mayAim.subscribe((may) => may || this.cancel());
  }

  get cueing(): Cueing {
    const power = this.power.value < LEAST_POWER ? USUAL_POWER : this.power.value;
    return { aim: this.aim.value, power, ...this.tip.value };
  }

  get charging(): boolean {
    return this.charge !== null;
  }

  aimAt(degrees: number): void {
    this.change(() => (this.aim.value = ((degrees % 360) + 360) % 360));
  }

  turn(degrees: number): void {
    this.aimAt(this.aim.peek() + degrees);
  }

  moveTip(tip: Tip): void {
    this.change(() => (this.tip.value = withinReach(tip, this.game.tipLimit())));
  }

  draw(power: number): void {
    this.change(() => {
      this.power.value = clamp(power, 0, 1);
      this.touched.value = true;
    });
  }

  /** Draws the cue back by itself while a button or key is held. */
  startCharging({ timeStamp: began }: Event): void {
    if (!this.game.mayAim.peek() || this.charging) return;
    const step = () => {
      this.draw((performance.now() - began - CLICK_MS) / CHARGE_MS);
      this.charge = { began, frame: requestAnimationFrame(step) };
    };
    step();
  }

  /** A click is told by the events' own times, so that a slow frame cannot make a shot of it. */
  endCharging({ timeStamp }: Event): void {
    if (!this.charge) return;
    if (timeStamp - this.charge.began < CLICK_MS) this.power.value = 0;
    if (this.power.peek() < LEAST_POWER) toast({ text: words.holdLonger, tone: "plain" });
    this.release();
  }

  release(): void {
    batch(() => {
      if (this.power.peek() >= LEAST_POWER) {
        toasts.clear();
        this.game.shoot(this.cueing);
      }
      this.cancel();
    });
  }

  cancel(): void {
    if (this.charge) cancelAnimationFrame(this.charge.frame);
    this.charge = null;
    this.power.value = 0;
  }

  private change(apply: () => void): void {
    if (!this.game.mayAim.peek()) return;
    apply();
    this.onChange();
  }
}
