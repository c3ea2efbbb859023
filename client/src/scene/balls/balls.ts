/** The balls on the table, each with a soft shadow where it touches the cloth. */

import {
  Euler,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
  type Quaternion,
  SphereGeometry,
} from "three";
import type { Layout } from "#messages/scene";
import type { Point } from "../frame";
import type { Look } from "../looks";
import { polished } from "../materials";
import type { Stage } from "../stage";
import { glow } from "../textures";
import { type Face, faceTexture, usualFace } from "./faces";

export type Positions = Readonly<Record<string, Point>>;

interface Ball {
  body: Mesh<SphereGeometry>;
  shadow: Mesh;
}

export class Balls {
  private readonly made = new Map<string, Ball>();
  private sphere: SphereGeometry;
  private patch: PlaneGeometry;
  private readonly shade: MeshBasicMaterial;

  constructor(
    readonly stage: Stage,
    public layout: Layout,
    private readonly look: Look,
    private readonly faceOf: (name: string) => Face = usualFace,
  ) {
    [this.sphere, this.patch] = shapesFor(layout);
    this.shade = new MeshBasicMaterial({
      color: 0,
      map: glow((share) => 0.62 * Math.exp(-((share / 0.36) ** 3)) + 0.37 * (1 - share * share) ** 2.5),
      opacity: look.lighting === "spot" ? 0.55 : 1,
      transparent: true,
      depthWrite: false,
    });
  }

  /** The balls in sight, where they are drawn. */
  get positions(): Positions {
    const shown = [...this.made].filter(([, { body }]) => body.visible);
    return Object.fromEntries(shown.map(([name, { body }]) => [name, [body.position.x, body.position.y]]));
  }

  /** Makes the balls anew for a table of another size. They stay where they are drawn. */
  refit(layout: Layout): void {
    if (layout === this.layout) return;
    const { positions } = this;
    for (const { body, shadow } of this.made.values()) {
      this.stage.balls.delete(body);
      for (const part of [body, shadow]) this.stage.remove(part);
    }
    this.made.clear();
    this.layout = layout;
    [this.sphere, this.patch] = shapesFor(layout);
    this.set(positions);
  }

  /** Shows exactly these balls. Each keeps the way it is turned. */
  set(positions: Positions): void {
    for (const name of this.made.keys()) if (!(name in positions)) this.hide(name);
    for (const [name, point] of Object.entries(positions)) this.move(name, point);
  }

  /** Shows one ball, `sunk` metres below its height on the cloth. */
  move(name: string, [x, y]: Point, sunk = 0): void {
    const { body, shadow } = this.ball(name);
    const { length, width, ball_radius: radius } = this.layout;
    body.position.set(x, y, radius - sunk);
    // A shadow leans away from the lamps over the middle of the table.
    const lean = (0.45 * radius) / this.look.lamps.height;
    shadow.position.set(x + (x - length / 2) * lean, y + (y - width / 2) * lean - 0.18 * radius, 0.0005);
    body.visible = true;
    shadow.visible = sunk === 0;
    this.stage.invalidate();
  }

  hide(name: string): void {
    const { body, shadow } = this.ball(name);
    body.visible = shadow.visible = false;
    this.stage.invalidate();
  }

  /** How a ball is turned; change it in place. */
  turnOf(name: string): Quaternion {
    return this.ball(name).body.quaternion;
  }

  /** Turns every number up again, as in a fresh rack. */
  straighten(): void {
    for (const [name, { body }] of this.made) body.quaternion.setFromEuler(restingTurn(name));
    this.stage.invalidate();
  }

  private ball(name: string): Ball {
    const known = this.made.get(name);
    if (known) return known;
    const material = new MeshStandardMaterial({ ...this.look.balls, map: faceTexture(this.faceOf(name)) });
    const body = new Mesh(this.sphere, polished(material, this.layout, this.look));
    body.name = name;
    body.castShadow = true;
    body.quaternion.setFromEuler(restingTurn(name));
    const ball = { body, shadow: new Mesh(this.patch, this.shade) };
    this.made.set(name, ball);
    this.stage.balls.add(body);
    this.stage.add(ball.body, ball.shadow);
    return ball;
  }
}

/** A ball, and its shadow. */
function shapesFor({ ball_radius: radius, pockets }: Layout): [SphereGeometry, PlaneGeometry] {
  const sphere = pockets.length ? new SphereGeometry(radius, 28, 18) : new SphereGeometry(radius, 48, 28);
  return [sphere, new PlaneGeometry(4.5 * radius, 4.5 * radius)];
}

/** A little askew, each in its own way, as if set down by hand. */
function restingTurn(name: string): Euler {
  const seed = [...name].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 7);
  return new Euler(0.5 + 0.12 * Math.sin(seed), 0.2 * Math.sin(seed * 1.7), 0.35 * Math.sin(seed * 2.3));
}
