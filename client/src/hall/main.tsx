import { signal } from "@preact/signals";
import { render, type VNode } from "preact";
import { words } from "#words/hall";
import { unsentKeys } from "../scoreboard/state/unsent";
import { Icon } from "../ui/Icon";
import { LanguageSelect } from "../ui/LanguageSelect";
import { dialog, followAddress } from "./address";
import { Games } from "./Games";
import { ServerNews, watchServer } from "./ServerNews";
import { Tools } from "./Tools";

const offer = signal<VNode | null>(null);

async function offerToSave(): Promise<void> {
  const { SaveOffer } = await import("../player/SaveOffer");
  offer.value = <SaveOffer />;
}

const waiting = signal<VNode | null>(null);

async function showWaiting(): Promise<void> {
  // A first visit has nothing waiting, and is spared the code that asks.
  if (hasPlayed()) waiting.value = await (await import("./Waiting")).findWaiting();
}

function hasPlayed(): boolean {
  try {
    return "cuehall.token" in localStorage;
  } catch {
    return false;
  }
}

/** Today's practice assumes that the player knows the controls, so a newcomer is first offered the introduction. */
const isNewcomer = !hasPlayed();

function Hall() {
  return (
    <>
      <header class="masthead">
        <img src="/icon.svg" alt="" width="40" height="40" />
        <h1>cuehall</h1>
        <p class="motto">{words.motto}</p>
        <LanguageSelect named />
        <ServerNews />
      </header>
      <main>
        {offer.value}
        {waiting.value}
        <div class="coach">
          <Icon name="bulb" />
          <p>{words.coach}</p>
          <div class="ways-in">
            {isNewcomer && (
              <a class="button primary" href="/three-cushion?mode=practice&introduction=versus_ai">
                {words.learn}
              </a>
            )}
            <a class={isNewcomer ? "button" : "button primary"} href="/three-cushion?today">
              {words.today}
            </a>
          </div>
        </div>
        <Games />
        <Tools />
      </main>
      {dialog.value}
    </>
  );
}

render(<Hall />, document.body);
void watchServer();
addEventListener("pageshow", ({ persisted }) => persisted && showWaiting());
void showWaiting();
// Presses that a closed scoreboard did not get to send.
if (unsentKeys().length > 0) void import("../scoreboard/state/outbox");
addEventListener("hashchange", followAddress);
// A player who has come by a one-time link has no need of the offer.
if (!location.hash) void offerToSave();
void followAddress();
