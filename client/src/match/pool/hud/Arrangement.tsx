import "./pool.css";
import type { ComponentChildren } from "preact";
import { words as game } from "#words/match";
import { words } from "#words/pool";
import { AimReading, PowerSlider, SpinControl } from "../../../cueing/CueControls";
import { Button, IconButton } from "../../../ui/Button";
import { AidButton, ReplayButton } from "../../controls/Aids";
import { Remark } from "../../hud/Remark";
import { Slot } from "../../hud/Slot";
import { TopBar } from "../../hud/TopBar";
import { usePage } from "../../state/context";
import { lineupOf, powerFor } from "../lineup";
import { HintButton, HintCard } from "./Hint";

const DIALOGS = [
  ["photo", "camera"],
  ["video", "video"],
  ["progress", "chart"],
  ["share", "link"],
] as const;

const Buttons = ({ children }: { children: ComponentChildren }) => <div class="offers">{children}</div>;

export function Arrangement({ children }: { children: ComponentChildren }) {
  const state = usePage();
  const { session, compact, openDialog } = state;
  const { input, marked } = lineupOf(state);
  return (
    <div class={compact.value ? "hud pool" : "hud pool roomy"}>
      {!compact.value && (
        <TopBar>
          {DIALOGS.map(([name, icon]) => (
            <IconButton
              key={name}
              kind="quiet"
              icon={icon}
              label={words[name]}
              onClick={() => openDialog(name)}
            />
          ))}
        </TopBar>
      )}
      <div class="aids">
        <AidButton icon="menu" label={game.menu} onClick={() => openDialog("menu")} />
        <HintButton />
        <ReplayButton />
      </div>
      <session.presentation.Scoreboard />
      <div class="status">
        <HintCard />
        <Remark Group={Buttons} />
      </div>
      {children}
      <div class="tools">
        <SpinControl stroke={input} />
        <Slot name="again" />
        <Slot name="tools" />
      </div>
      <AimReading stroke={input} />
      <PowerSlider stroke={input} mark={marked.value && powerFor(marked.value)} />
    </div>
  );
}

export function MenuButtons() {
  const { openDialog } = usePage();
  return DIALOGS.map(([name, icon]) => (
    <Button key={name} icon={icon} onClick={() => openDialog(name)}>
      {words[name]}
    </Button>
  ));
}

export function ReviewButton() {
  const { session, openDialog } = usePage();
  if (!session.view.value.sheet.tallies.some(({ shots }) => shots > 0)) return null;
  return (
    <Button icon="bulb" onClick={() => openDialog("review")}>
      {words.review.title}
    </Button>
  );
}
