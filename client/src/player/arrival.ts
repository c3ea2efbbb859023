/** Opening a one-time link from another device or from the hall's host. */

import type { LinkedPlayer, LinkOutcome } from "#messages/player";
import { words } from "#words/devices";
import { words as player } from "#words/player";
import { becomePlayer } from "../net/player";
import { request } from "../net/request";
import { attempt } from "../session/attempt";
import { mountOverlays } from "../session/Overlays";
import { toast } from "../session/toast";
import { askToBecome } from "./change";
import { offered } from "./offered";
import { adoptSettings } from "./settings";

/** Years of play take a while to merge. */
const PATIENCE_SECONDS = 60;

mountOverlays();

export async function followLink(purpose: "device" | "restore", code: string): Promise<void> {
  const link = { purpose, code };
  const linked = await attempt(() => request<LinkedPlayer>("/api/player/link/read", link));
  if (!linked) return;
  if (linked.same && purpose === "device") return toast({ text: player.key.same, tone: "plain" });
  const question = linked.merges ? words.merge : words.become;
  const text = purpose === "restore" ? `${question.text} ${words.oldKey}` : question.text;
  if (!(await askToBecome(linked.summary, { ...question, text }))) return;
  await attempt(async () => {
    const outcome = await request<LinkOutcome>("/api/player/link/use", link, undefined, PATIENCE_SECONDS);
    adoptSettings(outcome.settings);
    // A restored history is again in one browser only.
    offered.value = purpose === "device";
    history.replaceState(null, "", "#arrived");
    await becomePlayer(outcome.token);
  });
}

export function welcome(): void {
  toast({ text: words.arrived, tone: "plain" });
}
