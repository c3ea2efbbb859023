/** The three views of the table. */

import { effect } from "@preact/signals";
import { fitPlaces, fitTable, type Pose } from "../../scene/camera/pose";
import { CameraRig } from "../../scene/camera/rig";
import { along, circle, clamp, distance, mix, type Point, radians, TIP } from "../../scene/frame";
import type { Size } from "../../scene/stage";
import { CLOSE_PLAY, TILT } from "../state/limits";
import type { Camera } from "../state/settings";
import type { State } from "../state/state";
import type { Position } from "../state/types";

const AIM_FOV = 30;
/** Degrees by which Orbit turns on an upright screen, so that the table's length runs up it. */
const UPRIGHT_TURN = -52;
/** Metres from the cue ball within which a ball is in the close-up. */
const CLOSE = 0.35;
/** In m/s. After a harder stroke the balls would soon leave the close-up. */
const HARDEST_IN_CLOSE_UP = 0.4;

/** Where the cue ball and those near it lie. Null if none is near, at the break, and in a game with no close play. */
export function closeBalls({ balls, cue_ball, opening }: Position): Point[] | null {
  const near = Object.values(balls).filter((ball) => distance(ball, balls[cue_ball] ?? ball) < CLOSE);
  return CLOSE_PLAY && !opening && near.length > 1 ? near : null;
}

export function orbitBy({ orbit }: State, dx: number, dy: number): void {
  const { heading, tilt, zoom } = orbit.peek();
  orbit.value = { heading: heading - dx * 0.3, tilt: clamp(tilt + dy * 0.25, 6, 89), zoom };
}

export function zoomBy({ orbit }: State, factor: number): void {
  orbit.value = { ...orbit.peek(), zoom: clamp(orbit.peek().zoom * factor, 0.6, 3.5) };
}

export function tiltBy({ settings }: State, degrees: number): void {
  settings.tilt.value = clamp(settings.tilt.peek() + degrees, TILT.least, TILT.most);
}

export function directCameras({ session, settings, insets, orbit }: State): void {
  const { stage } = session.animator.balls;
  const rig = new CameraRig(stage);
  let lastScene = "";

  const turnFor = ({ width, height }: Size) => (height > width ? UPRIGHT_TURN : 0);

  function behindTheCue({ height }: Size): Pose {
    const { balls, cue_ball } = session.view.value.position;
    const layout = session.layout.value;
    const { aim, side } = session.aiming.stroke.value;
    const { top, right, bottom, left } = insets.value;
    const tilt = settings.tilt.value;
    const spot = along(balls[cue_ball] ?? [0, 0], aim - 90, side * TIP * layout.ball_radius);
    // The cue ball sits low in the free space, and a steeper view stands farther off to see as far ahead.
    const seenAt = mix(top, height - bottom, 0.76);
    const reach =
      Math.max(...Object.values(balls).map((ball) => distance(spot, ball))) + 2 * layout.ball_radius;
    // From this far off, the farthest ball is still in the free space when the cue points at it.
    const focalLength = height / 2 / Math.tan(radians(AIM_FOV / 2));
    const slope = (focalLength * Math.sin(radians(tilt))) / Math.max(1, seenAt - top);
    const inSight = reach * (slope - Math.cos(radians(tilt)));
    return {
      target: [...spot, layout.ball_radius],
      heading: aim,
      tilt,
      distance: Math.max(inSight, mix(0.9, 3.4, (tilt / TILT.most) ** 1.7)),
      fov: AIM_FOV,
      shift: [(left - right) / 2, seenAt - height / 2],
    };
  }

  /** From straight above, since at a slant one ball hides its gap to the next. Only Orbit keeps its angle. */
  function closeUpOf(balls: Point[], camera: Camera, size: Size): Pose {
    const radius = session.layout.value.ball_radius;
    const mean = (axis: 0 | 1) => balls.reduce((sum, ball) => sum + ball[axis], 0) / balls.length;
    const middle: Point = [mean(0), mean(1)];
    const reach = Math.max(...balls.map((ball) => distance(middle, ball))) + 2.5 * radius;
    const fitted = fitPlaces(circle(middle, reach), middle, size, { insets: insets.value });
    if (camera === "top") return fitted;
    if (camera === "aim") return { ...fitted, heading: session.aiming.stroke.value.aim };
    const { heading, tilt, zoom } = orbit.value;
    return { ...fitted, heading: heading + turnFor(size), tilt, distance: fitted.distance / zoom };
  }

  function poseFor(camera: Camera, watching: boolean, size: Size): Pose {
    const layout = session.layout.value;
    const framing = { insets: insets.value };
    if (camera === "top") return fitTable(layout, size, framing);
    if (camera === "orbit") {
      const { heading, tilt, zoom } = orbit.value;
      // Fitted from one fixed side, so that the table keeps its size as it turns.
      const fitted = fitTable(layout, size, { ...framing, heading: 62 + turnFor(size), tilt: 40 });
      return { ...fitted, heading: heading + turnFor(size), tilt, distance: fitted.distance / zoom };
    }
    if (!watching) return behindTheCue(size);
    const heading = session.aiming.stroke.peek().aim;
    return fitTable(layout, size, { ...framing, heading, tilt: Math.max(38, settings.tilt.value), fov: 42 });
  }

  effect(() => {
    const camera = settings.camera.value;
    const { shooter, position } = session.view.value;
    const watching = ["rolling", "watching"].includes(session.phase.value) || shooter === null;
    const gentle =
      session.phase.value === "rolling" && session.aiming.stroke.peek().speed <= HARDEST_IN_CLOSE_UP;
    const close = settings.closeUp.value && (!watching || gentle) ? closeBalls(position) : null;
    const pose = close
      ? closeUpOf(close, camera, stage.size.value)
      : poseFor(camera, watching, stage.size.value);
    const subject = camera === "aim" && (watching || position.balls[position.cue_ball]);
    const scene = JSON.stringify([camera, subject, close, insets.value]);
    if (scene === lastScene) rig.show(pose);
    else rig.glide(pose, subject === true ? 0.4 : 0.6);
    lastScene = scene;
  });
}
