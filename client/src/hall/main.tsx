import { signal } from "@preact/signals";
import { render, type VNode } from "preact";
import { words } from "#words/hall";
import { unsentKeys } from "../scoreboard/state/unsent";
import { LanguageSelect } from "../ui/LanguageSelect";

const RETRY_MS = 700;
const GAMES = ["three-cushion", "pool-rush", "lightning-break"] as const;
const POOL_GAMES = ["eight-ball", "nine-ball"] as const;
const CAROM_GAMES = ["four-ball", "straight-rail", "one-cushion"] as const;

/** Why no shot can be played just now. */
const news = signal<keyof typeof words.news | null>(null);

async function watchServer(): Promise<void> {
  const answer = await fetch("/healthz").catch(() => null);
  const refusal = answer?.status === 503 ? await answer.json().catch(() => ({})) : null;
  if (refusal?.code === "try_again") news.value = "cannotSave";
  else news.value = answer?.ok ? null : refusal ? "preparing" : "away";
  if (news.value) setTimeout(watchServer, RETRY_MS);
}

/** The dialog is at `/#player`, so that each game can link to it. Its code is loaded only then. */
const dialog = signal<VNode | null>(null);

async function followAddress(): Promise<void> {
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

const offer = signal<VNode | null>(null);

async function offerToSave(): Promise<void> {
  const { SaveOffer } = await import("../player/SaveOffer");
  offer.value = <SaveOffer />;
}

const homework = signal<VNode | null>(null);

async function findHomework(): Promise<void> {
  // A first visit has none, and is spared the code that asks.
  if (hasPlayed()) homework.value = await (await import("./Homework")).waitingHomework();
}

function hasPlayed(): boolean {
  try {
    return "cuehall.token" in localStorage;
  } catch {
    return false;
  }
}

function Card({ kind, href, name, text }: Record<"kind" | "href" | "name" | "text", string>) {
  return (
    <article class={`table ${kind}`}>
      <div>
        <h2>
          <a href={href}>{name}</a>
        </h2>
        <p>{text}</p>
      </div>
    </article>
  );
}

function Hall() {
  return (
    <>
      <header class="masthead">
        <img src="/icon.svg" alt="" width="48" height="48" />
        <h1>cuehall</h1>
        <p class="motto">{words.motto}</p>
        <a class="button primary" href="/three-cushion?today">
          {words.today}
        </a>
        <a class="button quiet" href="#player">
          {words.yourData}
        </a>
        <a class="button quiet" href="/groups">
          {words.groups}
        </a>
        <LanguageSelect named />
        <div role="status">
          {news.value && (
            <p class="news glass" id={news.value}>
              <span class="spinner" />
              {words.news[news.value]}
            </p>
          )}
        </div>
      </header>
      {offer.value}
      {homework.value}
      <main>
        {GAMES.map((game) => (
          <article key={game} class={`table ${game}`}>
            <img src={`/pictures/${game}.webp`} alt={words.games[game].picture} width="1280" height="720" />
            <div>
              <h2>
                <a href={`/${game}`}>{words.games[game].name}</a>
              </h2>
              <p>{words.games[game].text}</p>
              <span class="play" aria-hidden="true">
                {words.play}
              </span>
            </div>
          </article>
        ))}
        <div class="more">
          {POOL_GAMES.map((game) => (
            <Card key={game} kind="pool" href={`/${game}?mode=versus_ai`} {...words.pool[game]} />
          ))}
          {CAROM_GAMES.map((game) => (
            <Card key={game} kind="carom" href={`/${game}`} {...words.carom[game]} />
          ))}
          <Card kind="carom" href="/scoreboard" {...words.scoreboard} />
        </div>
      </main>
      {dialog.value}
    </>
  );
}

render(<Hall />, document.body);
void watchServer();
addEventListener("pageshow", ({ persisted }) => persisted && findHomework());
void findHomework();
// Presses that a closed scoreboard did not get to send.
if (unsentKeys().length > 0) void import("../scoreboard/state/outbox");
addEventListener("hashchange", followAddress);
// A player who has come by a one-time link has no need of the offer.
if (!location.hash) void offerToSave();
void followAddress();
