/** Where on the page the player is. It is all in the address, so Back, a reload and a link lead there. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

/** `join` and `pair` are secrets, and follow the #, which no server or proxy is sent. */
export type Place = Partial<
  Record<"group" | "tab" | "homework" | "game" | "season" | "join" | "pair", string>
>;

const read = (): Place =>
  Object.fromEntries([
    ...new URLSearchParams(location.search),
    ...new URLSearchParams(location.hash.slice(1)),
  ]);

export const place = signal(read());
for (const event of ["popstate", "hashchange"]) addEventListener(event, () => (place.value = read()));

const addressOf = (to: Place) => `/groups?${new URLSearchParams(to)}`.replace(/\?$/, "");

export function go(to: Place, how: "push" | "replace" = "push"): void {
  history[`${how}State`](null, "", addressOf(to));
  place.value = to;
  if (how === "push") scrollTo(0, 0);
}

interface Props {
  to: Place;
  class?: string;
  current?: boolean;
  children: ComponentChildren;
}

export function Link({ to, current, ...rest }: Props) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return <a {...rest} href={addressOf(to)} aria-current={current ? "page" : undefined} onClick={follow} />;
}
