/** The player's own tables. Each mode keeps the one that it was last at. */

import type { Snapshot } from "#messages/table";
import { remembered } from "../../browser/remembered";
import { request } from "../../net/request";
import { inTab } from "../../session/in-tab";
import { TableSession } from "../../session/table-session";
import { joinTable, openTable, resumeTable, unlessUnknown } from "../../session/tables";
import { OF_GAME, POCKETS } from "./discipline";
import type { AnyTable, Place } from "./place";
import { type Settings, termsFor } from "./settings";
import { type Address, type Equipment, GAME, MODES, type Mode, quizOf, roomOf, type View } from "./types";

/** The codes of the rooms in which the player keeps a seat while this tab is elsewhere. */
export const HELD_ROOMS = inTab(`${GAME}.held-rooms`);

/** The size and constants of the table chosen for this game under My table; null for the hall's. New matches get it by themselves. */
export const chosenTable = () => request<Equipment | null>(`/api/own-tables/chosen?${OF_GAME}`);

export class OwnTables {
  constructor(private readonly settings: Settings) {}

  /** The table that the address names; else the last one of its mode; else a new one. */
  async at(address: Address): Promise<Place> {
    const mode = MODES.find((known) => known === address.mode);
    if (!mode) return resume(await resumeTable(GAME, termsFor(this.settings, "two_players")));
    for (const id of [address.table, lastOf(mode)]) {
      const found = id && (await joinTable(GAME, id).catch(unlessUnknown));
      // A rack is short, so choosing its mode again starts the next.
      if (found && POCKETS && id !== address.table && (found.view as View).ending) break;
      if (found && !isSomebodyElses(found)) return resume(found);
    }
    return this.open(mode);
  }

  async open(mode: Mode): Promise<Place> {
    return sitAt(await openTable(GAME, termsFor(this.settings, mode)));
  }

  /** Whether the mode's last table has a match that has begun and is not over. */
  async hasMatchUnderWay(mode: Mode): Promise<boolean> {
    const id = lastOf(mode);
    const found = id && (await request<Snapshot>(`/api/games/${GAME}/tables/${id}`).catch(unlessUnknown));
    if (!found || isSomebodyElses(found)) return false;
    const view = found.view as View;
    return !view.ending && hasShots(view);
  }
}

const keyOf = (mode: Mode) => `${GAME}.table.${mode}`;

/** This tab's own comes first, so that another tab cannot take its place. */
function lastOf(mode: Mode): string {
  return inTab(keyOf(mode)).read() ?? remembered(keyOf(mode), "").peek();
}

/** After a change of key, the browser and its history still name the former player's tables. */
function isSomebodyElses({ view, you }: Snapshot): boolean {
  const { shooter, terms, sheet } = view as View;
  const aiIsToPlay = terms.mode === "versus_ai" && sheet.side === 1;
  return shooter !== null && shooter !== you && !aiIsToPlay;
}

/** Practice is always played on the chosen table. A match keeps the table that its first shot was played on. */
export function followsChosenTable(view: View): boolean {
  if (POCKETS || roomOf(view) || quizOf(view)) return false;
  return view.terms.mode === "practice" || !(view.take_backs || hasShots(view));
}

const hasShots = ({ sheet }: View) => sheet.tallies.some(({ shots }) => shots > 0);

/** The chosen table may have changed in another mode or on another device. */
async function resume(snapshot: Snapshot): Promise<Place> {
  const view = snapshot.view as View;
  if (!followsChosenTable(view) || view.shooter !== snapshot.you) return sitAt(snapshot);
  const own_table = await chosenTable();
  if (JSON.stringify(own_table) === JSON.stringify(view.own_table)) return sitAt(snapshot);
  const command = { type: "change_table", own_table };
  await request(`/api/tables/${snapshot.table}/orders`, { number: null, command });
  return sitAt(await joinTable(GAME, snapshot.table));
}

function sitAt(snapshot: Snapshot): Place {
  const { terms, ending } = snapshot.view as View;
  // An old match that is opened for its review must not take the place of one under way.
  if (!ending) {
    inTab(keyOf(terms.mode)).write(snapshot.table);
    remembered(keyOf(terms.mode), "").value = snapshot.table;
  }
  return new TableSession<AnyTable>(snapshot);
}
