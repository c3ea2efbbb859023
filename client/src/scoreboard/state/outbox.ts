/**
 * What has been pressed and is not yet stored. Each item has a key of its own in the browser's storage, so two
 * tabs never overwrite each other's. Any tab may send any item, since the server counts each id once.
 */

import { batch, signal } from "@preact/signals";
import { type Board, type NewScoreboard, PRESSES_AT_ONCE } from "#messages/scoreboard";
import { isRefusal, type RefusalError, request } from "../../net/request";
import { pause } from "../../net/status";
import type { Press } from "./tally";
import { UNSENT_KEY, unsentKeys } from "./unsent";

interface Item {
  table: string;
  order: number;
  /** It has one of the two. */
  opening?: NewScoreboard;
  press?: Press;
}

/** In the order in which they were made. */
export const unsent = signal<readonly Item[]>([]);
/** The latest that the server has said of each match. */
export const boards = signal<Record<string, Board>>({});
/** For each match whose items the server will not take, the reason. They are kept all the same. */
export const refusals = signal<Record<string, RefusalError | undefined>>({});
/** The browser would not keep an item, so it is lost if the tab closes before it has been sent. */
export const storageFailed = signal(false);

const sending = new Set<string>();
const keyOf = ({ table, press }: Item) => `${UNSENT_KEY}${table}.${press?.id ?? ""}`;
export const unsentOf = (table: string) => unsent.value.filter((item) => item.table === table);

export function learn(board: Board): void {
  if (board.number >= (boards.peek()[board.table]?.number ?? 0))
    boards.value = { ...boards.peek(), [board.table]: board };
}

export function post(table: string, content: Pick<Item, "opening" | "press">): void {
  // A tablet's clock may be set back.
  const order = content.opening ? 0 : Math.max(Date.now(), (unsent.peek().at(-1)?.order ?? 0) + 1);
  const item = { table, order, ...content };
  try {
    localStorage.setItem(keyOf(item), JSON.stringify(item));
  } catch {
    storageFailed.value = true;
  }
  queue([item]);
}

export function discard(table: string): void {
  drop(unsentOf(table));
  refusals.value = { ...refusals.peek(), [table]: undefined };
}

export async function send(table: string): Promise<void> {
  if (sending.has(table)) return;
  sending.add(table);
  for (let failures = 0; unsentOf(table).length > 0; ) {
    try {
      await sendNext(table);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (!["too_many", "server_error"].includes(error.code)) {
        refusals.value = { ...refusals.peek(), [table]: error };
        break;
      }
      await pause(failures++);
    }
  }
  sending.delete(table);
}

async function sendNext(table: string): Promise<void> {
  const opening = unsentOf(table)[0]?.opening;
  const items = unsentOf(table).slice(0, opening ? 1 : PRESSES_AT_ONCE);
  const board = await (opening
    ? request<Board>("/api/scoreboards", opening)
    : request<Board>(`/api/scoreboards/${table}/presses`, { presses: items.map(({ press }) => press) }));
  batch(() => {
    learn(board);
    drop(items);
    refusals.value = { ...refusals.peek(), [table]: undefined };
  });
}

function queue(items: Item[]): void {
  const byKey = new Map([...unsent.peek(), ...items].map((item) => [keyOf(item), item]));
  unsent.value = [...byKey.values()].sort((one, other) => one.order - other.order);
  for (const table of new Set(items.map(({ table }) => table))) void send(table);
}

function drop(items: Item[]): void {
  const keys = new Set(items.map(keyOf));
  unsent.value = unsent.peek().filter((item) => !keys.has(keyOf(item)));
  for (const key of unsentKeys()) if (keys.has(key)) localStorage.removeItem(key);
}

function queueStored(): void {
  queue(unsentKeys().flatMap((key) => JSON.parse(localStorage.getItem(key) ?? "[]")));
}

queueStored();
addEventListener("storage", ({ key, newValue }) => newValue && key?.startsWith(UNSENT_KEY) && queueStored());
addEventListener("beforeunload", (leaving) => {
  if (storageFailed.peek() && unsent.peek().length > 0) leaving.preventDefault();
});
