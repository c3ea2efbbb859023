/** The referee's calls, as far as the shot has been shown. */

import { batch, effect, signal, untracked } from "@preact/signals";
import type { Call, Pot, View } from "#messages/lightning-break";
import type { Point } from "../../../scene/frame";
import { type Announcement, Announcer } from "../../../session/announcer";
import { foulText } from "../phrases";
import type { Game } from "./game";

const POPUP_MS = 1900;

export interface Popup {
  pot: Pot;
  /** Balls sunk in a row, with this one. */
  run: number;
  /** On the table: the pocket, and a place on the cloth beside it. */
  pocket: Point;
  beside: Point;
}

export class Calls {
  /** Balls that have dropped since the table last stood still. */
  readonly down = signal<readonly string[]>([]);
  /** Penalty seconds that the shown rack does not hold yet. */
  readonly penalty = signal(0);
  readonly fouls = new Announcer<Announcement & { seconds: number }>();
  readonly popups = signal<readonly Popup[]>([]);

  constructor(game: Game) {
    game.rack.subscribe(({ card }) => {
      this.down.value = [];
      this.penalty.value = 0;
      if (card.shots === 0) this.popups.value = [];
    });
    // A foul is said again at rest, so that its reading time counts from when the player is free to read.
    let announced: View | undefined;
    effect(() => {
      if (game.covered.value || announced === game.rack.value) return;
      announced = game.rack.value;
      untracked(() => this.announce(game.rack.value.last_call, true));
    });
  }

  callFoul(call: Call): void {
    if (this.penalty.peek() > 0) return;
    this.penalty.value = call.foul?.seconds ?? 0;
    this.announce(call, false);
  }

  showPopup(popup: Popup): void {
    this.popups.value = [...this.popups.peek(), popup];
    setTimeout(() => (this.popups.value = this.popups.peek().filter((other) => other !== popup)), POPUP_MS);
  }

  private announce(call: Call | null, atRest: boolean): void {
    batch(() => {
      this.fouls.clear();
      if (call?.foul) this.fouls.say({ text: foulText(call.foul, call, atRest), seconds: call.foul.seconds });
    });
  }
}
