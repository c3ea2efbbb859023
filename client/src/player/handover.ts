/**
 * A browser keeps a player for each address. The page at the host's own address hands its player to the page
 * at the network's, with a code that works once. The code follows the #, which no server or proxy is sent.
 */

import type { HandedPlayer, Handover } from "#messages/player";
import { remembered } from "../browser/remembered";
import { becomePlayer } from "../net/player";
import { request } from "../net/request";
import { attempt } from "../session/attempt";
import { mountOverlays } from "../session/Overlays";
import { askToBecome } from "./change";
import { adoptSettings, browserSettings } from "./settings";

/** The beginning of a key that was turned down here, so that each start of the hall does not ask again. */
const declined = remembered("declined-key", "");

mountOverlays();

export async function leave(): Promise<void> {
  const handover = await attempt(() =>
    request<Handover | null>("/api/player/handover", { settings: browserSettings() }),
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
  adoptSettings(handed.settings);
  await becomePlayer(handed.token);
}
