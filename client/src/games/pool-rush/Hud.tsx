import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { words as player } from "#words/player";
import { words } from "#words/pool-rush";
import { OtherDeviceDialog } from "../../player/OtherDeviceDialog";
import { SaveOffer } from "../../player/SaveOffer";
import type { Insets } from "../../scene/camera/pose";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { LanguageSelect } from "../../ui/LanguageSelect";
import type { Game } from "./game";

export function Hud({ game }: { game: Game }) {
  const tally = game.tally.value;
  return (
    <>
      <section class="panel glass">
        <h1>{words.title}</h1>
        <p class="how">
          <span>{words.howToAim}</span> <span>{words.goal}</span>
        </p>
        <Status game={game} />
        <p class="score figures">{words.score({ points: game.score.value })}</p>
      </section>
      <Button class="reset glass" onClick={() => game.reset()}>
        {words.reset}
      </Button>
      <Links />
      {game.intro.value && (
        <Overlay class="intro" title={words.intro.title}>
          <p>{words.intro.text}</p>
        </Overlay>
      )}
      {tally.cleared && (
        <Overlay class="won" title={words.cleared.title} role="alert">
          <p>
            {words.cleared.text(tally)} <span>{words.cleared.again}</span>
          </p>
          <SaveOffer />
        </Overlay>
      )}
      <PowerBar game={game} />
    </>
  );
}

/** The newest message takes the line at once. Earlier ones stay under the panel for their reading time. */
function Status({ game }: { game: Game }) {
  const messages = game.announcer.shown.value;
  const usual = game.rolling.value ? words.rolling : words.tally(game.tally.value);
  return (
    <>
      <p class="status figures" role="status">
        {messages.at(-1)?.text ?? usual}
      </p>
      <p class="earlier">
        {messages.slice(0, -1).map(({ text }) => (
          <span key={text} class="glass">
            {text}
          </span>
        ))}
      </p>
    </>
  );
}

function Links() {
  const transferring = useSignal(false);
  return (
    <div class="links">
      <a class="button quiet" href="/">
        <Icon name="back" />
        {words.hall}
      </a>
      <IconButton
        icon="devices"
        kind="quiet"
        label={player.otherDevice}
        onClick={() => (transferring.value = true)}
      />
      <LanguageSelect />
      {transferring.value && <OtherDeviceDialog onClose={() => (transferring.value = false)} />}
    </div>
  );
}

function Overlay(props: { class: string; title: string; role?: "alert"; children: ComponentChildren }) {
  return (
    <div class={`overlay glass ${props.class}`} role={props.role}>
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

function PowerBar({ game }: { game: Game }) {
  const percent = Math.ceil(100 * (game.pull.value?.power ?? 0));
  return (
    <div class="power" role="progressbar" aria-label={words.power} aria-valuenow={percent}>
      <div style={{ clipPath: `inset(0 ${100 - percent}% 0 0 round 1em)` }} />
    </div>
  );
}

/** The room that the HUD leaves for the table. */
export function insetsOf(hud: HTMLElement): Insets {
  const box = (selector: string) => (hud.querySelector(selector) as Element).getBoundingClientRect();
  const [panel, reset, power] = [box(".panel"), box(".reset"), box(".power")];
  const floor = reset.top > panel.bottom ? reset.top : power.top;
  return {
    top: panel.bottom + 2,
    bottom: innerHeight - floor + 6,
    left: power.left + 6,
    right: innerWidth - power.right + 6,
  };
}
