import type { DeviceLink as Link } from "#messages/player";
import { words } from "#words/devices";
import { words as ui } from "#words/ui";
import { request } from "../net/request";
import { attempt } from "../session/attempt";
import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import { browserSettings } from "./settings";

/** An average that an older release kept may not have reached the server yet. */
const averages = () => browserSettings((key) => key.includes(".average"));

export function makeLink(): Promise<Link | null> {
  const wanted = { origin: location.origin, settings: averages() };
  return attempt(() => request<Link>("/api/player/device-link", wanted));
}

export function DeviceLink({ link, onClose }: { link: Link; onClose: () => void }) {
  return (
    <Dialog title={words.link.title} closeLabel={ui.close} onClose={onClose} class="player">
      <div class="device-link">
        {link.qr_code && <img src={link.qr_code} alt={words.link.code} />}
        <div>
          <p>{words.link.means(link)}</p>
          <p class="aside">{words.link.warning}</p>
          {!link.qr_code && (
            <p class="aside">
              {ui.localLink} <code>cuehall --host 0.0.0.0</code>
            </p>
          )}
          <CopyButton text={link.link}>{words.link.copy}</CopyButton>
        </div>
      </div>
    </Dialog>
  );
}
