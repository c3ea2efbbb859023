/** My average follows the player. The browser keeps a copy, so that a page need not wait for it. */

import type { Signal } from "@preact/signals";
import { remembered } from "../../browser/remembered";
import { request } from "../../net/request";
import { OF_GAME } from "./discipline";
import { AVERAGE } from "./limits";
import { GAME } from "./types";

export function keptOnServer(average: Signal<number>): Signal<number> {
  const path = `/api/player/average?${OF_GAME}`;
  // It differs from the average only until a change made in this browser has been stored.
  const stored = remembered<number>(`${GAME}.average-stored`, AVERAGE.usual);
  let turn = request<number | null>(path).then((known) => {
    if (known !== null && average.peek() === stored.peek()) average.value = known;
    stored.value = known ?? AVERAGE.usual;
  });
  const save = async () => {
    const chosen = average.peek();
    if (chosen === stored.peek()) return;
    await request(path, { average: chosen });
    stored.value = chosen;
  };
  // After a failure, the next change or the next visit saves it.
  average.subscribe(() => (turn = turn.then(save).catch(() => {})));
  return average;
}
