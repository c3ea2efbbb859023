/** The filmed shot on a 3D table of its own, so that the game on the page's table stays as it is. */

import { effect, type ReadonlySignal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Filmed } from "#messages/camera";
import { words } from "#words/camera";
import { Balls } from "../../../scene/balls/balls";
import { usualFace } from "../../../scene/balls/faces";
import { fitTable } from "../../../scene/camera/pose";
import { CameraRig } from "../../../scene/camera/rig";
import { ClothLine } from "../../../scene/guides/lines";
import type { Look } from "../../../scene/looks";
import { samplePath } from "../../../scene/playback/path";
import { ShotPlayer } from "../../../scene/playback/player";
import { Stage } from "../../../scene/stage";
import { addTable } from "../../../scene/table/table";

const TILT = 58;

export function FilmedTable({
  shot,
  time,
  look,
}: {
  shot: Filmed;
  time: ReadonlySignal<number>;
  look: Look;
}) {
  const host = useRef<HTMLDivElement>(null);
  const balls = useSignal<Balls | null>(null);
  const { layout } = shot;

  useEffect(() => {
    const pagesOwn = window.cuehallStage;
    const stage = Stage.open(host.current as HTMLElement);
    window.cuehallStage = pagesOwn;
    if (!stage) return;
    addTable(stage, layout, look);
    new CameraRig(stage).show((size) => fitTable(layout, size, { tilt: TILT, heading: 90 }));
    balls.value = new Balls(stage, layout, look);
    return () => stage.dispose();
  }, [layout.length, layout.width]);

  useEffect(() => {
    if (!balls.value) return;
    const { stage } = balls.value;
    const player = new ShotPlayer(balls.value, shot.playback, { rate: 0, linger: true });
    const lines = Object.entries(shot.playback.paths).map(([ball, path]) => {
      const line = new ClothLine(stage, { color: usualFace(ball).color, width: 0.008 });
      line.draw(samplePath(path));
      return line;
    });
    const stop = effect(() => player.seek((time.value - shot.struck) / shot.slowed));
    return () => {
      stop();
      player.cancel();
      for (const line of lines) line.dispose();
    };
  }, [shot, balls.value]);

  return (
    <div class="filmed-table" role="img" aria-label={words.views.table}>
      <div ref={host} />
    </div>
  );
}
