/** Where a camera shows things, in the coordinates of the canvas's box. */

import { type PerspectiveCamera, Vector3 } from "three";
import type { Place, Point } from "../frame";
import type { Box } from "./placer";

/** Null for a place behind the camera. */
export function pointSeen([x, y, z = 0]: Place, camera: PerspectiveCamera, canvas: Box): Point | null {
  const seen = new Vector3(x, y, z).project(camera);
  return Math.abs(seen.z) > 1 ? null : onCanvas(seen, canvas);
}

/** The box round a ball. It is that of a cube, since a ball near the edge of a view is not seen as a circle. */
export function ballSeen(
  centre: Vector3,
  radius: number,
  camera: PerspectiveCamera,
  canvas: Box,
): Box | null {
  const { x, y, z } = centre.clone().applyMatrix4(camera.matrixWorldInverse);
  if (z + radius >= 0) return null;
  const corners = [-radius, radius].flatMap((aside) =>
    [z - radius, z + radius].map((depth) =>
      onCanvas(new Vector3(x + aside, y + aside, depth).applyMatrix4(camera.projectionMatrix), canvas),
    ),
  );
  const [xs, ys] = [corners.map(([across]) => across), corners.map(([, down]) => down)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

const onCanvas = ({ x, y }: Vector3, { left, top, right, bottom }: Box): Point => [
  left + ((x + 1) / 2) * (right - left),
  top + ((1 - y) / 2) * (bottom - top),
];
