/** The diamond systems on the table: a system's numbers, the line that is read, and where it arrives. */

import { computed, effect } from "@preact/signals";
import type { Layout } from "#messages/scene";
import { along, circle, type Place, type Point } from "../../../scene/frame";
import { ClothLine } from "../../../scene/guides/lines";
import { type Label, Labels } from "../../../scene/labels/labels";
import { railHeight } from "../../../scene/table/outline";
import type { State } from "../../state/state";
import type { DiamondReading, Diamonds, RailNumber, SystemName } from "../../state/types";
import { SYSTEMS } from "../../state/types";
import { numberText, sumText } from "../phrases";

export const INK = { start: "#ffffff", aim: "#7fe3ff" };
export const SYSTEM_INK = { five_and_half: "#ffd24d", plus: "#ff9fd0", no_english: "#c6f77a" };

/** Metres outward from the cushion's nose: Start and Aim stand just off the frame, and Arrival on the cushion. */
const NUMBERS_AT = { start: 0.16, aim: 0.16, arrival: 0.05 };
const MARK = 0.028;
/** Pixels that a number may move across its rail. Along the rail it would be misread. */
const NUMBER_PLAY = 40;

export function drawSystems({ session, settings, carried }: State): void {
  const { stage } = session.animator.balls;
  const height = railHeight(session.layout.peek());
  const onRail = { onTop: true, height };
  const line = new ClothLine(stage, { ...onRail, width: 0.003, dash: 0.05, opacity: 0.85 });
  const marks = SYSTEMS.map(
    (name) => new ClothLine(stage, { ...onRail, color: SYSTEM_INK[name], width: 0.009, opacity: 1 }),
  );
  const real = new ClothLine(stage, { ...onRail, width: 0.004 });
  const labels = new Labels(stage);

  // While the balls run the last marks stay, so that the player sees the ball arrive at them.
  let last: Diamonds | null = null;
  const diamonds = computed(() => {
    const running = session.phase.value === "striking" || session.phase.value === "rolling";
    if (!running) last = session.aiming.sight.value?.diamonds ?? null;
    return last;
  });

  // The table stands back from the controls, to leave room for the numbers.
  effect(() => void document.body.classList.toggle("rail-numbers", session.system.value !== null));

  effect(() => {
    const chosen = session.system.value;
    const shown = chosen && session.phase.value !== "watching" ? diamonds.value : null;
    const reading = carried.value ? undefined : shown?.reading;
    const applying = SYSTEMS.filter((name) => reading?.[name].mark);
    const leading = applying.find((name) => name === chosen) ?? applying[0];
    const texts = chosen && shown ? shown.numbers.map((number) => numberLabel(number, chosen)) : [];

    for (const [index, name] of SYSTEMS.entries()) {
      const mark = reading?.[name].mark;
      marks[index]?.draw(mark ? [0, 90, 180, 270, 0].map((turn) => along(mark, turn, MARK)) : []);
    }
    if (leading) line.restyle({ color: SYSTEM_INK[leading] });
    line.draw(reading && leading ? reading.line : []);
    const [landing, through] = [reading?.real_landing, reading?.real_through];
    // Five & Half is read opposite the ball, and the others where it is heading.
    const heading = landing && through && chosen !== "five_and_half" ? [landing, through] : [];
    real.draw(landing ? circle(landing, session.layout.value.ball_radius) : [], heading);

    if (reading && leading && !settings.practicePanel.value) texts.push(sumLabel(leading, reading));
    labels.show(texts);
  });

  /** With the panel closed, the sum stands by the far rail where that has no numbers, clear of every ball. */
  function sumLabel(name: SystemName, reading: DiamondReading): Label {
    const layout = session.layout.value;
    const [[fromX, fromY], [toX, toY]] = reading.line;
    const x = (fromX < toX ? 0.15 : 0.85) * layout.length;
    const y = fromY < toY ? layout.width + NUMBERS_AT.aim : -NUMBERS_AT.aim;
    return { at: [x, y, height], text: sumText(name, reading[name]), color: SYSTEM_INK[name] };
  }

  function numberLabel({ role, number, at }: RailNumber, chosen: SystemName): Label {
    // An Arrival that is read through the diamonds has its mark there, so its numbers give way.
    const out = role === "arrival" && chosen !== "five_and_half" ? 0.015 : NUMBERS_AT[role];
    const place: Place = [...offRail(session.layout.value, at, out), height];
    return {
      at: place,
      toward: [...offRail(session.layout.value, at, out + MARK), height],
      reach: NUMBER_PLAY,
      text: numberText(number),
      color: role === "arrival" ? SYSTEM_INK[chosen] : INK[role],
    };
  }
}

/** The place level with a number on a rail, so far outward from that rail's nose. A corner is on two rails. */
function offRail({ length, width, ball_radius }: Layout, [x, y]: Point, out: number): Point {
  const moved = (place: number, size: number, onRail: boolean) =>
    onRail ? (place < size / 2 ? -out : size + out) : place;
  const onShort = x < -ball_radius || x > length + ball_radius;
  const onLong = !onShort || y < -ball_radius || y > width + ball_radius;
  return [moved(x, length, onShort), moved(y, width, onLong)];
}
