/** Each ball's path over the footage, and a dot where the path has it at this time. */

import type { ReadonlySignal } from "@preact/signals";
import type { Filmed } from "#messages/camera";
import { usualFace } from "../../../scene/balls/faces";
import { mix, type Point } from "../../../scene/frame";

type Path = Filmed["paths"][string];

interface Props {
  shot: Filmed;
  /** The video's. */
  time: ReadonlySignal<number>;
  /** Only the shot's first frame is shown, so the paths do not move with the camera. */
  isStill: boolean;
}

export function Paths({ shot, time, isStill }: Props) {
  const warp = isStill ? undefined : shot.moves.findLast((move) => move.time <= time.value + 1e-3)?.warp;
  const seen = ([x, y]: Point): Point => {
    const [across = x, down = y, depth = 1] = warp?.map(([a, b, c]) => a * x + b * y + c) ?? [];
    return [across / depth, down / depth];
  };
  return (
    <svg class="filmed-paths" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      {Object.entries(shot.paths).map(([ball, path]) => {
        if (path.length < 2) return null;
        const line = `M${path.map(([, x, y]) => seen([x, y])).join("L")}`;
        const dot = `M${seen(placeAt(path, (time.value - shot.struck) / shot.slowed))}h1e-5`;
        return (
          <g key={ball} stroke={usualFace(ball).color}>
            <path class="edge" d={line} />
            <path d={line} />
            <path class="dot edge" d={dot} />
            <path class="dot" d={dot} />
          </g>
        );
      })}
    </svg>
  );
}

function placeAt(path: Path, time: number): Point {
  const index = Math.max(
    path.findLastIndex(([t]) => t <= time),
    0,
  );
  const [t, x, y] = path[index] as Path[number];
  const [later, nextX, nextY] = path[index + 1] ?? [t + 1, x, y];
  const share = Math.max(time - t, 0) / (later - t);
  return [mix(x, nextX, share), mix(y, nextY, share)];
}
