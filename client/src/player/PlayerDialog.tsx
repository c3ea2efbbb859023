import { words } from "#words/player";
import { words as ui } from "#words/ui";
import { saveText } from "../browser/download";
import { becomePlayer, randomId } from "../net/player";
import { request } from "../net/request";
import { attempt, attemptsOut } from "../session/attempt";
import { askFirst } from "../session/guard";
import { mountOverlays } from "../session/Overlays";
import { toast } from "../session/toast";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { PlayerKey } from "./PlayerKey";

/** Years of play take a while to send, or to delete. */
const PATIENCE_SECONDS = 60;
const JUST_REMOVED = "removed";
const JUST_CHANGED = "changed";

// The hall's page loads this module on demand, and has no other use for overlays.
mountOverlays();
if (history.state === JUST_REMOVED || history.state === JUST_CHANGED) {
  toast({ text: history.state === JUST_REMOVED ? words.remove.done : words.key.done, tone: "plain" });
  history.replaceState(null, "");
}

async function download(): Promise<void> {
  const data = await request("/api/player/data", undefined, undefined, PATIENCE_SECONDS);
  saveText(JSON.stringify(data), words.download.fileName);
}

async function remove(): Promise<void> {
  if (!(await askFirst(words.remove.question))) return;
  await attempt(async () => {
    await request("/api/player/forget", {}, undefined, PATIENCE_SECONDS);
    // The name that was last typed is kept there too.
    localStorage.clear();
    history.replaceState(JUST_REMOVED, "");
    await becomePlayer(randomId());
  });
}

/** What a player can do with their own data: carry it to another device, take a copy, or remove it. */
export function PlayerDialog({ onClose }: { onClose: () => void }) {
  const waiting = attemptsOut.value > 0;
  return (
    <Dialog title={words.title} closeLabel={ui.close} onClose={onClose} class="player">
      <PlayerKey beforeReload={() => history.replaceState(JUST_CHANGED, "")} />
      <div class="player-row ruled">
        <p>{words.download.means}</p>
        <Button icon="download" disabled={waiting} onClick={() => attempt(download)}>
          {words.download.label}
        </Button>
      </div>
      <div class="player-row ruled">
        <p>{words.remove.means}</p>
        <Button icon="warning" class="removal" disabled={waiting} onClick={remove}>
          {words.remove.label}
        </Button>
      </div>
    </Dialog>
  );
}
