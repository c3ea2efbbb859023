import type { ComponentChildren } from "preact";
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
  const { session } = usePage();
  const { aided } = session;
  return (
    <div class="hud desktop">
      <TopBar>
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
        <TipCard />
        <ElevationCard />
        <section class="card glass">
          <Power />
          <ShootButton />
        </section>
      </div>
      <div class="aim-bar bar glass">
        <Thickness />
        <div class="bar">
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
