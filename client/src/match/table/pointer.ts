/** Mouse and fingers on the table: aiming, orbiting, and carrying a ball in Practice. */

import type { ReadonlySignal } from "@preact/signals";
import { words } from "#words/practice";
import { followDrag } from "../../input/drag";
import { notchCounter } from "../../input/wheel";
import { bearing, clamp, degrees, distance, type Point } from "../../scene/frame";
import { offerUndo } from "../../session/guard";
import { CLOSE_PLAY } from "../state/limits";
import type { State } from "../state/state";
import type { MoveBall } from "../state/types";
import type { AimLine } from "./aim-lines";
import { orbitBy, zoomBy } from "./cameras";
import { DiamondGrid } from "./diamond-grid";

/** CSS pixels that a press may stray and still be a tap. */
const TAP = 6;
/** Metres. Nearer to the cue ball than this, a tap gives no direction worth having. */
const NEAREST_TAP = CLOSE_PLAY ? 0.04 : 0.15;
const ON_BALL_GAIN = 0.25;
const SHIFT_GAIN = 0.2;
const AIM_VIEW_DEGREES_PER_PIXEL = 0.16;
/** CSS pixels. Nearer to the cue ball than this, a drag turns the cue no faster. */
const SHORTEST_LEVER = 110;

export function followPointers(state: State, line: ReadonlySignal<AimLine>): void {
  const { session, settings, carried } = state;
  const { balls } = session.animator;
  const { stage } = balls;
  const fingers = new Map<number, Point>();
  const notchesOf = notchCounter();
  let pinched = false;
  let grid: DiamondGrid | null = null;

  const radius = () => session.layout.peek().ball_radius;
  const onCloth = (event: PointerEvent) => stage.toCloth(event, radius());
  const onScreen = (place: Point) => stage.toScreen([...place, radius()]);
  const cueBall = (): Point => {
    const { position } = session.view.peek();
    return position.balls[position.cue_ball] ?? [0, 0];
  };

  function tap(event: PointerEvent): void {
    const spot = onCloth(event);
    if (!spot || !session.myTurn.peek() || distance(cueBall(), spot) < NEAREST_TAP) return;
    session.aiming.turnTo(bearing(cueBall(), spot));
  }

  function turn(event: PointerEvent, dx: number, dy: number): void {
    if (!session.myTurn.peek()) return;
    const [x, y] = onScreen(cueBall());
    const [rx, ry] = [event.clientX - x, event.clientY - y];
    const lever = Math.max(1, Math.hypot(rx, ry));
    const round = degrees((ry * dx - rx * dy) / lever / Math.max(lever, SHORTEST_LEVER));
    const swing = settings.camera.peek() === "aim" ? -dx * AIM_VIEW_DEGREES_PER_PIXEL : round;
    const gain = (line.peek().onBall ? ON_BALL_GAIN : 1) * (event.shiftKey ? SHIFT_GAIN : 1);
    session.aiming.turnTo(session.aiming.stroke.peek().aim + swing * gain);
  }

  function orbitOrPinch(event: PointerEvent, dx: number, dy: number): void {
    const here: Point = [event.clientX, event.clientY];
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other)
      zoomBy(state, distance(other, here) / Math.max(1, distance(other, [here[0] - dx, here[1] - dy])));
    else orbitBy(state, dx, dy);
  }

  function ballUnder(press: PointerEvent): MoveBall["ball"] | undefined {
    const spot = onCloth(press);
    // Moving a ball ends a drill, so there it takes a surer hand.
    const reach = (press.pointerType === "touch" ? 22 : 12) / (session.view.peek().drill ? 2 : 1);
    const gap = (place: Point) => distance(onScreen(place), [press.clientX, press.clientY]);
    const [nearest] = Object.entries(session.view.peek().position.balls)
      .filter(([, place]) => gap(place) < reach || (spot && distance(spot, place) < radius()))
      .sort(([, a], [, b]) => gap(a) - gap(b));
    return nearest?.[0] as MoveBall["ball"] | undefined;
  }

  /** The ball is only shown here, and stays behind where it has no room. The server decides where it lands. */
  function carry(ball: string, event: PointerEvent): void {
    const { length, width, ball_radius: radius } = session.layout.peek();
    const spot = onCloth(event);
    const places = carried.peek() ?? session.view.peek().position.balls;
    if (!spot) return;
    const to: Point = [clamp(spot[0], radius, length - radius), clamp(spot[1], radius, width - radius)];
    const blocked = Object.entries(places).some(
      ([name, at]) => name !== ball && distance(at, to) < 2 * radius,
    );
    carried.value = blocked ? places : { ...places, [ball]: to };
    balls.set(carried.value);
    grid ??= new DiamondGrid(stage, session.layout.peek());
    grid.label(carried.value[ball] ?? to);
  }

  async function putDown(ball: MoveBall["ball"], to: Point | null): Promise<void> {
    grid?.dispose();
    grid = null;
    const { drill } = session.view.peek();
    const stroke = session.aiming.stroke.peek();
    const moved = to && (await session.send({ type: "move_ball", ball, to: [...to], stroke, snap: true }));
    if (moved && drill) offerUndo(words.drillEnded, () => session.send({ type: "undo" }));
    carried.value = null;
    if (session.phase.peek() === "aiming") balls.set(session.view.peek().position.balls);
  }

  stage.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  stage.canvas.addEventListener("pointerdown", (press) => {
    const orbits =
      settings.camera.peek() === "orbit" && (press.pointerType === "touch" || press.button !== 0);
    if (!orbits && (press.button !== 0 || fingers.size > 0)) return;
    // The middle button would start the browser's own scrolling.
    if (press.button === 1) press.preventDefault();
    pinched = fingers.size > 0;
    fingers.set(press.pointerId, [press.clientX, press.clientY]);
    const movable = session.mode.peek() === "practice" && session.myTurn.peek() && press.button === 0;
    const ball = movable && !pinched ? ballUnder(press) : undefined;
    let dragging = false;

    const finish = (release: PointerEvent | null) => {
      fingers.delete(press.pointerId);
      if (ball && dragging) void putDown(ball, release && onCloth(release));
      else if (release && !dragging && !pinched && press.button === 0) tap(release);
    };
    followDrag(press, {
      move(event, dx, dy) {
        dragging ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > TAP;
        fingers.set(event.pointerId, [event.clientX, event.clientY]);
        if (!dragging) return;
        if (ball) carry(ball, event);
        else (orbits ? orbitOrPinch : turn)(event, dx, dy);
      },
      end: finish,
      cancel: () => finish(null),
    });
  });

  stage.canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      if (settings.camera.peek() === "orbit") zoomBy(state, Math.exp(-clamp(event.deltaY, -600, 600) / 800));
      else if (session.myTurn.peek()) {
        const notches = notchesOf(event);
        for (let left = Math.abs(notches); left > 0; left--) session.aiming.nudge(notches > 0 ? 1 : -1, 0.05);
      }
    },
    { passive: false },
  );
}
