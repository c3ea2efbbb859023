/**
 * A browser keeps a player for each address. The page at the host's own address hands its player to the page
 * at the network's, with a code that works once. The code follows the #, which no server or proxy is sent.
 */

import type { HandedPlayer, Handover } from "#messages/player";
import { remembered } from "../browser/remembered";
import { becomePlayer, TOKEN_KEY } from "../net/player";
import { request } from "../net/request";
import { attempt } from "../session/attempt";
import { mountOverlays } from "../session/Overlays";
import { askToBecome } from "./change";

/** Settings are short. This keeps anything long out of the request, whose size is limited. */
const LONGEST_SETTING = 500;

/** The beginning of a key that was turned down here, so that each start of the hall does not ask again. */
const declined = remembered("declined-key", "");

mountOverlays();

export async function leave(): Promise<void> {
  const handover = await attempt(() =>
    request<Handover | null>("/api/player/handover", { settings: settings() }),
  );
  if (handover && handover.address !== location.origin)
    location.replace(`${handover.address}/#handover=${handover.code}`);
}

export async function arrive(code: string): Promise<void> {
  const handed = await attempt(() => request<HandedPlayer>("/api/player/handover/redeem", { code }));
  const start = handed?.token.slice(0, 8) ?? "";
  if (!handed || handed.choice === "keep") return;
  if (handed.choice === "ask" && (declined.value === start || !(await askToBecome(handed.summary)))) {
    declined.value = start;
    return;
  }
  adopt(handed.settings);
  await becomePlayer(handed.token);
}

function isSetting([key, text]: [string, string]): boolean {
  return key.startsWith("cuehall.") && key !== TOKEN_KEY && text.length <= LONGEST_SETTING;
}

function settings(): Record<string, string> {
  try {
    return Object.fromEntries(Object.entries<string>(localStorage).filter(isSetting));
  } catch {
    return {};
  }
}

function adopt(handed: Record<string, string>): void {
  try {
    for (const [key, text] of Object.entries(handed).filter(isSetting)) localStorage.setItem(key, text);
  } catch {
    // Storage is blocked or full, and the key still goes into the cookie.
  }
}
