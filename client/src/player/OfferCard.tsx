import "./player.css";
import { useSignal } from "@preact/signals";
import { words } from "#words/devices";
import { words as ui } from "#words/ui";
import { mountOverlays } from "../session/Overlays";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { PlayerKey } from "./PlayerKey";

// The hall's page has none until it needs them.
mountOverlays();

export function OfferCard({ onClose }: { onClose(): void }) {
  const saving = useSignal(false);
  return (
    <>
      <aside class="save-offer player-row glass">
        <p>{words.offer.text}</p>
        <Button onClick={() => (saving.value = true)}>{words.offer.save}</Button>
        <Button kind="quiet" onClick={onClose}>
          {words.offer.decline}
        </Button>
      </aside>
      {saving.value && (
        <Dialog title={words.offer.save} closeLabel={ui.close} onClose={onClose} class="player">
          <p>{words.offer.how}</p>
          <PlayerKey />
        </Dialog>
      )}
    </>
  );
}
