import "./pool.css";
import type { ComponentChildren } from "preact";
import { words as game } from "#words/match";
import { words } from "#words/pool";
import { AimReading, PowerSlider, SpinControl } from "../../../cueing/CueControls";
import { Button } from "../../../ui/Button";
import { AidButton, ReplayButton } from "../../controls/Aids";
import { Remark } from "../../hud/Remark";
import { Slot } from "../../hud/Slot";
import { TopBar } from "../../hud/TopBar";
import { usePage } from "../../state/context";
import { lineupOf, powerFor } from "../lineup";
import { HintButton, HintCard } from "./Hint";

export function Arrangement({ children }: { children: ComponentChildren }) {
  const state = usePage();
  const { session, compact, openDialog } = state;
  const { input, hint } = lineupOf(state);
  return (
    <div class={compact.value ? "hud pool" : "hud pool roomy"}>
      {!compact.value && <TopBar />}
      <div class="aids">
        <AidButton icon="menu" label={game.menu} onClick={() => openDialog("menu")} />
        <HintButton />
        <ReplayButton />
      </div>
      <session.presentation.Scoreboard />
      <div class="status">
        <HintCard />
        <Remark />
      </div>
      {children}
      <div class="tools">
        <SpinControl stroke={input} />
        <Slot name="tools" />
      </div>
      <AimReading stroke={input} />
      <PowerSlider stroke={input} mark={hint.value ? powerFor(hint.value.stroke.speed) : undefined} />
    </div>
  );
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
