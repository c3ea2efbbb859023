import type { ComponentChildren } from "preact";
import { words } from "#words/scoreboard";
import { words as session } from "#words/session";
import { status } from "../net/status";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { LanguageSelect } from "../ui/LanguageSelect";
import { storageFailed, unsent } from "./state/outbox";

export function TopBar({ title, children }: { title: string; children?: ComponentChildren }) {
  // Without the server, a page that is left or reloaded could not be opened again.
  const online = status.value === "ready";
  return (
    <header class="top-bar">
      {online && (
        <a class="button quiet square" href="/" aria-label={session.hall} title={session.hall}>
          <Icon name="home" />
        </a>
      )}
      <h1 class={online ? "" : "visually-hidden"}>{title}</h1>
      <div class="connection" role="status">
        {!online && <Outage />}
      </div>
      {children}
      {online && <LanguageSelect />}
    </header>
  );
}

function Outage() {
  if (status.value === "outdated")
    return (
      <>
        <p>{session.outages.outdated.title}</p>
        <Button onClick={() => location.reload()}>{session.reload}</Button>
      </>
    );
  const count = unsent.value.filter(({ press }) => press).length;
  return (
    <>
      <Icon name="warning" />
      <p>{count === 0 ? words.offline : storageFailed.value ? words.keepOpen : words.unsent({ count })}</p>
    </>
  );
}
