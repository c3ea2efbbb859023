/** What follows the `#` of the hall's address: the player's data, and links from another device. */

import { signal } from "@preact/signals";
import type { VNode } from "preact";

/** The dialog is at `/#player`, so that each game can link to it. Its code is loaded only then. */
export const dialog = signal<VNode | null>(null);

export async function followAddress(): Promise<void> {
  const [name, code = ""] = location.hash.split("=");
  if (name === "#move" || name === "#handover") {
    history.replaceState(null, "", location.pathname + location.search);
    const { leave, arrive } = await import("../player/handover");
    return name === "#move" ? leave() : arrive(code);
  }
  if (name === "#device" || name === "#restore" || name === "#arrived") {
    history.replaceState(null, "", location.pathname + location.search);
    const { followLink, welcome } = await import("../player/arrival");
    return name === "#arrived" ? welcome() : followLink(name === "#device" ? "device" : "restore", code);
  }
  if (name !== "#player") {
    dialog.value = null;
    return;
  }
  const { PlayerDialog } = await import("../player/PlayerDialog");
  const close = () => {
    history.replaceState(null, "", location.pathname + location.search);
    dialog.value = null;
  };
  dialog.value = <PlayerDialog onClose={close} />;
}
