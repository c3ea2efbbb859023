/** Shows where each step's mark is, and settles a control that is let go near it. */

import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { circle, type Point, TIP } from "../../scene/frame";
import { ClothLine } from "../../scene/guides/lines";
import { useSession } from "../state/context";
import { POWER_SCALE } from "../state/limits";
import type { Stroke } from "../state/types";
import { type Goal, snapped } from "./steps";

export function useRingOnTable(spot: Point | null): void {
  const { animator, layout } = useSession();
  useEffect(() => {
    if (!spot) return;
    const ring = new ClothLine(animator.balls.stage, { color: "#f2c45a", width: 0.016, opacity: 1 });
    ring.draw(circle(spot, 3 * layout.peek().ball_radius));
    return () => ring.dispose();
  }, [spot]);
}

/** The style sheet draws the rings on the ball and on the POWER bar from these. */
export function useRingsOnControls({ side, follow, speed }: Stroke): void {
  useEffect(() => {
    const places = { side: side * TIP, follow: follow * TIP, power: POWER_SCALE.shareOf(speed) };
    for (const [name, share] of Object.entries(places))
      document.body.style.setProperty(`--goal-${name}`, `${share}`);
  }, [side, follow, speed]);
}

/** True while a finger or a button of the mouse is down. */
const pressing = signal(false);
for (const type of ["pointerdown", "pointerup", "pointercancel"])
  addEventListener(type, () => (pressing.value = type === "pointerdown"), true);

export function useSnapping(goal: Goal, wanted: boolean): boolean {
  const { aiming } = useSession();
  useEffect(() => {
    if (!wanted) return;
    return effect(() => {
      const stroke = aiming.stroke.value;
      const exact = snapped(stroke, goal);
      if (!pressing.value && JSON.stringify(exact) !== JSON.stringify(stroke)) aiming.set(exact);
    });
  }, [goal, wanted]);
  return pressing.value;
}
