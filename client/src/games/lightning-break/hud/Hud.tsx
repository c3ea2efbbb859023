import { words } from "#words/lightning-break";
import { words as ui } from "#words/ui";
import { AimReading, PowerSlider, SpinControl } from "../../../cueing/CueControls";
import type { Stage } from "../../../scene/stage";
import { IconButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { LanguageSelect } from "../../../ui/LanguageSelect";
import { TurnHint } from "../../../ui/TurnHint";
import type { Feedback } from "../state/feedback";
import type { Game } from "../state/game";
import type { State } from "../state/state";
import { BallTray } from "./BallTray";
import { FoulCall, Popups } from "./Calls";
import { Clock } from "./Clock";
import { Welcome } from "./Welcome";
import "./hud.css";

export function Hud({ stage, ...state }: State & { stage: Stage }) {
  const { game, calls, feedback } = state;
  return (
    <>
      <h1 class="visually-hidden">{words.title}</h1>
      <div class="top-bar">
        <a class="button square glass hall" href="/" aria-label={words.hall} title={words.hall}>
          <Icon name="home" />
        </a>
        <Clock {...state} />
        <BallTray {...state} />
        <Menu game={game} />
        <TurnHint text={ui.turnPhone} />
      </div>
      <div class="side-bar">
        <Mutes feedback={feedback} />
        <SpinControl {...state} />
      </div>
      <AimReading {...state} />
      <PowerSlider {...state} />
      <Welcome {...state} />
      <FoulCall calls={calls} />
      <Popups calls={calls} stage={stage} />
    </>
  );
}

function Menu({ game }: { game: Game }) {
  const rank = words.ranks[game.career.value.rank];
  return (
    <div class="menu">
      <button
        type="button"
        class="button glass rank-button"
        aria-label={words.records.open({ rank })}
        title={words.records.title}
        onClick={() => game.open("records")}
      >
        <Icon name="trophy" />
        <span>{rank}</span>
      </button>
      <IconButton class="glass" icon="help" label={words.help.open} onClick={() => game.open("help")} />
      <IconButton class="glass" icon="refresh" label={words.newRack} onClick={() => game.newRack()} />
    </div>
  );
}

function Mutes({ feedback: { mixer } }: { feedback: Feedback }) {
  const switches = [
    { on: mixer.musicOn, label: words.music, icons: ["music-off", "music"] },
    { on: mixer.effectsOn, label: words.effects, icons: ["sound-off", "sound-on"] },
  ] as const;
  return (
    <div class="mutes">
      {switches.map(({ on, label, icons }) => (
        <IconButton
          key={label}
          kind="quiet"
          icon={icons[on.value ? 1 : 0]}
          label={label}
          pressed={on.value}
          onClick={() => {
            on.value = !on.value;
          }}
        />
      ))}
      <LanguageSelect />
    </div>
  );
}
