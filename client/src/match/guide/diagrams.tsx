import type { FunctionComponent } from "preact";
import { usualFace } from "../../scene/balls/faces";
import { TipPad } from "../../ui/TipPad";
import { THICKNESSES, tipText } from "../phrases";
import { MiniBall, MiniTable } from "../table/MiniTable";

function Thickness() {
  const shown = THICKNESSES.filter((_, index) => index % 2 === 0);
  return (
    <svg viewBox="0 0 300 84" aria-hidden="true">
      {shown.map(({ thickness, fraction }, index) => {
        const [x, apart] = [40 + 100 * index, 24 * (1 - thickness)];
        return (
          <g key={fraction}>
            <MiniBall name="red" x={x + apart} y={32} r={24} />
            <circle
              cx={x - apart}
              cy="32"
              r="24"
              fill={usualFace("white").color}
              fill-opacity="0.62"
              stroke="#fff"
            />
            <text x={x} y="76" class="large">
              {fraction}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

function Tips() {
  return <TipPad label={tipText(2, 1)} tip={{ side: 2, follow: 1 }} rings />;
}

function Masse() {
  return (
    <MiniTable>
      <path class="way" d="M70 95L190 25" stroke-dasharray="4 4" style={{ stroke: "#ffa445" }} />
      <path class="way" d="M70 95Q145 48 180 72L221 100" />
      <MiniBall name="white" x={70} y={95} />
      <MiniBall name="yellow" x={138} y={92} />
      <MiniBall name="red" x={228.5} y={105} />
    </MiniTable>
  );
}

export const DIAGRAMS: Record<string, FunctionComponent> = {
  aiming: Thickness,
  english: Tips,
  elevation: Masse,
};
