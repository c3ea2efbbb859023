/** Finds the aim that the player had before the mouse set out for a control, since moving it also aims. */

import { distance, type Point } from "../scene/frame";

const REST_MS = 300;
const MOST_STEPS = 500;

export interface Step {
  to: Point;
  timeStamp: number;
  /** Degrees, before this move changed it. */
  aimBefore: number;
}

export class Trail {
  private steps: Step[] = [];

  add(step: Step): void {
    if (this.steps.push(step) > MOST_STEPS) this.steps.shift();
  }

  clear(): void {
    this.steps = [];
  }

  /** The way to `end` began where the mouse last rested or was going elsewhere. This also empties the trail. */
  aimBeforeWayTo(end: Point, timeStamp: number): number | undefined {
    const steps = this.steps.splice(0).reverse();
    // A pen or a quick flick goes from its rest to the control in one move.
    if (!steps[0] || timeStamp - steps[0].timeStamp >= REST_MS) return undefined;
    const first = steps.find((step, index) => {
      const [before, earlier] = [steps[index + 1], steps[index + 2]];
      if (!before || step.timeStamp - before.timeStamp >= REST_MS) return true;
      return earlier !== undefined && distance(before.to, end) > distance(earlier.to, end);
    });
    return first?.aimBefore;
  }
}
