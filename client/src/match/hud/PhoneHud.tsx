import "./phone.css";
import "./phone-upright.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { words as hud } from "#words/hud";
import { words } from "#words/match";
import { Button, IconButton } from "../../ui/Button";
import { TipPad } from "../../ui/TipPad";
import { TurnHint } from "../../ui/TurnHint";
import { ReplayButton, TrajectoryButton } from "../controls/Aids";
import { CloseUpButton } from "../controls/CloseUp";
import { ElevationCard, isRaised } from "../controls/Elevation";
import { Power, ShootButton } from "../controls/Power";
import { Thickness } from "../controls/Thickness";
import { Tilt } from "../controls/Tilt";
import { ballColor, TipCard } from "../controls/Tip";
import { degreesText, tipText } from "../phrases";
import { usePage, useSession } from "../state/context";
import { toggle } from "../state/settings";
import { FullscreenButton } from "./Choices";
import { Remark } from "./Remark";
import { Slot } from "./Slot";

export function PhoneHud({ children }: { children: ComponentChildren }) {
  const { session, openDialog, cuePanel: wanted } = usePage();
  const { aided, myTurn } = session;
  const open = wanted.value && myTurn.value;
  return (
    <div class="hud phone">
      <div class="left-column">
        <session.presentation.Scoreboard />
        <Slot name="panelButton" />
        <FullscreenButton />
      </div>
      <Remark>
        <CloseUpButton />
      </Remark>
      <Slot name="panel" />
      {children}
      <div class="right-column">
        <IconButton
          class="glass menu-button"
          icon="menu"
          label={words.menu}
          onClick={() => openDialog("menu")}
        />
        {!session.view.value.last_shot && <TurnHint text={hud.mayTurn} />}
        <CueButton open={open} onClick={() => toggle(wanted)} />
        <div class="power-row">
          <Tilt />
          <Power />
        </div>
        <ShootButton onShoot={() => open && toggle(wanted)} />
        <ReplayButton />
        <Slot name="tools" />
      </div>
      {open && <CuePanel onClose={() => toggle(wanted)} />}
      <div class="aim-bar bar glass">
        <Thickness />
        <div class="aids secondary">
          {aided.value && <TrajectoryButton />}
          <Slot name="aids" />
        </div>
      </div>
    </div>
  );
}

function CueButton({ open, onClick }: { open: boolean; onClick: () => void }) {
  const session = useSession();
  const { side, follow } = session.aiming.stroke.value;
  return (
    <div class="cue-button glass">
      <Button
        kind="quiet"
        aria-label={words.cueControls}
        aria-expanded={open}
        data-explain="cue"
        onClick={onClick}
      >
        <TipPad label={tipText(side, follow)} tip={{ side, follow }} color={ballColor(session)} />
      </Button>
      <span class={`figures ${isRaised(session) ? "raised" : ""}`}>
        {degreesText(session.elevation.value)}
      </span>
    </div>
  );
}

function CuePanel({ onClose }: { onClose: () => void }) {
  const dragging = useSignal(false);
  const drag = (on: boolean) => {
    dragging.value = on;
  };
  return (
    <section
      class={`cue-panel glass ${dragging.value ? "see-through" : ""}`}
      aria-label={words.cueControls}
      onPointerMove={(event) => drag(event.buttons !== 0)}
      onPointerUp={() => drag(false)}
      onPointerCancel={() => drag(false)}
    >
      <TipCard />
      <ElevationCard />
      <section class="card thickness-card">
        <h2 data-explain="thickness">{words.hitThickness}</h2>
        <Thickness />
      </section>
      <IconButton class="close" kind="quiet" icon="close" label={words.close} onClick={onClose} />
    </section>
  );
}
