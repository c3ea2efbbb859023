/** Links that are meant for other devices, which cannot open the address 127.0.0.1. */

import "./links.css";
import type { LinkAddress } from "#messages/player";
import { words } from "#words/ui";
import { useFetched } from "./state/fetched";

export interface LinkBase {
  /** This page's address without its query. */
  page: string;
  /** Whether other devices can open it. */
  shared: boolean;
}

/** Null until the server has answered. */
export function useLinkBase(): LinkBase | null {
  const answer = useFetched<LinkAddress>(`/api/address?${new URLSearchParams({ origin: location.origin })}`);
  if (!answer) return null;
  return { page: (answer.address ?? location.origin) + location.pathname, shared: answer.address !== null };
}

export function LocalLinkNote({ base }: { base: LinkBase | null }) {
  return base && !base.shared ? (
    <p class="aside">
      {words.localLink} <ServeCommand />
    </p>
  ) : null;
}

/** What opens the hall to the network. */
export function ServeCommand() {
  return <code class="serve-command">cuehall --host 0.0.0.0</code>;
}
