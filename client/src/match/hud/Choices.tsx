/** Mode, camera and sound: in the top bar on a desktop, and in the menu on a phone. */

import { words } from "#words/match";
import { IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import { usePage, useSession } from "../state/context";
import { CAMERAS, toggle } from "../state/settings";
import type { Level, Mode } from "../state/types";

const MODE_ICONS = {
  two_players: "swords",
  versus_ai: "robot",
  practice: "target",
  online: "globe",
} as const;
const LEVELS = ["easy", "medium", "hard", "by_average"] as const;
const CAMERA_ICONS = { aim: "target", top: "set-square", orbit: "globe" } as const;

export function ModeList() {
  const { session, dialog, navigation, openDialog } = usePage();
  const modes = Object.keys(MODE_ICONS) as (keyof typeof MODE_ICONS)[];
  const choose = (mode: string) => (mode === "online" ? openDialog("lobby") : navigation.go({ mode }));
  // From an old match's review it leads back to the mode's present table.
  const again = () =>
    (session.mode.peek() === "online" || session.view.peek().ending !== null) && choose(session.mode.peek());
  return (
    <Segmented<Mode | "online" | "quiz">
      label={words.mode}
      options={modes.map((mode) => ({ value: mode, label: words.modes[mode], icon: MODE_ICONS[mode] }))}
      value={dialog.value?.name === "lobby" ? "online" : session.mode.value}
      onChange={choose}
      onRepeat={again}
    />
  );
}

export function LevelList() {
  const state = usePage();
  const { setup } = state.settings;
  const { mode, level } = state.session.view.value.terms;
  const choose = (chosen: Level) => {
    if (chosen === "by_average") state.openDialog("setup", chosen);
    else void state.startOver(mode, () => (setup.value = { ...setup.peek(), level: chosen }));
  };
  return mode === "versus_ai" ? (
    <Levels class="levels glass secondary" value={level} onChange={choose} />
  ) : null;
}

export function Levels(props: { value: Level; onChange: (level: Level) => void; class?: string }) {
  const options = LEVELS.map((level) => ({ value: level, label: words.levels[level] }));
  return <Segmented<Level> label={words.level} options={options} {...props} />;
}

export function CameraList() {
  const { settings, closeDialog } = usePage();
  return (
    <Segmented
      label={words.camera}
      options={CAMERAS.map((value) => ({ value, label: words.cameras[value], icon: CAMERA_ICONS[value] }))}
      value={settings.camera.value}
      onChange={(chosen) => {
        settings.camera.value = chosen;
        closeDialog();
      }}
    />
  );
}

export function SoundButton() {
  const { effectsOn } = useSession().animator.mixer;
  return (
    <IconButton
      kind="quiet"
      class="sound"
      icon={effectsOn.value ? "sound-on" : "sound-off"}
      label={words.sound}
      pressed={effectsOn.value}
      onClick={() => toggle(effectsOn)}
    />
  );
}

export function HallLink() {
  return (
    <a class="button quiet square" href="/" aria-label={words.hall} title={words.hall}>
      <Icon name="home" />
    </a>
  );
}

export function FullscreenButton() {
  if (!document.fullscreenEnabled) return null;
  const flip = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <IconButton class="fullscreen" kind="quiet" icon="fullscreen" label={words.fullscreen} onClick={flip} />
  );
}
