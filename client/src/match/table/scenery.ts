/** The table and its room on the stage. It is built again whenever the balls lie on one of another size. */

import { effect, untracked } from "@preact/signals";
import { ClothLine } from "../../scene/guides/lines";
import type { Look } from "../../scene/looks";
import { addRoom } from "../../scene/room/room";
import { addTable } from "../../scene/table/table";
import type { State } from "../state/state";

export function drawTable({ session }: State, look: Look): void {
  const { balls, cue } = session.animator;
  const chalk = new ClothLine(balls.stage, { color: "#dfeaf5", width: 0.003, opacity: 0.65, height: 0.0007 });
  effect(() => chalk.draw(...session.view.value.lines));
  effect(() => {
    const layout = session.layout.value;
    const table = untracked(() => {
      balls.refit(layout);
      cue.ballRadius = layout.ball_radius;
      return addTable(balls.stage, layout, look).add(addRoom(balls.stage, layout));
    });
    return () => balls.stage.remove(table);
  });
}
