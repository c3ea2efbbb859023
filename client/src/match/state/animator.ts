/** Performs a shot on the table: lines the cue up, strikes, and rolls the balls out with their sounds. */

import { signal } from "@preact/signals";
import type { Mixer } from "../../audio/mixer";
import type { Balls } from "../../scene/balls/balls";
import { prefersStillness } from "../../scene/camera/rig";
import type { Cue } from "../../scene/cue/cue";
import { ease, mix, turnBetween } from "../../scene/frame";
import { ShotPlayer } from "../../scene/playback/player";
import { POWER } from "./limits";
import type { Playback, Stroke } from "./types";

const FAST = 4;
const TURN_SECONDS = 0.8;
/** The stroke stays on the controls this long before it is played, so that it can be read. */
const ADDRESS_SECONDS = 0.5;

export class ShotAnimator {
  readonly fast = signal(false);
  private player: ShotPlayer | null = null;
  private stopLiningUp = () => {};

  constructor(
    readonly balls: Balls,
    readonly cue: Cue,
    readonly mixer: Mixer,
  ) {
    this.fast.subscribe((fast) => {
      if (this.player) this.player.rate = fast ? FAST : 1;
    });
  }

  /** Turns from one stroke to another, as somebody else at the table would. */
  lineUp(from: Stroke, to: Stroke, show: (stroke: Stroke) => void): Promise<void> {
    const turning = prefersStillness() || from.aim === to.aim ? 0 : TURN_SECONDS;
    return new Promise((done) => {
      const stop = this.balls.stage.animate((elapsed) => {
        show(elapsed < turning ? between(from, to, ease(elapsed / turning)) : to);
        if (elapsed >= turning + ADDRESS_SECONDS) done();
        return elapsed < turning + ADDRESS_SECONDS;
      });
      this.stopLiningUp = () => {
        stop();
        done();
      };
    });
  }

  /** Draws back, and goes through the ball if `played` gives true. Resolves with that. */
  strike(played: Promise<boolean>, speed: number): Promise<boolean> {
    return this.cue.strike(played, { draw: mix(0.04, 0.22, speed / POWER.most) });
  }

  async roll(playback: Playback, speed: number): Promise<void> {
    this.mixer.play("cue", speed);
    this.fast.value = false;
    const player = new ShotPlayer(this.balls, playback, {
      onImpact: (impact, seen) => seen && this.mixer.impact(impact),
    });
    this.player = player;
    await player.done;
    if (this.player === player) this.player = null;
  }

  skip(): void {
    this.stopLiningUp();
    this.player?.skip();
  }

  stop(): void {
    this.stopLiningUp();
    this.player?.cancel();
  }
}

function between(from: Stroke, to: Stroke, share: number): Stroke {
  const part = (key: keyof Stroke) => mix(from[key], to[key], share);
  return {
    aim: from.aim + share * turnBetween(from.aim, to.aim),
    speed: part("speed"),
    side: part("side"),
    follow: part("follow"),
    elevation: part("elevation"),
  };
}
