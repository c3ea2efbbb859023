/** One match as the page shows it: what the server has stored, and then what is still to be sent. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Board, BoardView, NewScoreboard, Person, RealTerms, Tally } from "#messages/scoreboard";
import { words } from "#words/scoreboard";
import { randomId } from "../../net/player";
import { isRefusal, RefusalError, request } from "../../net/request";
import { TableSocket } from "../../net/socket";
import { gameNamed } from "./games";
import { boards, learn, post, unsentOf } from "./outbox";
import { notUndone, type Press, scoringOf, tallyOf } from "./tally";

export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;

export interface Match {
  table: string;
  terms: RealTerms;
  people: Board["people"];
  tally: Tally;
  presses: Press[];
  /** When the last press was stored, by the server's clock. Null while it is still to be sent. */
  pressedAt: number | null;
  hasFouls: boolean;
  /** Whether this page may change the score. */
  keeper: boolean;
}

export const nameOf = (people: Board["people"], side: Side) => people[side].name ?? words.unnamed;

export function matchAt(table: string, watching = false): Match | null {
  const [board, items] = [boards.value[table], unsentOf(table)];
  const opening = items[0]?.opening;
  const terms = board?.view.terms ?? opening?.terms;
  if (!terms) return null;
  const stored = new Set(board?.view.presses.map(({ id }) => id));
  const waiting = items.flatMap(({ press }) => (press && !stored.has(press.id) ? [press] : []));
  const presses = [...(board?.view.presses ?? []), ...waiting];
  const scoring = scoringOf(terms, gameNamed(terms.game).options);
  const settled = waiting.length === 0 ? board?.view : undefined;
  return {
    table,
    terms,
    people: board?.people ?? peopleIn(opening as NewScoreboard),
    tally: settled?.tally ?? tallyOf(scoring, presses),
    presses,
    pressedAt: settled?.pressed_at ?? null,
    hasFouls: scoring.foulCost > 0,
    keeper: !watching && (board?.keeper ?? true),
  };
}

function peopleIn({ sides }: NewScoreboard): Board["people"] {
  const person = (side: Side): Person => ({ name: sides[side].name, credit: "none" });
  return [person(0), person(1)];
}

export function press({ table }: Match, what: WithoutId<Press>): void {
  post(table, { press: { ...what, id: randomId().slice(0, 16) } });
}

export const lastUndoable = ({ presses }: Match) =>
  notUndone(presses).findLast(({ kind }) => !["undo", "pause", "resume"].includes(kind));

export function undo(match: Match): void {
  const last = lastUndoable(match);
  if (last) press(match, { kind: "undo", press: last.id });
}

/** Fetches the match once the server has it, and follows it. Gives the refusal if it cannot be had. */
export function useFollowed(table: string): RefusalError | null {
  const failure = useSignal<RefusalError | null>(null);
  const opened = !unsentOf(table)[0]?.opening;
  useEffect(() => {
    if (!opened) return;
    const leaving = new AbortController();
    const follow = (board: Board) => {
      learn(board);
      const latest = () => boards.peek()[table] ?? board;
      const socket: TableSocket = new TableSocket(table, {
        known: () => latest().number,
        update: ({ number, view }) => learn({ ...latest(), number, view: view as unknown as BoardView }),
        sign() {},
        company() {},
        gone() {
          socket.close();
          failure.value = new RefusalError({ code: "unknown", reason: "no_such_table" });
        },
      });
      leaving.signal.addEventListener("abort", () => socket.close());
    };
    request<Board>(`/api/scoreboards/${encodeURIComponent(table)}`, undefined, leaving.signal).then(
      follow,
      (error) => (failure.value = isRefusal(error) ? error : null),
    );
    return () => leaving.abort();
  }, [table, opened]);
  return failure.value;
}
