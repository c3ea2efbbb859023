/** Dragging a ball: the cue ball in hand, and any ball in Free Practice. */

import { batch } from "@preact/signals";
import { followDrag } from "../../input/drag";
import { bearing, clamp, distance, type Point } from "../../scene/frame";
import { straightLine } from "../../scene/guides/straight";
import type { State } from "../state/state";
import { besideOthers } from "./beside";
import { isUpright, lineupOf } from "./lineup";

/** CSS pixels that a press may stray and still be no drag. */
const SLACK = 6;
/** CSS pixels from a ball within which a press takes it. */
const REACH = { mouse: 14, finger: 16, fingerOnCueBall: 32 };
/** CSS pixels from a finger to its ball. A table on its side leaves a finger little room below it. */
const LEAD = { upright: [0, -56], onItsSide: [48, -26] } as const;
/** CSS pixels of a drag over which the ball moves out from under the finger. */
const LEAD_IN = 30;
/** Metres that a dragged ball keeps clear of the others. */
const GAP = 0.001;

export function followCarrying(state: State): void {
  const { session, carried } = state;
  const [{ stage }, layout, lineup] = [session.animator.balls, session.layout.peek(), lineupOf(state)];
  const radius = layout.ball_radius;

  function ballUnder({ clientX, clientY, pointerType }: PointerEvent): string | undefined {
    const inHand = session.view.peek().position.in_hand;
    const reach = (ball: string) =>
      REACH[pointerType === "mouse" ? "mouse" : ball === "cue" ? "fingerOnCueBall" : "finger"];
    return Object.entries(lineup.table.peek().balls)
      .filter(([ball]) => session.mode.peek() === "practice" || (inHand && ball === "cue"))
      .map(([ball, at]) => ({ ball, gap: distance(stage.toScreen([...at, radius]), [clientX, clientY]) }))
      .filter(({ ball, gap }) => gap < reach(ball))
      .sort((a, b) => a.gap - b.gap)[0]?.ball;
  }

  function carry(ball: string, press: PointerEvent): void {
    const [view, { balls }] = [session.view.peek(), lineup.table.peek()];
    const byFinger = press.pointerType !== "mouse";
    // In practice a move is stored at once, but that would end the break.
    const inHand = ball === "cue" && (view.position.opening || session.mode.peek() !== "practice");
    const farthest = Math.min(layout.length - radius, (inHand && view.allowed.place_up_to) || layout.length);
    const aimedAt = balls[straightLine(layout, balls, "cue", lineup.input.aim.peek()).ball ?? ""];
    const [right, down] = byFinger ? LEAD[isUpright(state) ? "upright" : "onItsSide"] : [0, 0];
    const isCurrent = () => session.view.peek() === view && session.myTurn.peek();
    const others = Object.entries(balls).flatMap(([name, at]) => (name === ball ? [] : [at]));
    const within = ([x, y]: Point): [number, number] => [
      clamp(x, radius, farthest),
      clamp(y, radius, layout.width - radius),
    ];
    let to: [number, number] | null = null;
    let travel = 0;
    // A mouse that is held still on a ball is charging a shot.
    lineup.carrying.value = byFinger;

    const move = ({ clientX, clientY }: PointerEvent) => {
      travel = Math.max(travel, Math.hypot(clientX - press.clientX, clientY - press.clientY));
      const share = Math.min(1, travel / LEAD_IN);
      const spot = stage.toCloth(
        { clientX: clientX + share * right, clientY: clientY + share * down },
        radius,
      );
      if (!spot || travel <= SLACK || !isCurrent()) return;
      const place = besideOthers(spot, others, 2 * radius + GAP, within);
      if (!place) return;
      to = place;
      batch(() => {
        lineup.carrying.value = true;
        lineup.hint.value = null;
        if (inHand) lineup.declare({ place });
        else carried.value = { ...balls, [ball]: place };
        if (ball === "cue" && aimedAt)
          session.aiming.reset({ ...session.aiming.stroke.peek(), aim: bearing(place, aimedAt) });
      });
    };
    const finish = async (kept: boolean) => {
      const stroke = session.aiming.stroke.peek();
      if (kept && to && !inHand && isCurrent())
        await session.send({ type: "move_ball", ball, to, stroke, snap: true });
      batch(() => {
        carried.value = null;
        lineup.carrying.value = false;
      });
    };
    followDrag(press, { move, end: () => finish(true), cancel: () => finish(false) });
  }

  stage.host.addEventListener("pointerdown", (press) => {
    const ball = press.button === 0 && lineup.input.game.mayAim.peek() && ballUnder(press);
    if (ball) carry(ball, press);
  });
}
