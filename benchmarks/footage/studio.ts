/** The page's table and balls, drawn from a camera that Python places. Each picture is a PNG data address. */

import type { Layout } from "../../client/src/net/messages/scene";
import { Balls, type Positions } from "../../client/src/scene/balls/balls";
import type { Point } from "../../client/src/scene/frame";
import { type Look, TELEVISED } from "../../client/src/scene/looks";
import { Stage } from "../../client/src/scene/stage";
import { addTable } from "../../client/src/scene/table/table";

type Quaternion = [number, number, number, number];

interface View {
  eye: [number, number, number];
  turn: Quaternion;
  fov: number;
  width: number;
  height: number;
}

/** One ball, and the square of the whole picture that is drawn round it. */
type Tile = [name: string, at: Point, turn: Quaternion, left: number, top: number, side: number];

const stage = Stage.open(document.body.appendChild(document.createElement("div"))) as Stage;
const { camera, renderer, scene } = stage;
let table: ReturnType<typeof addTable>;
let balls: Balls;
let view: View;

export function setUp(layout: Layout, changes: Partial<Look>, from: View): void {
  const look = { ...TELEVISED, ...changes };
  stage.invalidate = () => {};
  scene.clear();
  table = addTable(stage, layout, look);
  balls = new Balls(stage, layout, look);
  view = from;
  camera.position.set(...view.eye);
  camera.quaternion.set(...view.turn);
  camera.fov = view.fov;
}

export function picture(positions: Positions): string {
  renderer.setDrawingBufferSize(view.width, view.height, 1);
  renderer.setScissorTest(false);
  camera.setViewOffset(view.width, view.height, 0, 0, view.width, view.height);
  balls.set(positions);
  renderer.render(scene, camera);
  return stage.canvas.toDataURL();
}

/** Balls with their shadows and no table, in rows of `across` squares of `size` pixels. */
export function sheet(tiles: Tile[], across: number, size: number): string {
  renderer.setDrawingBufferSize(across * size, across * size, 1);
  renderer.setScissorTest(true);
  for (const part of table.children) part.visible = !("isMesh" in part);
  tiles.forEach(([name, at, turn, left, top, side], index) => {
    const [x, y] = [(index % across) * size, (across - 1 - Math.floor(index / across)) * size];
    renderer.setViewport(x, y, size, size);
    renderer.setScissor(x, y, size, size);
    camera.setViewOffset(view.width, view.height, left, top, side, side);
    balls.set({ [name]: at });
    balls.turnOf(name).set(...turn);
    renderer.render(scene, camera);
  });
  return stage.canvas.toDataURL();
}
