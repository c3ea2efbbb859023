import { isRefusal, request } from "../../net/request";
import { pause } from "../../net/status";
import { tellRefusal } from "../../session/attempt";
import type { Session } from "./session";

/** A search on a busy server is slow, and must not be taken for a silent line. */
const SEARCH_SECONDS = 30;

/**
 * Asks the AI about the table as it stands, and waits its turn while the AI is busy. Resolves with null if the
 * question is refused or given up; giving it up also stops the search.
 */
export function consult<Answer>(
  session: Session,
  topic: string,
  details: object | undefined,
  signal: AbortSignal,
): Promise<Answer | null> {
  const { id, latest } = session.table.peek();
  return think(`/api/tables/${id}/${topic}`, details && { number: latest.peek().number, ...details }, signal);
}

/** The same, for any request that takes a search. */
export async function think<Answer>(
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Answer | null> {
  for (let tries = 1; ; tries++) {
    try {
      return await request<Answer>(path, body, signal, SEARCH_SECONDS);
    } catch (error) {
      if (signal?.aborted || isRefusal(error, "stale")) return null;
      if (!isRefusal(error, "too_many")) return tellRefusal(error);
      await pause(tries);
    }
  }
}

export { abortable } from "../../session/fetched";
