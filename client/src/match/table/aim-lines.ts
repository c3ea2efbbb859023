/** The cue, its dashed lines and the ghost ring. They follow an input at once, ahead of the server. */

import { computed, effect, type ReadonlySignal } from "@preact/signals";
import { bearing, circle, distance, type Point, turnBetween } from "../../scene/frame";
import { ClothLine } from "../../scene/guides/lines";
import { straightLine } from "../../scene/guides/straight";
import { CLOSE_PLAY } from "../state/limits";
import type { State } from "../state/state";
import type { AimPreview } from "../state/types";

export interface AimLine {
  points: readonly Point[];
  ghost: Point | null;
  onBall: boolean;
}

export function aimLineOf({ session, carried }: State) {
  return computed((): AimLine => {
    const { balls, cue_ball } = session.view.value.position;
    const { aim } = session.aiming.stroke.value;
    const sight = session.aiming.sight.value;
    if (sight && sight.aim.stroke.aim === aim && !carried.value) {
      return { points: sight.line, ghost: sight.ghost, onBall: sight.hit !== null };
    }
    const places = carried.value ?? balls;
    const { end, ball } = straightLine(session.layout.value, places, cue_ball, aim + squirtOf(sight));
    return { points: [places[cue_ball] ?? end, end], ghost: end, onBall: ball !== null };
  });
}

/** How far the last real path ended off its cue's line. Keeping that stops the line from jumping at each answer. */
function squirtOf(sight: AimPreview | null): number {
  const [from, to] = [sight?.line[0], sight?.line.at(-1)];
  if (!sight || !from || !to || distance(from, to) < 0.01) return 0;
  return turnBetween(sight.aim.stroke.aim, bearing(from, to));
}

export function drawAim({ session, carried }: State, line: ReadonlySignal<AimLine>): void {
  const { cue, balls } = session.animator;
  const { stage } = balls;
  const path = new ClothLine(stage, { color: "#ffffff", width: 0.004, dash: 0.035 });
  const cueLine = new ClothLine(stage, { color: "#ffa445", width: 0.003, dash: 0.018 });
  const ghost = new ClothLine(stage, { color: "#ffffff", width: 0.004 });

  effect(() => {
    const { position, shooter } = session.view.value;
    const layout = session.layout.value;
    const places = carried.value ?? position.balls;
    const ball = places[position.cue_ball];
    const stroke = session.aiming.stroke.value;
    if (
      !ball ||
      shooter === null ||
      session.phase.value === "rolling" ||
      session.phase.value === "watching"
    ) {
      for (const drawn of [path, cueLine, ghost]) drawn.clear();
      // After a stroke the cue withdraws by itself.
      if (session.phase.value !== "rolling") cue.show(null);
      return;
    }
    cue.show({ ball, ...stroke, elevation: session.elevation.value });
    path.draw(line.value.points);
    // Round the cue ball itself, the ring would fill the gap that the player is trying to see.
    const ring = line.value.ghost;
    const hidden = !ring || (CLOSE_PLAY && distance(ball, ring) < layout.ball_radius);
    ghost.draw(hidden ? [] : circle(ring, layout.ball_radius));
    cueLine.draw(stroke.side ? [ball, straightLine(layout, places, position.cue_ball, stroke.aim).end] : []);
  });
}
