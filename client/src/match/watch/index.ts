/** The last shot shown again, in any mode. */

import type { ShotAgain } from "#messages/coach";
import { request } from "../../net/request";
import { tellRefusal } from "../../session/attempt";
import type { Feature, State } from "../state/state";
import { Watch, WatchButton } from "./Watch";

export default {
  slots: { again: WatchButton, overlay: Watch },
  start: recallLastShots,
} satisfies Feature;

/** After a reload, or on coming back to a table, its last shot is one that this page has not shown. */
function recallLastShots({ session }: State): void {
  session.table.subscribe(async (table) => {
    const { view } = table.latest.peek();
    if (!table.you || !(view.last_shot || view.may_take_back)) return;
    const shot = await request<ShotAgain | null>(
      `/api/tables/${table.id}/last-shot`,
      undefined,
      table.left,
    ).catch((error) => (table.left.aborted ? null : tellRefusal(error)));
    if (shot && !table.left.aborted && !session.shown.peek())
      session.lastShot.value = { ...shot, from: shot.start };
  });
}
