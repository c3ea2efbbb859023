/** Who is playing: a secret token, kept in storage and, since Safari clears that, in a cookie of the server's. */

import { pause } from "./status";

export const TOKEN_KEY = "cuehall.token";

export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function isToken(text: string): boolean {
  return /^[\w-]{22,128}$/.test(text);
}

function storedToken(): string | null {
  try {
    const kept = localStorage.getItem(TOKEN_KEY);
    return kept && isToken(kept) ? kept : null;
  } catch {
    return null;
  }
}

function store(token: string): void {
  try {
    localStorage.setItem(TOKEN_KEY, token);
  } catch {
    // Storage is blocked or full, which leaves the cookie.
  }
}

/** Renews the cookie, with `known` if there is one. It gives the cookie's token, or null if the server is away. */
async function keepInCookie(known: string | null): Promise<string | null> {
  try {
    const headers: HeadersInit = known ? { Authorization: `Bearer ${known}` } : {};
    const response = await fetch("/api/player/token", { method: "POST", headers, keepalive: true });
    return response.ok ? (await response.json()).token : null;
  } catch {
    return null;
  }
}

async function findToken(): Promise<string> {
  let token = storedToken();
  // A new token would overwrite the cookie, so the page waits for the server however long that takes.
  for (let failures = 0; !token; failures++) {
    const recalled = await keepInCookie(null);
    // Another tab may have been quicker.
    token = storedToken() ?? recalled;
    if (!token) await pause(failures);
  }
  store(token);
  void keepInCookie(token);
  return token;
}

/** The secret that is this player. Seats, records and ranks hang on it. */
export const token = await findToken();

/** Carries on as another player, such as one whose token was copied from another device. */
export async function becomePlayer(other: string): Promise<void> {
  store(other);
  await keepInCookie(other);
  startAgain();
}

function startAgain(): void {
  sessionStorage.clear();
  location.reload();
}

/** A page that went on as the former player would write their unsaved notes back into storage. */
function followOtherTabs(): void {
  if ((storedToken() ?? token) !== token) startAgain();
}

addEventListener("storage", followOtherTabs);
addEventListener("pageshow", followOtherTabs);
