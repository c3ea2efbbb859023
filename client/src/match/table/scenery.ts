/** The table on the stage. It is built again whenever the balls lie on one of another size. */

import { effect, untracked } from "@preact/signals";
import { TELEVISED } from "../../scene/looks";
import { addTable } from "../../scene/table/table";
import type { State } from "../state/state";

export function drawTable({ session }: State): void {
  const { balls, cue } = session.animator;
  effect(() => {
    const layout = session.layout.value;
    const table = untracked(() => {
      balls.refit(layout);
      cue.ballRadius = layout.ball_radius;
      return addTable(balls.stage, layout, TELEVISED);
    });
    return () => balls.stage.remove(table);
  });
}
