import "./player.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { PlayerSummary } from "#messages/player";
import { words } from "#words/player";
import { becomePlayer, isToken, token } from "../net/player";
import { request } from "../net/request";
import { attempt, attemptsOut } from "../session/attempt";
import { toast } from "../session/toast";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { askToBecome } from "./change";
import { offered } from "./offered";

/** The server refuses a key that it has never seen, so it must see this one before another device asks. */
function introduce(): void {
  offered.value = true;
  void attempt(() => request("/api/player/introduce", {}));
}

/** Takes the player, with their seats and records, from one browser to another. */
export function PlayerKey({ beforeReload }: { beforeReload?: () => void }) {
  const become = async (event: SubmitEvent) => {
    event.preventDefault();
    const pasted = String(new FormData(event.currentTarget as HTMLFormElement).get("token")).trim();
    if (!isToken(pasted)) return toast({ text: words.key.bad });
    if (pasted === token) return toast({ text: words.key.same, tone: "plain" });
    const other = await attempt(() => request<PlayerSummary>("/api/player/check-key", { token: pasted }));
    if (!other || !(await askToBecome(other))) return;
    offered.value = true;
    beforeReload?.();
    await becomePlayer(pasted);
  };
  const linkDialog = useSignal<VNode | null>(null);
  const showLink = async () => {
    const { DeviceLink, makeLink } = await import("./DeviceLink");
    const link = await makeLink();
    if (!link) return;
    offered.value = true;
    linkDialog.value = <DeviceLink link={link} onClose={() => (linkDialog.value = null)} />;
  };
  return (
    <>
      <div class="player-row">
        <p>{words.device.means}</p>
        <Button kind="primary" icon="devices" disabled={attemptsOut.value > 0} onClick={showLink}>
          {words.device.label}
        </Button>
      </div>
      {linkDialog.value}
      <div class="player-row">
        <p>{words.key.means}</p>
        <CopyButton text={token} onClick={introduce}>
          {words.key.copy}
        </CopyButton>
      </div>
      <form class="player-row" onSubmit={become}>
        <input
          class="field"
          name="token"
          required
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          aria-label={words.key.paste}
          placeholder={words.key.paste}
        />
        <Button type="submit">{words.key.use}</Button>
      </form>
    </>
  );
}
