/** All that the page knows. It is made once, and passed to whatever draws or takes input. */

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { words } from "#words/match";
import type { Positions } from "../../scene/balls/balls";
import type { Insets } from "../../scene/camera/pose";
import { attempt } from "../../session/attempt";
import { askFirst } from "../../session/guard";
import type { FeatureOf, Features, LazyFeatureOf } from "./features";
import { Navigation } from "./navigation";
import type { Session } from "./session";
import type { Settings } from "./settings";
import type { OwnTables } from "./tables";
import type { Mode } from "./types";

export type Feature = FeatureOf<State>;
export type LazyFeature = LazyFeatureOf<State>;

export class State {
  readonly navigation: Navigation;
  /** The dialog that is open, and what it is to show first. */
  readonly dialog = signal<{ name: string; topic?: string } | null>(null);
  /** The edges of the screen that the controls take. */
  readonly insets = signal<Required<Insets>>({ top: 0, right: 0, bottom: 0, left: 0 });
  /** The player has opened the phone's panel for tip, elevation and thickness. */
  readonly cuePanel = signal(false);
  readonly orbit = signal({ heading: 62, tilt: 40, zoom: 1 });
  /** Where the balls are while one of them is being dragged. */
  readonly carried = signal<Positions | null>(null);

  constructor(
    readonly session: Session,
    readonly settings: Settings,
    /** The layout is the one for phones and other touch screens. */
    readonly compact: ReadonlySignal<boolean>,
    readonly tables: OwnTables,
    readonly features: Features<State>,
  ) {
    this.navigation = new Navigation(session, {
      tableAt: async (address) => (await features.tableAt(address)) ?? tables.at(address),
      mayLeave: async () => {
        const question = features.first((feature) => feature.leaveWarning?.(this));
        return !question || askFirst(question);
      },
      moved: this.closeDialog,
    });
    effect(() => {
      if (this.dialog.value) void features.loadForDialog(this.dialog.value.name);
    });
  }

  readonly openDialog = (name: string, topic?: string): void => {
    this.dialog.value = { name, topic };
  };

  readonly closeDialog = (): void => {
    this.dialog.value = null;
  };

  /** Goes to a new table of that mode, on the terms of Setup. `adopt` changes those, once the player has agreed to go. */
  async startOver(mode: Mode, adopt?: () => void): Promise<boolean> {
    const underWay = mode !== "practice" && (await attempt(() => this.tables.hasMatchUnderWay(mode)));
    if (underWay === null || (underWay && !(await askFirst(words.leaveMatch)))) return false;
    return this.navigation.enter(() => {
      adopt?.();
      return this.tables.open(mode);
    });
  }
}

/** State that one feature keeps to itself. The function returned gives it, made on first use. */
export function featureState<T extends object>(create: (state: State) => T): (state: State) => T {
  const made = new WeakMap<State, T>();
  return (state) => {
    if (!made.has(state)) made.set(state, create(state));
    return made.get(state) as T;
  };
}
