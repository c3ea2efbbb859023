/** The pool table on the stage: the camera, the cue, the line and a hint's marks. */

import { effect, untracked } from "@preact/signals";
import { POCKET_NAMES } from "#messages/match";
import { words } from "#words/pool";
import { holdFor } from "../../cueing/hold";
import { followKeys } from "../../cueing/keys";
import { followPointers } from "../../cueing/pointer";
import { ProjectionLine } from "../../cueing/projection-line";
import { fitTable } from "../../scene/camera/pose";
import { CameraRig } from "../../scene/camera/rig";
import { circle } from "../../scene/frame";
import { GhostBall } from "../../scene/guides/ghost";
import { ClothLine } from "../../scene/guides/lines";
import { Labels } from "../../scene/labels/labels";
import { samplePath } from "../../scene/playback/path";
import type { State } from "../state/state";
import { followCarrying } from "./carry";
import { lineupOf } from "./lineup";

const HINTED = "#8fe9ff";

export function directTable(state: State): void {
  const { session, insets } = state;
  const { balls, cue } = session.animator;
  const [{ stage }, layout, lineup] = [balls, session.layout.peek(), lineupOf(state)];
  const { input, table } = lineup;

  const rig = new CameraRig(stage);
  effect(() => rig.show(fitTable(layout, stage.size.value, { insets: insets.value })));

  effect(() => {
    if (session.phase.value === "rolling" || session.phase.value === "watching") return;
    balls.set(table.value.balls);
    if (session.view.value.position.opening) balls.straighten();
  });
  effect(() => {
    // After a stroke the cue withdraws by itself.
    if (session.phase.value === "rolling") return;
    const power = session.phase.value === "aiming" ? input.power.value : lineup.pulled.value;
    const held = session.view.value.shooter !== null && session.phase.value !== "watching";
    cue.show(held ? holdFor(layout, table.value.balls, session.aiming.stroke.value, power) : null);
  });

  const line = new ProjectionLine(stage, layout, () => lineup.project());
  effect(() => {
    // A ball that is put down is asked about again, to find its nearest free place.
    const [view, cueing] = [table.value, input.cueing, lineup.carrying.value];
    const shown = session.myTurn.value && !state.carried.value;
    const still = session.phase.value === "aiming" || session.phase.value === "striking";
    untracked(() => (shown ? line.show(view, cueing) : line.hide(still ? view : null)));
  });

  markHints(state);
  followCarrying(state);
  const room = document.querySelector(".table-space") as HTMLElement;
  followPointers(stage, room, input, layout.ball_radius, () => table.peek().balls.cue);
  followKeys(input);
}

function markHints(state: State): void {
  const { session } = state;
  const [{ stage }, { pockets, ball_radius }] = [session.animator.balls, session.layout.peek()];
  const paths = new ClothLine(stage, { color: HINTED, width: 0.005, opacity: 0.75, dash: 0.03 });
  const ring = new ClothLine(stage, { color: HINTED, width: 0.012, onTop: true });
  const [ghost, labels] = [new GhostBall(stage, ball_radius), new Labels(stage)];
  effect(() => {
    const way = session.myTurn.value ? lineupOf(state).hint.value : null;
    const pocket = way?.pocket && pockets[POCKET_NAMES.indexOf(way.pocket)];
    paths.draw(...Object.values(way?.lines ?? {}).map((path) => samplePath(path)));
    ring.draw(pocket ? circle(pocket.centre, 0.09) : []);
    ghost.show(way?.cue_ball_stops ?? null, HINTED);
    labels.show(
      way ? [{ at: way.cue_ball_stops, text: words.stopsHere, color: HINTED, offset: [0, 18] }] : [],
    );
  });
}
