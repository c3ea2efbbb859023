/** How a mode plugs into the page. The layers below know a feature only through this interface. */

import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Way } from "#messages/coach";
import { request } from "../../net/request";
import { report } from "../../net/status";
import type { Question } from "../../session/guard";
import type { Place } from "./place";
import type { Address, Side } from "./types";

/** The places in the layout that features fill, each with the props that it passes. */
export interface Slots {
  /** A side's name on the scoreboard of a room. */
  names: { side: Side };
  /** The end of the scoreboard. */
  scoreboard: object;
  /** Text after the verdict. */
  prompt: object;
  /** Buttons after the verdict. */
  offers: object;
  /** The button that shows the last shot again. */
  again: object;
  /** A panel to the left of the table. */
  panel: object;
  /** The top of the Practice panel. */
  drill: object;
  /** The button that shows and hides that panel. */
  panelButton: object;
  /** A strip under the table. */
  advice: object;
  /** What the coach says under a way's stroke. */
  reasons: { way: Way };
  /** Buttons on the aim bar. */
  aids: object;
  /** The end of the aim bar; on a phone, under SHOOT. */
  tools: object;
  /** Anything that places itself over the table. */
  overlay: object;
  /** Buttons in the phone's menu. */
  menu: object;
  /** Buttons on the end screen of a match off line. */
  result: object;
  /** The foot of the end screen of a match in a room. */
  roomResult: object;
}

export interface FeatureOf<State> {
  /** They are rendered in every mode, so each returns null where it does not apply. */
  slots?: { [Name in keyof Slots]?: FunctionComponent<Slots[Name]> };
  dialogs?: Record<string, FunctionComponent>;
  /** Runs once, when both the feature and the page's first table are there. */
  start?(state: State): void;
  /** The feature's own table that the address names, if it names one. */
  tableAt?(address: Address): Promise<Place> | null;
  /** What to ask before the player leaves the present table, if that would cost them something. */
  leaveWarning?(state: State): Question | null;
}

/** A feature that is fetched when one of its dialogs opens, or the address has one of its keys. */
export interface LazyFeatureOf<State> {
  dialogs: readonly string[];
  addressKeys?: readonly string[];
  /** Whether it has work to go on with at any table. */
  busy?(): boolean;
  load(): Promise<{ default: FeatureOf<State> }>;
}

export class Features<State> {
  readonly loaded = signal<readonly FeatureOf<State>[]>([]);

  constructor(
    eager: readonly FeatureOf<State>[],
    private readonly lazy: readonly LazyFeatureOf<State>[],
  ) {
    this.loaded.value = eager;
  }

  loadForDialog(name: string): Promise<void> {
    return this.load(({ dialogs }) => dialogs.includes(name));
  }

  async tableAt(address: Address): Promise<Place | null> {
    await this.load(({ addressKeys = [], busy }) => busy?.() || addressKeys.some((key) => key in address));
    return this.first((feature) => feature.tableAt?.(address));
  }

  first<T>(pick: (feature: FeatureOf<State>) => T | null | undefined): T | null {
    return this.loaded.value.reduce<T | null>((found, feature) => found ?? pick(feature) ?? null, null);
  }

  private async load(wanted: (feature: LazyFeatureOf<State>) => boolean): Promise<void> {
    for (const { load } of this.lazy.filter(wanted)) {
      // The request waits for a server that is away, and says so meanwhile.
      const again = () => request("/healthz").then(load);
      const feature = (
        await load()
          .catch(again)
          .catch(() => null)
      )?.default;
      // The file is gone if the server has been upgraded since this page was loaded.
      if (!feature) report("outdated");
      else if (!this.loaded.peek().includes(feature)) this.loaded.value = [...this.loaded.peek(), feature];
    }
  }
}
