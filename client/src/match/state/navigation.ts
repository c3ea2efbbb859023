/** Keeps the address and the table in step, so that Back, a reload and a second tab all lead to the same place. */

import { batch, signal } from "@preact/signals";
import { attempt } from "../../session/attempt";
import type { Place } from "./place";
import type { Session } from "./session";
import type { Address } from "./types";

/** Keys that are about the browser and not about where the player is. They stay through every move. */
const KEPT = ["lang", "quality"];

/** Begins the part of a link that holds a shot. */
export const SHOT_LINK = "#shot=";

export function currentAddress(): Address {
  return Object.fromEntries([...new URLSearchParams(location.search)].filter(([key]) => !KEPT.includes(key)));
}

/** The query that names the address, with the keys that stay. */
export function searchFor(address: Address): string {
  const kept = [...new URLSearchParams(location.search)].filter(([key]) => KEPT.includes(key));
  const given = Object.entries(address).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return `${new URLSearchParams([...given, ...kept])}`;
}

export function addressOf(place: Place): Address {
  return place.address ?? { mode: place.view.peek().terms.mode, table: place.id };
}

type How = "push" | "replace";

interface Routes {
  tableAt(address: Address): Promise<Place>;
  mayLeave(): Promise<boolean>;
  /** The player has moved, so whatever lay over the old screen goes. */
  moved(): void;
}

export class Navigation {
  readonly address = signal(currentAddress());
  private moves = 0;

  constructor(
    private readonly session: Session,
    private readonly routes: Routes,
  ) {
    this.amend(addressOf(session.table.peek()), "replace");
    addEventListener("popstate", () => void this.followHistory());
  }

  /** Goes to the table that the address names. Resolves with whether the player got there. */
  go(address: Address): Promise<boolean> {
    return this.enter(() => this.routes.tableAt(address), address);
  }

  /** Goes to the table that `find` gives, or tells why not. `details` go into the address too. */
  async enter(find: () => Promise<Place>, details: Address = {}, how: How = "push"): Promise<boolean> {
    if (!(await this.routes.mayLeave())) return false;
    const move = ++this.moves;
    const place = await attempt(find);
    // Of two moves that overlap, the one asked for last wins.
    if (move !== this.moves) place?.leave();
    if (!place || move !== this.moves) return false;
    batch(() => {
      this.routes.moved();
      this.write({ ...details, ...addressOf(place) }, how);
      this.session.sitAt(place);
    });
    return true;
  }

  /** Goes to another page of the hall. `prepare` runs once the player has agreed to go. */
  async leaveFor(page: string, address: Address, prepare?: () => void, how: How = "push"): Promise<void> {
    if (!(await this.routes.mayLeave())) return;
    prepare?.();
    const url = new URL(page, location.href);
    url.search = searchFor(address);
    location[how === "push" ? "assign" : "replace"](url);
  }

  /** Changes keys of the address at the same table. `undefined` removes one. */
  amend(change: Address, how: How): void {
    this.write({ ...this.address.peek(), ...change }, how);
  }

  private async followHistory(): Promise<void> {
    const [from, to] = [this.address.peek(), currentAddress()];
    const here = Object.entries(addressOf(this.session.table.peek()));
    if (here.every(([key, value]) => to[key] === value)) {
      this.moves++;
      batch(() => {
        this.routes.moved();
        this.address.value = to;
      });
      return;
    }
    const asked = location.href;
    const arrived = await this.enter(() => this.routes.tableAt(to), to, "replace");
    if (!arrived && location.href === asked) this.write(from, "push");
  }

  private write(address: Address, how: How): void {
    const url = new URL(location.href);
    url.search = searchFor(address);
    if (url.href !== location.href) history[`${how}State`](null, "", url);
    this.address.value = currentAddress();
  }
}
