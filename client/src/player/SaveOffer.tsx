import "./player.css";
import { signal } from "@preact/signals";
import { words } from "#words/devices";
import { remembered } from "../browser/remembered";
import { request } from "../net/request";
import { Button } from "../ui/Button";

const offered = remembered("save-offered", false);
const shown = signal(false);

/** Shows the offer if the player has something to lose, and has never been offered it in this browser. */
export async function considerOffer(): Promise<void> {
  if (offered.value || !(await request<boolean>("/api/player/something-to-lose").catch(() => false))) return;
  offered.value = shown.value = true;
}

export function SaveOffer() {
  if (!shown.value) return null;
  const hide = () => (shown.value = false);
  const save = () => {
    hide();
    location.assign("/#player");
  };
  return (
    <aside class="save-offer player-row glass">
      <p>{words.offer.text}</p>
      <Button kind="primary" onClick={save}>
        {words.offer.save}
      </Button>
      <Button onClick={hide}>{words.offer.decline}</Button>
    </aside>
  );
}
