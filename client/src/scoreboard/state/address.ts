/** Where the page is: in Setup, at a match, or at a match as a second screen. */

import { signal } from "@preact/signals";
import { remembered } from "../../browser/remembered";

type Place = Partial<Record<"table" | "watch" | "sheet" | "group", string>>;

const read = (): Place => Object.fromEntries(new URLSearchParams(location.search));

export const place = signal(read());
/** The match that this browser was last keeping, until it is over or left. */
export const unfinished = remembered("scoreboard.match", "");

export function go(to: Place, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", `${location.pathname}?${new URLSearchParams(to)}`.replace(/\?$/, ""));
  place.value = to;
  scrollTo(0, 0);
}

addEventListener("popstate", () => (place.value = read()));

const { table, watch, group } = place.peek();
if (unfinished.peek() && !(table || watch || group)) go({ table: unfinished.peek() }, "replaceState");
