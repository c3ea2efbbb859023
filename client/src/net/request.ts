import type { Refusal } from "./messages/table";
import { randomId, token } from "./player";
import { outageOf, pause, report, type Status } from "./status";

/** The server's no. A page words its `reason` and `params`; the message is English for programs. */
export class RefusalError extends Error {
  readonly code: string;
  readonly reason: string;
  readonly params: Refusal["params"];
  /** An earlier try got no answer, so the server may have acted on that one. */
  afterLostAnswer = false;

  constructor({ code, reason = code, detail = reason, params = {} }: Partial<Refusal> & { code: string }) {
    super(detail);
    this.code = code;
    this.reason = reason;
    this.params = params;
  }
}

export function isRefusal(error: unknown, ...codes: string[]): error is RefusalError {
  return error instanceof RefusalError && (codes.length === 0 || codes.includes(error.code));
}

/** What ends the requests and questions of a table that the page has left. It is never shown. */
export const LEFT = new RefusalError({ code: "stale", reason: "left" });

const GATEWAY_ERRORS = [502, 503, 504];
const MOST_PATIENCE = 60;

/**
 * Gets, or with a body posts. While the server is away, silent or preparing it says so in `status` and tries
 * again, under the same idempotency key. Any other failure, a 500 too, rejects with a `RefusalError`.
 * The line counts as silent after `patience` seconds, and each further try waits twice as long.
 */
export async function request<Reply>(
  path: string,
  body?: unknown,
  signal?: AbortSignal,
  patience = 6,
): Promise<Reply> {
  const init = initFor(body);
  try {
    for (let failures = 0; ; failures++) {
      signal?.throwIfAborted();
      const answer = await attempt(path, init, patience, signal);
      signal?.throwIfAborted();
      if (answer === "silent") patience = Math.min(2 * patience, MOST_PATIENCE);
      if (typeof answer === "string") report(answer, init);
      else if (answer.response.ok) return JSON.parse(answer.text);
      else {
        const refusal = refusalIn(answer);
        refusal.afterLostAnswer = failures > 0;
        if (!GATEWAY_ERRORS.includes(answer.response.status)) throw refusal;
        report(outageOf(refusal.code) ?? "away", init);
      }
      await pause(failures);
    }
  } finally {
    report("ready", init);
  }
}

function initFor(body: unknown): RequestInit {
  const headers = { Authorization: `Bearer ${token}` };
  if (body === undefined) return { headers };
  if (body instanceof Blob) return { method: "POST", headers, body };
  const text = JSON.stringify(body);
  return {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json", "Idempotency-Key": randomId() },
    body: text,
    // So that a command given as the tab closes still arrives. Browsers allow 64 KiB of such bodies in all.
    keepalive: text.length < 4096,
  };
}

interface Answer {
  response: Response;
  text: string;
}

async function attempt(path: string, init: RequestInit, seconds: number, signal?: AbortSignal) {
  const trying = new AbortController();
  const giveUp = () => trying.abort();
  const deadline = setTimeout(giveUp, 1000 * seconds);
  signal?.addEventListener("abort", giveUp);
  try {
    const response = await fetch(path, { ...init, signal: trying.signal });
    return { response, text: await response.text() } satisfies Answer;
  } catch {
    return (trying.signal.aborted ? "silent" : "away") satisfies Status;
  } finally {
    clearTimeout(deadline);
    signal?.removeEventListener("abort", giveUp);
  }
}

export function refusalIn({ response, text }: Answer): RefusalError {
  const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
  // With no code, the server has crashed on this request or a proxy has answered in its place.
  const code = { 413: "too_large", 429: "too_many" }[response.status] ?? "server_error";
  return new RefusalError({ code, ...(isJson ? JSON.parse(text) : {}) });
}
