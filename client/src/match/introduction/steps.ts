/** What the introduction asks for in turn, and how near to each the player must come. */

import { degrees, turnBetween } from "../../scene/frame";
import { POWER_SCALE } from "../state/limits";
import type { Stroke } from "../state/types";

export const STEPS = ["aim", "tip", "power"] as const;
export type Step = (typeof STEPS)[number];

/** Metres beside the ring on the table, tips from the ring on the ball, and a share of the POWER bar. */
const NEAR = { aim: 0.13, tip: 1.7, power: 0.16 };

/** The stroke to play. Its aim is marked on the table, `reach` metres from the cue ball. */
export interface Goal {
  stroke: Stroke;
  reach: number;
}

export function partOf(step: Step, { aim, side, follow, speed }: Stroke): Partial<Stroke> {
  return { aim: { aim }, tip: { side, follow, elevation: 0 }, power: { speed } }[step];
}

export function isNear(step: Step, stroke: Stroke, { stroke: goal, reach }: Goal): boolean {
  if (step === "aim") return Math.abs(turnBetween(stroke.aim, goal.aim)) <= degrees(NEAR.aim / reach);
  if (step === "tip") return Math.hypot(stroke.side - goal.side, stroke.follow - goal.follow) <= NEAR.tip;
  return Math.abs(POWER_SCALE.shareOf(stroke.speed) - POWER_SCALE.shareOf(goal.speed)) <= NEAR.power;
}

/** Each part that is near its mark is put exactly on it, since a finger cannot set an aim finely enough to score. */
export function snapped(stroke: Stroke, goal: Goal): Stroke {
  const parts = STEPS.filter((step) => isNear(step, stroke, goal)).map((step) => partOf(step, goal.stroke));
  return Object.assign({}, stroke, ...parts);
}
