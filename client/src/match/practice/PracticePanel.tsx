import "./practice.css";
import { words as hud } from "#words/hud";
import { words as game } from "#words/match";
import { words } from "#words/practice";
import { Button, IconButton } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import { AidButton } from "../controls/Aids";
import { Slot } from "../hud/Slot";
import { usePage, useSession } from "../state/context";
import { DISCIPLINE } from "../state/discipline";
import { toggle } from "../state/settings";
import { CUE_BALLS, SIDES } from "../state/types";
import { Opener } from "../training/links";
import { Mirror } from "./Mirror";
import { inPractice } from "./open";
import { Systems } from "./systems/Systems";

export function Prompt() {
  const { mode, remarks, view } = useSession();
  if (mode.value !== "practice" || view.value.drill || remarks.shown.value.length > 0) return null;
  return words.practising;
}

export function BackToReview() {
  const { navigation } = usePage();
  const { back } = navigation.address.value;
  if (!back) return null;
  return (
    <Button icon="back" onClick={() => navigation.go(Object.fromEntries(new URLSearchParams(back)))}>
      {words.backToReview}
    </Button>
  );
}

export function PracticeButton() {
  const { session, settings } = usePage();
  if (session.mode.value !== "practice") return null;
  const { practicePanel } = settings;
  return (
    <AidButton
      icon="target"
      label={words.practice}
      pressed={practicePanel.value}
      onClick={() => toggle(practicePanel)}
    />
  );
}

export function PracticePanel() {
  const state = usePage();
  const { session, settings } = state;
  const { practicePanel, trajectory } = settings;
  if (session.mode.value !== "practice" || !practicePanel.value) return null;
  const busy = !session.myTurn.value;
  const { drill, other_constants, position } = session.view.value;
  return (
    <section class="practice-panel card glass secondary" aria-label={words.practice}>
      <header>
        <h2>{words.practice}</h2>
        <IconButton
          kind="quiet"
          icon="close"
          label={words.hidePractice}
          onClick={() => toggle(practicePanel)}
        />
      </header>
      <div class="scroller">
        <Slot name="drill" />
        <div class="two">
          <Button icon="refresh" disabled={busy} onClick={() => inPractice(state, { type: "reset_balls" })}>
            {words.resetBalls}
          </Button>
          <Button icon="eye" pressed={trajectory.value} onClick={() => toggle(trajectory)}>
            {game.trajectory}
          </Button>
        </div>
        <Button icon="replay" disabled={!session.mayTakeBack.value} onClick={() => session.takeBack()}>
          {words.replayPosition}
        </Button>
        {DISCIPLINE.diamond_systems && <Systems />}
        <h3>{hud.otherPosition}</h3>
        <div class="two">
          <Opener name="drills" />
          <Opener name="notebook" />
          <Opener name="photo" />
          <Opener name="video" />
        </div>
        <h3>{hud.thisPosition}</h3>
        <div class="two">
          <Opener name="keep" />
          <Opener name="share" />
          <Opener name="places" />
          <Opener name="my-table" />
        </div>
        <Mirror />
        {!drill && (
          <div class="row">
            <span>{words.cueBall}</span>
            <Segmented
              label={words.cueBall}
              options={SIDES.map((side) => ({ value: CUE_BALLS[side], label: game.sides[side] }))}
              value={position.cue_ball}
              disabled={busy}
              onChange={(ball) => session.send({ type: "choose_cue_ball", ball: ball as "white" | "yellow" })}
            />
          </div>
        )}
        {other_constants && <p class="aside">{words.otherConstants}</p>}
      </div>
    </section>
  );
}
