/** The diagrams of a game's rules, in the units of `MiniTable`. */

import type { ComponentChildren } from "preact";
import type { Point } from "../../scene/frame";
import { MiniBall, MiniTable } from "../table/MiniTable";

interface Props {
  balls: Record<string, Point>;
  /** The white ball's, from where it lies. */
  way?: Point[];
  /** The places along it that are numbered. */
  cushions?: Point[];
  children?: ComponentChildren;
}

export function Sketch({ balls, way, cushions = [], children }: Props) {
  return (
    <MiniTable>
      {children}
      {way && <path class="way" d={`M${[balls.white, ...way].join("L")}`} />}
      {cushions.map(([x, y], index) => (
        <g key={x}>
          <circle cx={x} cy={y} r="8" fill="#0b1420" stroke="#fff" />
          <text x={x} y={y + 4.3}>
            {index + 1}
          </text>
        </g>
      ))}
      {Object.entries(balls).map(([name, [x, y]]) => (
        <MiniBall key={name} name={name} x={x} y={y} />
      ))}
    </MiniTable>
  );
}

/** A point by three cushions, which ends on the ball `second`. */
export function RoundTheTable({ second, others }: { second: string; others?: Props["balls"] }) {
  const cushions: Point[] = [
    [247, 4.5],
    [279.5, 35],
    [150, 137.5],
  ];
  const balls: Props["balls"] = { white: [70, 112], red: [193, 69.5], [second]: [44.7, 60.7], ...others };
  return <Sketch balls={balls} way={[[186, 64], ...cushions, [52, 66]]} cushions={cushions} />;
}

/** The break, with `others` on the table beside the white and the red. */
export function Opening({ others = { yellow: [71, 71] } }: { others?: Props["balls"] }) {
  return <Sketch balls={{ white: [71, 52.75], red: [213, 71], ...others }} way={[[205.5, 66]]} />;
}
