/** The table, built from the same layout that the engine collides with. */

import {
  BoxGeometry,
  type BufferGeometry,
  CircleGeometry,
  Color,
  DoubleSide,
  ExtrudeGeometry,
  Float32BufferAttribute,
  Group,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  Shape,
  ShapeGeometry,
  Vector2,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Layout } from "#messages/scene";
import { along, bearing, circle, distance, type Point } from "../frame";
import type { Look } from "../looks";
import { clothMaterial, woodMaterial } from "../materials";
import type { Stage } from "../stage";
import { cushionSheets } from "./cushions";
import { keepFogBehind, lightsFor } from "./lighting";
import { frameReach, type Opening, opening, railHeight, roundedOutline } from "./outline";
import { sheet, type Vertex } from "./surface";

export const FLOOR = -0.76;
const BASE_BOTTOM = -0.15;
const BEVEL = 0.007;

/** Puts a lit table on the stage; `stage.remove` takes it off again. */
export function addTable(stage: Stage, layout: Layout, look: Look): Group {
  const inside = opening(layout);
  // Low quality has too few pixels to show the cloth's weave or the wood's grain.
  const textured = !stage.lowQuality;
  const cloth = (color: string) => clothMaterial(layout, look, color, textured);
  const bed = new Mesh(new ShapeGeometry(shape(inside.bed)), cloth(look.cloth));
  const cushions = merged(
    layout.cushions.flatMap((polygon) => cushionSheets(layout, polygon)),
    cloth(look.cushions),
  );
  bed.receiveShadow = cushions.receiveShadow = true;
  const table = new Group().add(
    bed,
    cushions,
    ...woodwork(layout, look, inside, textured),
    markers(layout, look),
  );
  if (layout.pockets.length > 0) table.add(wells(layout, look), rims(layout, look, inside));
  // Behind the canvas, the glow on the floor is painted once instead of at every frame.
  if (look.glow)
    stage.host.style.background = `radial-gradient(75% 85% at 50% 58%, ${look.glow}, transparent)`;
  if (look.fog) stage.scene.onBeforeRender = () => keepFogBehind(stage, layout);
  stage.add(table.add(lightsFor(stage, layout, look)));
  return table;
}

const shape = (outline: readonly Point[]) => new Shape(outline.map(([x, y]) => new Vector2(x, y)));
const merged = (parts: BufferGeometry[], material: Material) => new Mesh(mergeGeometries(parts), material);

/** A bevelled slab with a hole in it, between two heights. */
function slab(outline: Point[], hole: Point[], bottom: number, top: number, bevel: number): BufferGeometry {
  const plan = shape(outline);
  plan.holes.push(shape(hole));
  return new ExtrudeGeometry(plan, {
    depth: top - bottom - 1.4 * bevel,
    bevelSize: bevel,
    bevelOffset: -bevel,
    bevelThickness: 0.7 * bevel,
    bevelSegments: 4,
  }).translate(0, 0, bottom + 0.7 * bevel);
}

function woodwork(layout: Layout, look: Look, inside: Opening, grained: boolean): Mesh[] {
  const reach = frameReach(layout);
  const corner = layout.pockets.length > 0 ? 0.085 : 0.045;
  const rails = slab(roundedOutline(layout, reach, corner), inside.wood, -0.02, railHeight(layout), BEVEL);
  const outside = roundedOutline(layout, reach + look.baseMargin, corner + look.baseMargin);
  const top = look.baseMargin > 0 ? 0.012 : -0.01;
  const base = slab(outside, inside.wood, BASE_BOTTOM, top, look.baseMargin > 0 ? 0.014 : BEVEL);
  const legs = (look.legs ? [0.22, layout.length - 0.22] : []).flatMap((x) =>
    [0.14, layout.width - 0.14].map((y) =>
      new BoxGeometry(0.24, 0.24, BASE_BOTTOM - FLOOR + 0.1)
        .translate(x, y, (FLOOR + BASE_BOTTOM + 0.1) / 2)
        .toNonIndexed(),
    ),
  );
  const below = merged([base, ...legs], woodMaterial(layout, look.base, grained));
  // Mostly hidden, so it is drawn after what hides it.
  below.renderOrder = 1;
  // A face seen edge on has so rough a depth that it would show through the cloth as a hairline.
  Object.assign(below.material, { polygonOffset: true, polygonOffsetFactor: 2 });
  return [new Mesh(rails, woodMaterial(layout, look.rails, grained)), below];
}

function markers(layout: Layout, { markers: { shape, color, size, opacity } }: Look): Mesh {
  const inlays = layout.diamonds.map(([x, y]) => {
    const inlay = new CircleGeometry(size, shape === "diamond" ? 4 : 20);
    const onShortRail = x < 0 || x > layout.length;
    if (shape === "diamond") inlay.scale(onShortRail ? 1.15 : 0.7, onShortRail ? 0.7 : 1.15, 1);
    return inlay.translate(x, y, railHeight(layout) + 0.0004);
  });
  return merged(inlays, new MeshLambertMaterial({ color, opacity, transparent: opacity < 1 }));
}

/** The inside of each pocket: the cloth turns over the edge, then it is dark. */
function wells(layout: Layout, look: Look): Mesh {
  const lip = new Color(look.cloth).multiplyScalar(0.3);
  const profile: [share: number, z: number, Color][] = [
    [1.01, -0.0003, lip],
    [0.96, -0.006, lip.clone().multiplyScalar(0.4)],
    [0.95, -0.022, new Color("#0b0a09")],
    [0.9, -0.12, new Color("#030303")],
    [0, -0.12, new Color("#060505")],
  ];
  const cups = layout.pockets.map(({ centre, radius }) => {
    const rings = profile.map(([share, z]) =>
      circle(centre, radius * share).map(([x, y]): Vertex => [x, y, z]),
    );
    const facesTable = ([x, y]: Vertex) =>
      Math.max(-x, x - layout.length, -y, y - layout.width) < layout.cushion_width;
    const colors = profile.flatMap(([, , color], ring) =>
      (rings[ring] ?? []).flatMap((vertex) => (facesTable(vertex) ? color.toArray() : [0.002, 0.002, 0.002])),
    );
    return sheet(rings).setAttribute("color", new Float32BufferAttribute(colors, 3));
  });
  return merged(cups, new MeshBasicMaterial({ vertexColors: true, side: DoubleSide, toneMapped: false }));
}

/** The facing that covers the wood where a pocket cuts into it. */
function rims(layout: Layout, look: Look, inside: Opening): Mesh {
  const top = railHeight(layout);
  const profile: Point[] = [
    [-0.002, -0.02],
    [-0.002, top - 0.004],
    [0, top + 0.001],
    [0.004, top + 0.002],
    [0.013, top + 0.002],
    [0.016, top - 0.002],
  ];
  const facings = inside.rims.map(({ pocket: { centre }, arc }) =>
    sheet(
      profile.map(([out, z]) =>
        arc.map(
          (point): Vertex => [...along(centre, bearing(centre, point), distance(centre, point) + out), z],
        ),
      ),
    ),
  );
  const leather = { color: look.pocketRims, specular: 0x222222, shininess: 25, side: DoubleSide };
  return merged(facings, new MeshPhongMaterial(leather));
}
