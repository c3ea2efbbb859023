/** On the table a finger turns the cue, while a mouse points it and charges the shot. */

import { followDrag } from "../input/drag";
import { bearing, distance, type Point } from "../scene/frame";
import type { Stage } from "../scene/stage";
import type { StrokeInput } from "./stroke";
import { Trail } from "./trail";
import { turnFor } from "./turning";

/** Pixels. A hand that rests on the mouse must not undo what the arrow keys have set. */
const TREMOR = 8;
/** Seconds over which a finger's speed is averaged. */
const SPEED_MEMORY = 0.06;

const placeOf = ({ clientX, clientY }: PointerEvent): Point => [clientX, clientY];

function isInside(element: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

/** `room` is the part of the page that the HUD leaves for the table. */
export function followPointers(
  stage: Stage,
  room: HTMLElement,
  stroke: StrokeInput,
  radius: number,
  cueBall: () => Point | undefined,
): void {
  const trail = new Trail();
  let pointed: { at: Point; aim: number } | null = null;
  let turning = false;

  function point(event: PointerEvent): void {
    const [ball, spot] = [cueBall(), stage.toCloth(event, radius)];
    if (!ball || !spot || !stroke.game.mayAim.peek() || stroke.charging || distance(ball, spot) < radius)
      return;
    if (pointed && pointed.aim !== stroke.aim.peek() && distance(pointed.at, placeOf(event)) < TREMOR) return;
    // A hand often rests just short of a control, which must not count as aiming.
    if (isInside(room, event))
      trail.add({ to: placeOf(event), timeStamp: event.timeStamp, aimBefore: stroke.aim.peek() });
    stroke.aimAt(bearing(ball, spot));
    pointed = { at: placeOf(event), aim: stroke.aim.peek() };
  }

  function leave(event: PointerEvent): void {
    const aim = trail.aimBeforeWayTo(placeOf(event), event.timeStamp);
    if (aim !== undefined && !stroke.charging) stroke.aimAt(aim);
  }

  function charge(press: PointerEvent): void {
    if (press.button !== 0) return;
    point(press);
    stroke.startCharging(press);
    followDrag(press, { end: (release) => stroke.endCharging(release), cancel: () => stroke.cancel() });
  }

  function turn(press: PointerEvent): void {
    if (turning) return;
    turning = true;
    let [last, speed] = [press, 0];
    const stop = () => {
      turning = false;
    };
    const move = (event: PointerEvent) => {
      const seconds = Math.max(0.001, (event.timeStamp - last.timeStamp) / 1000);
      const [from, to, ball] = [placeOf(last), placeOf(event), cueBall()];
      speed += (distance(from, to) / seconds - speed) * (1 - Math.exp(-seconds / SPEED_MEMORY));
      if (ball) stroke.turn(turnFor(stage.toScreen(ball), from, to, speed));
      stroke.touched.value = true;
      last = event;
    };
    followDrag(press, { move, end: stop, cancel: stop });
  }

  stage.host.addEventListener("pointermove", (event) => event.pointerType === "mouse" && point(event));
  stage.host.addEventListener("pointerleave", leave);
  // Any other change of aim, as by a key or a new position, is newer than the trail.
  stroke.aim.subscribe(() => queueMicrotask(() => pointed?.aim !== stroke.aim.peek() && trail.clear()));
  stage.host.addEventListener("pointerdown", (event) =>
    (event.pointerType === "mouse" ? charge : turn)(event),
  );
  stage.host.addEventListener("contextmenu", (event) => event.preventDefault());
}
