/** The hint for the position on the table: asking for it, and which of its ways is shown. */

import { batch, effect, signal, untracked } from "@preact/signals";
import { type Hint, type HintRequest, MOST_OPTIONS, type Way } from "#messages/coach";
import { words } from "#words/coach";
import { abortable, consult } from "../state/consult";
import { featureState, type State } from "../state/state";
import type { Stroke } from "../state/types";

type Wanted = Partial<Pick<HintRequest, "top" | "first" | "family" | "elevation">>;
/** Where a way was found. Ways may change places when the average does. */
type Source = { wanted: Wanted; index: number };

/** The card holds this many ways. */
const OFFERED = 3;

class HintState {
  readonly ways = signal<Way[]>([]);
  readonly shown = signal<Way | null>(null);
  readonly searching = signal(false);
  /** The way that was shown when a new average took the hint away. It is found again once no dialog is open. */
  private readonly outdated = signal<Way | null>(null);
  private readonly sources = new WeakMap<Way, Source>();
  /** The way whose stroke is about to be replaced by the one for a new average. */
  private renewing: Way | null = null;
  private giveUp = () => {};

  constructor(private readonly state: State) {
    const { session, settings } = state;
    // A hint is for one position and one average, until the stroke is played.
    effect(() => {
      void session.view.value;
      untracked(this.forget);
    });
    effect(() => {
      void settings.average.value;
      const picked = this.outdated.peek() ?? this.renewing ?? this.shown.peek();
      untracked(this.forget);
      this.outdated.value = picked;
    });
    effect(() => {
      const picked = this.outdated.value;
      if (picked && !state.dialog.value) untracked(() => this.start(picked));
    });
    effect(() => {
      if (["rolling", "watching"].includes(session.phase.value)) untracked(this.forget);
    });
  }

  readonly forget = (): void => {
    this.giveUp();
    batch(() => {
      this.ways.value = [];
      this.shown.value = null;
      this.searching.value = false;
      this.outdated.value = this.renewing = null;
    });
  };

  async ask(asked: Wanted, signal: AbortSignal): Promise<Hint | null> {
    const { session, settings } = this.state;
    const wanted = { elevation: session.aiming.stroke.peek().elevation, ...asked };
    const hint = await consult<Hint>(
      session,
      "hint",
      { average: settings.average.peek(), ...wanted },
      signal,
    );
    for (const [index, way] of hint?.ways.entries() ?? []) this.sources.set(way, { wanted, index });
    return hint;
  }

  readonly search = (): void => this.start(null);

  /** Sets the way's stroke up. */
  take(way: Way): void {
    batch(() => {
      this.show(way);
      this.state.session.aiming.set(way.stroke);
    });
  }

  /** A way from the longer list takes the last place among those on the card. */
  private show(way: Way): void {
    const ways = this.ways.peek();
    const known = ways.find(({ stroke }) => stroke.aim === way.stroke.aim);
    if (!known) this.ways.value = [...ways.slice(0, OFFERED - 1), way];
    this.shown.value = known ?? way;
    this.outdated.value = null;
  }

  private start(picked: Way | null): void {
    this.forget();
    this.searching.value = true;
    this.renewing = picked;
    this.giveUp = abortable((signal) => this.state.session.holdShot(this.find(picked, signal)));
  }

  private async find(picked: Way | null, signal: AbortSignal): Promise<boolean> {
    const { aiming } = this.state.session;
    const { wanted = {}, index = 0 } = (picked && this.sources.get(picked)) ?? {};
    const hint = await this.ask(picked ? { elevation: wanted.elevation } : {}, signal);
    const elsewhere = wanted.first || wanted.family || index >= OFFERED;
    const list = hint && elsewhere ? await this.ask({ ...wanted, top: MOST_OPTIONS }, signal) : hint;
    if (signal.aborted) return false;
    this.searching.value = false;
    this.renewing = null;
    if (!hint || !list) return false;
    const way =
      list.ways.find((each) => picked && isSameWay(each, picked)) ?? list.ways[index] ?? list.ways[0];
    if (!way) {
      const text = hint.elevation > 0 ? words.noShotAt({ degrees: hint.elevation }) : words.noShot;
      this.state.session.sayOnly({ text, tone: "foul" });
      return false;
    }
    batch(() => {
      this.ways.value = hint.ways;
      // A stroke that the player has adjusted is their own, and stays.
      if (picked && !isStrokeOf(picked, aiming.stroke.peek())) this.show(way);
      else this.take(way);
    });
    return true;
  }
}

const isSameWay = (one: Way, other: Way) =>
  one.family === other.family && one.first === other.first && one.cut?.side === other.cut?.side;

export function isStrokeOf(way: Way, stroke: Stroke): boolean {
  return (Object.keys(stroke) as (keyof Stroke)[]).every((part) => way.stroke[part] === stroke[part]);
}

export const hintOf = featureState((state) => new HintState(state));
