import { signal } from "@preact/signals";
import type { OwnTables } from "#messages/training";
import { attempt } from "../../session/attempt";
import { think } from "../state/consult";
import { OF_GAME } from "../state/discipline";
import { featureState } from "../state/state";
import { followsChosenTable } from "../state/tables";

export const OWN_TABLES = "/api/own-tables";

export const ownTablesOf = featureState(({ session }) => {
  const all = signal<OwnTables | null>(null);
  let last = Promise.resolve(true);

  async function send(path: string, body?: object): Promise<boolean> {
    const found = await attempt(() => think<OwnTables>(`${OWN_TABLES}${path}?${OF_GAME}`, body));
    if (!found) return false;
    all.value = found;
    const own_table = found.equipment;
    const { view } = session.table.peek().latest.peek();
    if (followsChosenTable(view) && JSON.stringify(own_table) !== JSON.stringify(view.own_table))
      await session.send({ type: "change_table", own_table });
    return true;
  }

  /** Requests go in order, and the practice table follows the chosen one at once. */
  const ask = (path: string, body?: object) => {
    last = last.then(() => send(path, body));
    return last;
  };
  return { all, ask };
});
