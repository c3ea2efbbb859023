/** A diamond system's worked example: its numbers round the table, and the path that the engine gives. */

import { words as guide } from "#words/guide";
import { words } from "#words/practice";
import type { Point } from "../../scene/frame";
import { Button } from "../../ui/Button";
import { useLessons } from "../practice/lessons";
import { inPractice } from "../practice/open";
import { startName, strokeText } from "../practice/phrases";
import { INK, SYSTEM_INK } from "../practice/systems/marks";
import { usePage } from "../state/context";
import type { RailNumber, SystemName } from "../state/types";
import { drawn, MiniShot, MiniTable, polyline } from "../table/MiniTable";

export function SystemLesson({ name }: { name: SystemName }) {
  const state = usePage();
  const card = useLessons()?.systems[name];
  if (!card) return null;
  const { example, standard, holds } = card;
  const { start, aim, arrival } = example;
  const ink = { ...INK, arrival: SYSTEM_INK[name] };
  const spots: [RailNumber["role"], Point][] = [
    ["start", example.line[0]],
    ["aim", example.line[1]],
    ["arrival", example.mark],
  ];
  const tryIt = async () => {
    if (!(await inPractice(state, example.shot))) return;
    state.settings.system.value = name;
    state.settings.systemsOn.value = true;
  };
  return (
    <div class="lesson">
      <MiniTable margin={18}>
        <path class="way" d={polyline(example.line)} stroke-dasharray="3 3" />
        <MiniShot way={example.way} balls={{ white: example.way[0] ?? [0, 0] }} />
        {card.numbers.map((number) => (
          <text
            key={`${number.role}${number.number}`}
            {...placeOf(number)}
            style={{ fill: ink[number.role] }}
          >
            {number.number}
          </text>
        ))}
        {spots.map(([role, at]) => (
          <circle key={role} cx={drawn(at)[0]} cy={drawn(at)[1]} r="3.4" fill={ink[role]} stroke="#0b1420" />
        ))}
      </MiniTable>
      <div>
        <p class="legend figures">
          {spots.map(([role]) => (
            <span key={role} style={{ color: ink[role] }}>
              {role === "start" ? startName(name) : words.roles[role]} {example[role]}
            </span>
          ))}
        </p>
        <p>{guide.examples[name]({ start, aim, arrival, less: start - aim })}</p>
        <p class="aside">
          {words.standard({ stroke: strokeText(standard) })}{" "}
          {words.holds({ points: holds.points, start: holds.start.join("–"), aim: holds.aim.join("–") })}
        </p>
        <Button icon="target" onClick={tryIt}>
          {words.tryIt}
        </Button>
      </div>
    </div>
  );
}

/** Start and Aim stand outside the frame, and Arrival on the cloth. */
function placeOf({ role, at }: RailNumber) {
  const [x, y] = drawn(at);
  if (role === "arrival") return { x: Math.min(Math.max(x, 7), 279), y: 132 };
  return { x: x < -9 ? -21 : x > 293 ? 305 : x, y: 3.6 + (y < -9 ? -21 : y > 151 ? 163 : y) };
}
