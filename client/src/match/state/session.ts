/** How a match's events are shown, and the commands that every mode shares. */

import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { Layout } from "#messages/scene";
import { words } from "#words/match";
import { bearing } from "../../scene/frame";
import { type Announcement, Announcer } from "../../session/announcer";
import { askFirst } from "../../session/guard";
import { inTab } from "../../session/in-tab";
import type { Update } from "../../session/shown-table";
import { Aiming } from "./aiming";
import type { ShotAnimator } from "./animator";
import { POCKETS, type Presentation } from "./discipline";
import type { AnyTable, Place } from "./place";
import { type Settings, trajectoryIn } from "./settings";
import {
  type Declaration,
  GAME,
  type Played,
  type Position,
  quizOf,
  roomOf,
  type Stroke,
  type View,
} from "./types";
import { verdictOf } from "./verdict";

export class Session {
  readonly table: Signal<Place>;
  /** The table as far as it has been shown. The server may be some shots ahead. */
  readonly view = computed(() => this.table.value.view.value);
  /** Of the table that the balls lie on. It changes only with the size. */
  readonly layout = computed((): Layout => {
    void this.size.value;
    return this.view.peek().layout ?? this.table.peek().layout;
  });
  /** The last shot is being shown again. Whatever happens at the table ends that. */
  readonly watching = signal(false);
  readonly phase = computed(() => {
    if (this.rolling.value) return "rolling";
    if (this.swing.value || this.table.value.showing.value) return "striking";
    return this.watching.value ? "watching" : "aiming";
  });
  /** Two, so that a player's own verdict outlasts the reply to it. */
  readonly remarks = new Announcer(2);
  readonly lastShot = signal<(Pick<Played, "stroke" | "playback"> & { from: Position }) | null>(null);
  /** The latest event that has been shown. */
  readonly shown = signal<AnyTable["Event"] | null>(null);
  readonly aiming: Aiming;
  /** For the shot that is being lined up, whoever is at the table. */
  readonly declared = signal<Declaration>({});

  readonly mode = computed(() => {
    const view = this.view.value;
    return roomOf(view) ? "online" : quizOf(view) ? "quiz" : view.terms.mode;
  });
  readonly myTurn = computed(
    () => this.phase.value === "aiming" && this.view.value.shooter === this.table.value.you,
  );
  /** Trajectory and hints are for Practice and for play against the AI. */
  readonly aided = computed(() => this.view.value.aided);
  readonly showsTrajectory = computed(
    () => this.aided.value && trajectoryIn(this.settings, this.mode.value).value,
  );
  readonly system = computed(() =>
    this.mode.value === "practice" && this.settings.systemsOn.value ? this.settings.system.value : null,
  );
  /** It need not wait for the balls to stop: a player who sees the miss coming wants the shot back now. */
  readonly mayTakeBack = computed(
    () =>
      this.mode.value !== "online" &&
      !this.swing.value &&
      !this.watching.value &&
      this.table.value.latest.value.view.may_take_back,
  );
  /** The cue's real angle: the one chosen, or the least that clears the rail and the balls. */
  readonly elevation = computed(() =>
    Math.max(this.aiming.stroke.value.elevation, this.aiming.sight.value?.minimum_elevation ?? 0),
  );

  private readonly size = computed(() => JSON.stringify(this.view.value.size));
  private readonly rolling = signal(false);
  /** The player's own stroke, from SHOOT until the tip lands. It gives false if the shot is not played. */
  private readonly swing = signal<Promise<boolean> | null>(null);
  private hold: Promise<boolean> | null = null;
  private hearNext: (event: AnyTable["Event"]) => void = () => {};
  /** Shots up to this update have been taken back, and need not be seen. */
  private takenBack = 0;

  constructor(
    table: Place,
    readonly animator: ShotAnimator,
    private readonly settings: Settings,
    readonly presentation: Presentation,
  ) {
    this.table = signal(table);
    this.aiming = new Aiming(this.freshStroke(table.view.peek()), (aim, changes) =>
      this.table.peek().ask({
        type: "look",
        aim,
        changes,
        trajectory: this.showsTrajectory.peek(),
        system: this.system.peek(),
      }),
    );
    this.sitAt(table);
    effect(() => {
      // The pool controls ask for their own line.
      if (POCKETS || !this.myTurn.value) return;
      void [this.view.value, this.showsTrajectory.value, this.system.value];
      untracked(() => this.aiming.refresh());
    });
    effect(() => {
      if (!this.myTurn.value) return;
      const [{ id, latest }, stroke] = [this.table.value, this.aiming.stroke.value];
      settings.power.value = stroke.speed;
      linedUp(id).write(
        JSON.stringify({ turn: turnOf(latest.value.view), stroke, declared: this.declared.value }),
      );
    });
  }

  sitAt(table: Place): void {
    if (table !== this.table.peek()) this.table.peek().leave();
    this.animator.stop();
    this.hold = null;
    this.takenBack = 0;
    table.present({
      heard: (update) => this.hear(table, update),
      play: ({ event, number }) => (event.type === "played" ? this.perform(table, event, number) : undefined),
      shown: (update, before) => this.show(update, before),
    });
    const { view } = table.latest.peek();
    const kept: { turn: string; stroke: Stroke; declared?: Declaration } | null = JSON.parse(
      linedUp(table.id).read() ?? "null",
    );
    batch(() => {
      this.table.value = table;
      this.rolling.value = this.watching.value = false;
      this.swing.value = this.lastShot.value = this.shown.value = null;
      this.aiming.reset(kept?.turn === turnOf(view) ? kept.stroke : this.freshStroke(view));
      this.declared.value = (kept?.turn === turnOf(view) && kept.declared) || {};
      this.remarkAfresh(view);
      this.animator.balls.set(view.position.balls);
    });
  }

  /**
   * Makes SHOOT wait for something that is about to set the stroke, such as a hint.
   * If `ready` gives false, a shot that was waiting for it is called off.
   */
  holdShot(ready: Promise<boolean>): void {
    this.hold = ready;
    void ready.finally(() => {
      if (this.hold === ready) this.hold = null;
    });
  }

  shoot(): void {
    if (!this.myTurn.peek()) return;
    const table = this.table.peek();
    const held = this.hold ?? Promise.resolve(true);
    const isMine = (event: AnyTable["Event"]) => event.type === "played" && event.player === table.you;
    const command = held
      .then((ready) => (ready ? this.aiming.settle() : null))
      .then((stroke) => stroke && ({ type: "shoot", stroke, ...this.declared.peek() } as const));
    // The socket may tell what became of the shot before the request does.
    const played = Promise.race([
      table.send(command, { ledTo: isMine }),
      new Promise<AnyTable["Event"]>((hear) => (this.hearNext = hear)).then(isMine),
    ]);
    const swing = held.then(() => this.animator.strike(played, this.aiming.stroke.peek().speed));
    this.swing.value = swing;
    void swing.then((struck) => {
      if (!struck && this.swing.peek() === swing) this.swing.value = null;
    });
  }

  /** Resolves with whether the server took the command. If not, the player has been told why. */
  send(command: AnyTable["Command"]): Promise<boolean> {
    return this.table.peek().send(command);
  }

  async takeBack(): Promise<boolean> {
    const table = this.table.peek();
    if (!this.mayTakeBack.peek() || table.waiting.peek()) return false;
    const { ending, winner } = this.view.peek();
    const question = winner === null ? { ...words.reopenMatch, title: words.reopenDraw } : words.reopenMatch;
    if (ending && !(await askFirst(question))) return false;
    // The AI plays on meanwhile, and the take-back reaches past whatever it has done.
    return table.send(
      { type: "take_back" },
      {
        ledTo: ({ type }) => type === "took_back",
        despite: (event) => event.type === "played" && event.player !== table.you,
      },
    );
  }

  /** Says what has been done in place of all that was said before. */
  sayOnly(remark: Announcement): void {
    batch(() => {
      this.remarks.clear();
      this.remarks.say(remark);
    });
  }

  /** Resolves once all that has happened has been shown. */
  async handedOver(): Promise<void> {
    let stop = () => {};
    await new Promise<void>((done) => {
      stop = this.phase.subscribe((phase) => phase === "aiming" && done());
    });
    stop();
  }

  private hear(table: Place, { event, number }: Update<AnyTable>): void {
    this.watching.value = false;
    if (event.type !== "clock_restarted") this.hearNext(event);
    if (event.type !== "took_back") return;
    this.takenBack = number;
    table.dropQueued();
    this.animator.skip();
  }

  private async perform(table: Place, shot: Played, number: number): Promise<void> {
    const wanted = () => !table.left.aborted && number > this.takenBack;
    const own = await this.swing.peek();
    if (!own && wanted()) {
      const stroke = { ...shot.stroke, elevation: shot.elevation };
      this.declared.value = { place: shot.start?.balls[shot.cue_ball], call: shot.start?.call };
      await this.animator.lineUp(this.aiming.stroke.peek(), stroke, (step) => this.aiming.reset(step));
      if (wanted()) await this.animator.strike(Promise.resolve(true), stroke.speed);
    }
    if (table.left.aborted) return;
    batch(() => {
      this.swing.value = null;
      this.rolling.value = wanted();
      if (own) this.remarks.clear();
    });
    if (wanted()) await this.animator.roll(shot.playback, shot.stroke.speed);
  }

  private show({ event, view }: Update<AnyTable>, before: View): void {
    // A shot that was pressed before this is still played, so the stroke must stay just as it is.
    if (event.type === "clock_restarted") {
      this.shown.value = event;
      return;
    }
    const practice = view.terms.mode === "practice";
    let stroke = this.freshStroke(view);
    if (event.type === "played") {
      this.lastShot.value = { ...event, from: event.start ?? before.position };
      this.remarks.say(verdictOf(this.presentation, view, before.sheet.side, event.outcome, before));
    } else if (event.type === "took_back") {
      if (!practice) this.lastShot.value = null;
      this.sayOnly({ text: words.tookBack });
    } else if (
      event.type === "undid" ||
      event.type === "rematched" ||
      (event.type === "placed" && event.physics)
    ) {
      // A whole other position: the last shot may belong to other constants, and its verdict to other balls.
      this.lastShot.value = null;
      this.remarkAfresh(view);
    } else {
      if (practice) this.remarks.clear();
      if (keepsAim(event, before, view)) stroke = this.aiming.stroke.peek();
    }
    this.rolling.value = false;
    this.shown.value = event;
    this.declared.value = {};
    this.aiming.reset(stroke);
    this.animator.balls.set(view.position.balls);
  }

  private remarkAfresh(view: View): void {
    this.remarks.clear();
    if (view.last_shot)
      this.remarks.say(verdictOf(this.presentation, view, view.last_shot.side, view.last_shot.outcome));
  }

  /** The stroke that came with the position, or else centre ball at the last power, pointing at the last target. */
  private freshStroke(view: View): Stroke {
    const { balls, cue_ball } = view.position;
    const target = this.presentation.firstTarget?.(view) ?? view.targets.at(-1);
    const aim = bearing(balls[cue_ball] ?? [0, 0], balls[target ?? ""] ?? [0, 0]);
    return view.stroke ?? { aim, speed: this.settings.power.peek(), side: 0, follow: 0, elevation: 0 };
  }
}

const linedUp = (table: string) => inTab(`${GAME}.stroke.${table}`);

/** What a lined-up stroke is for. The number of the last event would also change when a room's clock restarts. */
const turnOf = ({ position, sheet, stroke }: View) => JSON.stringify([position, sheet, stroke]);

/** The aim stays while the cue ball does, unless it was mirrored. From the other break spot it would point past the red. */
function keepsAim(event: AnyTable["Event"], before: View, { position }: View): boolean {
  const turned = event.type === "placed" && (position.opening || event.stroke !== null);
  return position.cue_ball === before.position.cue_ball && !turned;
}
