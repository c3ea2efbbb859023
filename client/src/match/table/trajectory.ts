/** The whole shot drawn ahead: the cue ball's path, its cushions and their angles, and the object ball's path. */

import { effect } from "@preact/signals";
import { along, circle } from "../../scene/frame";
import { GhostBall } from "../../scene/guides/ghost";
import { ClothLine } from "../../scene/guides/lines";
import { type Label, Labels } from "../../scene/labels/labels";
import { samplePath } from "../../scene/playback/path";
import type { State } from "../state/state";
import type { Rebound } from "../state/types";

const GREEN = "#4dff88";
const RED = "#ff4d4d";
const COLORS = { scores: GREEN, misses: "#5fe6ff", foul: RED };
/** Metres from a cushion contact to the figures of its angles, along the way in and the way out. */
const ANGLE_REACH = 0.15;
/** Pixels that a figure may move and still be read as that angle's. */
const ANGLE_PLAY = 48;

export function drawTrajectory({ session, settings, carried }: State): void {
  const { stage } = session.animator.balls;
  const objectPath = new ClothLine(stage, { color: "#ff5a52", width: 0.0035, opacity: 0.8 });
  const path = new ClothLine(stage, { opacity: 0.9 });
  const early = new ClothLine(stage, { color: "#dbe9f7", width: 0.003 });
  const counted = new ClothLine(stage, { color: GREEN, width: 0.006 });
  const second = new GhostBall(stage, session.layout.peek().ball_radius);
  const figures = new Labels(stage);

  effect(() => {
    const shown = session.myTurn.value && session.showsTrajectory.value && !carried.value;
    const ahead = shown ? session.aiming.sight.value?.trajectory : null;
    const rebounds = ahead?.rebounds ?? [];
    const rings = (enough: boolean) =>
      rebounds.filter((rebound) => rebound.enough === enough).map(({ at }) => circle(at, 0.02));
    // A scoring path is also the wider one, for eyes that cannot tell the colours apart.
    if (ahead)
      path.restyle({ color: COLORS[ahead.verdict], width: ahead.verdict === "scores" ? 0.007 : 0.004 });
    path.draw(ahead ? samplePath(ahead.path, ahead.begins, ahead.ends) : []);
    objectPath.draw(ahead?.object_path ? samplePath(ahead.object_path, 0, ahead.ends) : []);
    early.draw(...rings(false));
    counted.draw(...rings(true));
    second.radius = session.layout.value.ball_radius;
    second.show(ahead?.second_ball ?? null, ahead?.verdict === "scores" ? GREEN : "#ffa445");
    figures.show(settings.angles.value ? rebounds.flatMap(anglesOf) : []);
  });
}

function anglesOf({ at, way_in, way_out, angle_in, angle_out }: Rebound): Label[] {
  return [
    { at: along(at, way_in, -ANGLE_REACH), text: `${Math.round(angle_in)}°`, color: "#ffffff" },
    { at: along(at, way_out, ANGLE_REACH), text: `${Math.round(angle_out)}°`, color: "#ffe14d" },
  ].map((figure) => ({ ...figure, reach: ANGLE_PLAY }));
}
