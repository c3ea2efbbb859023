import type { ComponentChildren } from "preact";
import { words } from "#words/hud";
import { Button } from "../../ui/Button";
import { AnglesButton, ReplayButton, TrajectoryButton } from "../controls/Aids";
import { CloseUpButton } from "../controls/CloseUp";
import { ElevationCard } from "../controls/Elevation";
import { Power, ShootButton } from "../controls/Power";
import { Thickness } from "../controls/Thickness";
import { Tilt } from "../controls/Tilt";
import { TipCard } from "../controls/Tip";
import { usePage } from "../state/context";
import { CameraList, LevelList } from "./Choices";
import { Remark } from "./Remark";
import { Slot } from "./Slot";
import { TopBar } from "./TopBar";

export function DesktopHud({ children }: { children: ComponentChildren }) {
  const { session, openDialog } = usePage();
  const { aided } = session;
  return (
    <div class="hud desktop">
      <TopBar
        afterModes={
          <Button kind="quiet" class="to-training" icon="cap" onClick={() => openDialog("training")}>
            {words.training}
          </Button>
        }
      >
        <CameraList />
      </TopBar>
      <div class="score-row">
        <session.presentation.Scoreboard />
        <Remark />
      </div>
      <div class="left-edge">
        <Slot name="panel" />
        <CloseUpButton />
        <Tilt />
      </div>
      {children}
      <div class="stroke-column">
        <LevelList />
        <ElevationCard />
        <section class="stroke-card glass">
          <TipCard />
          <Power />
          <ShootButton />
        </section>
      </div>
      <div class="aim-bar bar glass">
        <h2 data-step="1" data-explain="aim">
          {words.aim}
        </h2>
        <Thickness />
        <div class="aids bar secondary">
          {aided.value && <TrajectoryButton />}
          {aided.value && <AnglesButton />}
          <Slot name="aids" />
          <Slot name="panelButton" />
          <ReplayButton />
          <Slot name="tools" />
        </div>
      </div>
    </div>
  );
}
