import type { Layout } from "#messages/scene";
import type { Positions } from "../scene/balls/balls";
import type { Hold } from "../scene/cue/cue";
import { degrees, distance, TIP } from "../scene/frame";
import { straightLine } from "../scene/guides/straight";
import type { Cueing } from "./stroke";

/** Metres that the cue is drawn back at full power. */
const FULL_DRAW = 0.26;
const LEAST_LIFT = 4;

/** The stick is drawn raised, to pass over the rail or ball behind. That does not change the stroke. */
export function holdFor(
  layout: Layout,
  balls: Positions,
  { aim, side, follow }: Omit<Cueing, "power">,
  power: number,
): Hold {
  const ball = balls.cue ?? [0, 0];
  const radius = layout.ball_radius;
  const room = distance(ball, straightLine(layout, balls, "cue", aim + 180).end) + 2 * radius;
  const elevation = Math.max(LEAST_LIFT, degrees(Math.atan2(radius * (1.3 - follow * TIP), room)));
  return { ball, aim, side, follow, elevation, draw: FULL_DRAW * power };
}
