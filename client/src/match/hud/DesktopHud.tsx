import type { ComponentChildren } from "preact";
import { words } from "#words/match";
import { Button, IconButton } from "../../ui/Button";
import { LanguageSelect } from "../../ui/LanguageSelect";
import { AnglesButton, CloseUpButton, ReplayButton, TrajectoryButton } from "../controls/Aids";
import { ElevationCard } from "../controls/Elevation";
import { Power, ShootButton } from "../controls/Power";
import { Thickness } from "../controls/Thickness";
import { Tilt } from "../controls/Tilt";
import { TipCard } from "../controls/Tip";
import { usePage } from "../state/context";
import { CameraList, HallLink, LevelList, ModeList, SoundButton } from "./Choices";
import { Remark } from "./Remark";
import { Slot } from "./Slot";

export function DesktopHud({ children }: { children: ComponentChildren }) {
  const { session, openDialog } = usePage();
  const { aided } = session;
  return (
    <div class="hud desktop">
      <header class="top-bar">
        <div class="bar glass">
          <HallLink />
          <ModeList />
        </div>
        <div class="bar glass">
          <CameraList />
          <Button kind="quiet" icon="gear" onClick={() => openDialog("setup")}>
            {words.setup}
          </Button>
          <SoundButton />
          <LanguageSelect />
          <IconButton kind="quiet" icon="help" label={words.guide} onClick={() => openDialog("guide")} />
        </div>
      </header>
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
