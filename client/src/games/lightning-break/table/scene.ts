/** The table on the stage, kept in step with the game. */

import { computed, effect, untracked } from "@preact/signals";
import type { Played } from "#messages/lightning-break";
import type { Impact, Layout } from "#messages/scene";
import { holdFor } from "../../../cueing/hold";
import { ProjectionLine } from "../../../cueing/projection-line";
import { Balls } from "../../../scene/balls/balls";
import { Cue } from "../../../scene/cue/cue";
import { along, bearing, type Point } from "../../../scene/frame";
import { POOL_HALL } from "../../../scene/looks";
import { ShotPlayer } from "../../../scene/playback/player";
import type { Stage } from "../../../scene/stage";
import { addTable } from "../../../scene/table/table";
import type { ShotAnimator } from "../state/game";
import type { State } from "../state/state";
import { Camera } from "./camera";

/** Metres from a pocket to its popup. */
const BESIDE = 0.36;
/** The last popup is seen for this long before the end screen covers it. */
const WIN_DELAY_MS = 700;

export class TableScene implements ShotAnimator {
  private readonly balls: Balls;
  private readonly cue: Cue;
  private readonly camera: Camera;
  private player: ShotPlayer | null = null;

  constructor(
    stage: Stage,
    private readonly layout: Layout,
    room: HTMLElement,
    private readonly state: State,
  ) {
    const { game, stroke } = state;
    addTable(stage, layout, POOL_HALL);
    this.balls = new Balls(stage, layout, POOL_HALL);
    this.cue = new Cue(stage, layout.ball_radius);
    this.camera = new Camera(stage, layout, room);
    const line = new ProjectionLine(stage, layout, (cueing) => game.project(cueing));

    game.rack.subscribe((view) => {
      this.balls.set(view.balls);
      if (view.balls.cue) this.camera.snapTo(view.balls.cue);
      if (view.card.shots === 0) this.balls.straighten();
    });
    game.panel.subscribe((panel) => {
      if (this.player) this.player.rate = panel ? 0 : 1;
    });
    const aimedAt = computed(() => {
      const { balls, target } = game.rack.value;
      return { balls, targets: target ? [target] : [] };
    });
    effect(() => {
      const [view, cueing, power] = [aimedAt.value, stroke.cueing, stroke.power.value];
      if (game.mayAim.value && view.balls.cue) {
        this.cue.show(holdFor(layout, view.balls, cueing, power));
        untracked(() => line.show(view, cueing));
      } else line.hide();
    });
  }

  strike(played: Promise<boolean>): Promise<boolean> {
    return this.cue.strike(played);
  }

  async roll({ playback, call, stroke }: Played): Promise<void> {
    const { game, calls, feedback } = this.state;
    calls.fouls.clear();
    if (!game.panel.peek()) feedback.mixer.play("cue", stroke.speed);
    this.player = new ShotPlayer(this.balls, playback, {
      rate: game.panel.peek() ? 0 : 1,
      onImpact: (impact, seen) => {
        if (seen) feedback.impact(impact);
        if (impact.hit === "pocket") this.drop(impact, call, seen);
      },
      onTime: (t) => {
        this.camera.follow(playback, t);
        if (call.foul && t >= Math.min(call.foul.t, playback.duration)) calls.callFoul(call);
      },
    });
    const finished = await this.player.done;
    this.player = null;
    if (finished && call.win) await new Promise((done) => setTimeout(done, WIN_DELAY_MS));
  }

  cut(): void {
    this.player?.cancel();
  }

  private drop({ ball, x, y }: Impact, call: Played["call"], seen: boolean): void {
    const { game, calls } = this.state;
    calls.down.value = [...calls.down.peek(), ball];
    const pot = call.pots.find((legal) => legal.ball === ball);
    if (!pot || !seen) return;
    const pocket: Point = [x, y];
    const inward = bearing(pocket, [this.layout.length / 2, this.layout.width / 2]);
    calls.showPopup({
      pot,
      run: game.rack.peek().card.run + calls.down.peek().length,
      pocket,
      beside: along(pocket, inward, BESIDE),
    });
  }
}
