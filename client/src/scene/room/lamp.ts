/** Three green shades above the table. They fade away before they would hide any of it. */

import { Color, DoubleSide, Float32BufferAttribute, Mesh, MeshBasicMaterial, type Vector3Like } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Layout } from "#messages/scene";
import { circle, clamp } from "../frame";
import type { Stage } from "../stage";
import { sheet, type Vertex } from "../table/surface";

/** In metres, and above the cloth. */
const SHADE = { radius: 0.18, bottom: 0.9 };
/** From the cushion's nose to beyond the wood. */
const RAILS = 0.18;

/** From the bulb, round the shade and up its cord. */
const PROFILE: [share: number, z: number, color: string][] = [
  [0, 0, "#fff"],
  [0.96, 0, "#ffe2a6"],
  [1, 0, "#ffd98a"],
  [1, 0.014, "#c99538"],
  [0.97, 0.015, "#2fa35c"],
  [0.82, 0.07, "#17753f"],
  [0.55, 0.12, "#0d4a29"],
  [0.2, 0.15, "#09301c"],
  [0.19, 0.151, "#c99538"],
  [0.14, 0.2, "#7d5a20"],
  [0.025, 0.21, "#57401c"],
  [0.025, 2.3, "#0d0a09"],
];

type Table = Pick<Layout, "length" | "width">;

/** Along the table, from its middle. */
const shadesOver = ({ length }: Table): number[] => [-0.3 * length, 0, 0.3 * length];

/** 0 for an eye that would see a shade in front of the table, or that is very near one. */
export function lampOpacity(eye: Vector3Like, table: Table): number {
  const [x, y] = [eye.x - table.length / 2, eye.y - table.width / 2];
  // The shade's outline is cast from the eye onto the cloth, where it is this much larger.
  const scale = eye.z / Math.max(eye.z - SHADE.bottom, 0.001);
  const clearances = shadesOver(table).flatMap((at) => [
    Math.hypot(x - at, y, eye.z - SHADE.bottom) - 0.8,
    Math.max(Math.abs(x + scale * (at - x)) - table.length / 2, Math.abs(y - scale * y) - table.width / 2) -
      RAILS -
      scale * SHADE.radius,
  ]);
  return clamp(Math.min(...clearances) / 0.08, 0, 1);
}

export function hangLamp(stage: Stage, layout: Layout): Mesh {
  const shades = shadesOver(layout).map((at) => {
    const rings = PROFILE.map(([share, z]) =>
      circle([at, 0], share * SHADE.radius)
        .filter((_, step) => !stage.lowQuality || step % 4 === 0)
        .map(([x, y]): Vertex => [x, y, SHADE.bottom + z]),
    );
    const colors = PROFILE.flatMap(([, , color], ring) =>
      (rings[ring] ?? []).flatMap(() => [...new Color(color)]),
    );
    return sheet(rings).setAttribute("color", new Float32BufferAttribute(colors, 3));
  });
  const material = new MeshBasicMaterial({
    vertexColors: true,
    side: DoubleSide,
    transparent: true,
    forceSinglePass: true,
  });
  const lamp = new Mesh(mergeGeometries(shades), material);
  stage.scene.onBeforeRender = () => {
    material.opacity = lampOpacity(stage.camera.position, layout);
    lamp.visible = material.opacity > 0;
  };
  return lamp;
}
