import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { request } from "../net/request";
import { abortable } from "../session/fetched";
import { offered } from "./offered";

/** Each page has this where the player pauses. It shows once, when they have something to lose. */
export function SaveOffer() {
  const card = useSignal<VNode | null>(null);
  const consider = async (signal: AbortSignal) => {
    const path = "/api/player/something-to-lose";
    if (offered.peek() || !(await request<boolean>(path, undefined, signal).catch(() => false))) return;
    const { OfferCard } = await import("./OfferCard");
    if (signal.aborted || offered.peek()) return;
    offered.value = true;
    card.value = <OfferCard onClose={() => (card.value = null)} />;
  };
  useEffect(() => abortable(consider), []);
  return card.value;
}
