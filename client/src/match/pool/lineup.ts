/** The shot that is being lined up: it joins the pull controls to the session, and settles the place and the call. */

import { batch, computed, effect, signal } from "@preact/signals";
import type { Projection } from "#messages/match";
import type { Call, PoolWay } from "#messages/pool-coach";
import { type Cueing, LEAST_POWER, StrokeInput } from "../../cueing/stroke";
import { distance, MAX_TIPS, mix } from "../../scene/frame";
import { tellRefusal } from "../../session/attempt";
import { POWER } from "../state/limits";
import type { Session } from "../state/session";
import { featureState, type State } from "../state/state";
import type { Declaration, Stroke } from "../state/types";

/** A pull that ends this near to the slider's mark plays the marked speed. */
const NEAR_MARK = 0.03;
/** With more legal balls than a group has, rings round them would say nothing. */
const MOST_RINGS = 7;

/** Most shots are soft, so the slider gives them most of its length. */
const speedAt = (power: number) =>
  Number(mix(POWER.least, POWER.most, 0.25 * power + 0.75 * power ** 4).toFixed(3));

export function powerFor(speed: number): number {
  let percent = 100 * LEAST_POWER;
  while (percent < 100 && speedAt((percent + 0.5) / 100) < speed) percent++;
  return percent / 100;
}

export class Lineup {
  readonly input: StrokeInput;
  /** A ball is being dragged, so the cue does not turn. */
  readonly carrying = signal(false);
  readonly hint = signal<PoolWay | null>(null);
  /** The speed of a hint, a shared shot or a shot that was taken back. */
  readonly marked = computed(() => (this.hint.value ?? this.session.view.value).stroke?.speed);
  /** How far the cue was drawn back for the shot that is on its way. */
  readonly pulled = signal(0);
  /** The balls as they are shown, with the cue ball where it has been put. */
  readonly table = computed(() => {
    const [{ position, targets }, { place, push_out }] = [
      this.session.view.value,
      this.session.declared.value,
    ];
    const balls = this.state.carried.value ?? { ...position.balls, ...(place && { cue: place }) };
    return { balls, targets: push_out || targets.length > MOST_RINGS ? [] : targets };
  });
  /** The call that the player's shot would be played with. */
  readonly call = computed((): Call | null => {
    const [{ allowed, targets }, { call, safety }] = [this.session.view.value, this.session.declared.value];
    const aimed = this.aimed.value;
    // On an open table, the last ball is no target until it is called.
    if (safety || !aimed || (!allowed.must_call && targets.includes(aimed.ball))) return null;
    return call && (this.chosenFor.value ?? aimed.ball) === aimed.ball ? call : aimed;
  });

  private readonly session: Session;
  private readonly aimed = signal<Call | null>(null);
  /** The ball that was aimed at when the player chose a call. The choice holds only for that ball. */
  private readonly chosenFor = signal<string | null>(null);
  private asking: Promise<unknown> = Promise.resolve();

  constructor(private readonly state: State) {
    const { session } = state;
    this.session = session;
    this.input = new StrokeInput(
      {
        mayAim: computed(() => session.myTurn.value && !this.carrying.value),
        tipLimit: () => MAX_TIPS,
        shoot: ({ power }) => {
          this.pulled.value = power;
          this.shoot(this.stroke);
        },
      },
      () => session.aiming.reset(this.stroke),
    );
    effect(() => {
      const { aim, side, follow } = session.aiming.stroke.value;
      const tip = this.input.tip.peek();
      this.input.aim.value = aim;
      if (tip.side !== side || tip.follow !== follow) this.input.tip.value = { side, follow };
    });
    session.view.subscribe(() => {
      this.hint.value = this.aimed.value = this.chosenFor.value = null;
      this.pulled.value = 0;
    });
  }

  /** As it is on the controls. */
  private get stroke(): Stroke {
    const { power, ...rest }: Cueing = this.input.cueing;
    const marked = this.marked.peek();
    const idle = this.input.power.peek() < LEAST_POWER;
    const speed =
      marked && (idle || Math.abs(power - powerFor(marked)) <= NEAR_MARK) ? marked : speedAt(power);
    return { ...rest, speed, elevation: 0 };
  }

  declare(change: Declaration): void {
    this.session.declared.value = { ...this.session.declared.peek(), ...change };
  }

  choose(call: Call | null): void {
    batch(() => {
      this.chosenFor.value = this.aimed.peek()?.ball ?? null;
      this.declare({ call });
    });
  }

  /** Puts a hint's shot on the controls. Resolves with whether that worked. */
  async take(way: PoolWay): Promise<boolean> {
    const { view, aiming, declared } = this.session;
    const before = view.peek();
    batch(() => {
      this.hint.value = way;
      declared.value = { place: way.place, safety: before.allowed.must_call && !way.call };
      aiming.reset(way.stroke);
    });
    if (!(await this.project(way.stroke).catch(tellRefusal)) || view.peek() !== before) return false;
    this.choose(way.call);
    return true;
  }

  shoot(stroke: Stroke): void {
    const { session } = this;
    session.aiming.reset(stroke);
    if (session.declared.peek().place || session.view.peek().allowed.calls.length > 0) {
      // The place and the call must be those of this very stroke, and the line may trail it.
      const settled = this.project(stroke).then(() => this.choose(this.call.peek()));
      session.holdShot(
        settled.then(
          () => true,
          (error) => Boolean(tellRefusal(error)),
        ),
      );
    }
    session.shoot();
  }

  /** Asks for the line, one question at a time. The answer also gives the nearest free place and the aimed call. */
  project(stroke = this.stroke): Promise<Projection> {
    const { table, view, declared } = this.session;
    const asked = this.asking.then(async () => {
      const [before, { place, push_out }] = [view.peek(), declared.peek()];
      const sight = await table.peek().ask({
        type: "look",
        aim: { stroke, chosen: null },
        changes: [],
        trajectory: false,
        system: null,
        place,
        push_out,
      });
      const line = sight.projection as Projection;
      if (view.peek() !== before) return line;
      this.aimed.value = sight.call ?? null;
      const stands = place && place === declared.peek().place && !this.carrying.peek();
      if (stands && sight.place && distance(place, sight.place) > 0) this.declare({ place: sight.place });
      const claims = line.warning === "wrong_ball" && line.hit === this.call.peek()?.ball;
      return claims ? { ...line, warning: null } : line;
    });
    this.asking = asked.catch(() => {});
    return asked;
  }
}

export const lineupOf = featureState((state) => new Lineup(state));

/** Whether the table is shown with its length up the screen. */
export function isUpright({ insets, session }: State): boolean {
  const [{ top, right, bottom, left }, size] = [insets.value, session.animator.balls.stage.size.value];
  return size.width - left - right < size.height - top - bottom;
}
