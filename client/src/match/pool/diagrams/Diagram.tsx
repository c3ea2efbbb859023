/** A small pool table. It takes metres, and draws in centimetres with y running down the page. */

import { usualFace } from "../../../scene/balls/faces";
import type { Point } from "../../../scene/frame";
import { useSession } from "../../state/context";

interface Props {
  balls: Record<string, Point>;
  /** The cue ball's is white and dashed, and any other's is gold. */
  paths?: Record<string, readonly Point[]>;
  /** The place of the called pocket in the layout's list. */
  pocket?: number;
  radius?: number;
}

const USUAL_RADIUS = 6;
const NUMBER =
  "font: 700 11px sans-serif; text-anchor: middle; fill: #fff; stroke: #000; stroke-width: 2; paint-order: stroke";

export function Diagram({ balls, paths = {}, pocket, radius = USUAL_RADIUS }: Props) {
  const { length, width, pockets } = useSession().layout.value;
  const drawn = ([x, y]: Point): Point => [100 * x, 100 * (width - y)];
  const [across, down] = drawn([length, 0]);
  return (
    <svg viewBox={`-14 -14 ${across + 28} ${down + 28}`} aria-hidden="true">
      <rect x="-14" y="-14" width={across + 28} height={down + 28} rx="8" fill="#703818" />
      <rect x="-3" y="-3" width={across + 6} height={down + 6} fill="#0f8747" />
      <path d={`M${across / 4} 0V${down}`} stroke="#fff6" stroke-width="0.7" />
      {pockets.map(({ centre }, index) => (
        <circle
          key={index}
          cx={drawn(centre)[0]}
          cy={drawn(centre)[1]}
          r="7"
          fill="#111"
          stroke={index === pocket ? "#ffe14d" : "none"}
          stroke-width="2.5"
        />
      ))}
      {Object.entries(paths).map(([ball, path]) => (
        <path
          key={ball}
          d={`M${path.map(drawn).join("L")}`}
          fill="none"
          stroke={ball === "cue" ? "#fff" : "#ffe14d"}
          stroke-dasharray={ball === "cue" ? "3 2" : "none"}
        />
      ))}
      {Object.entries(balls).map(([ball, place]) => (
        <g key={ball} transform={`translate(${drawn(place)}) scale(${radius / 10})`}>
          <Disc ball={ball} />
        </g>
      ))}
      {Object.entries(balls).map(([ball, place]) => {
        // A number would hide a small ball, so it stands above it, and only if that ball has a path.
        const isSmall = radius < USUAL_RADIUS;
        const [x, y] = drawn(place);
        return (
          (!isSmall || ball in paths) && (
            <text key={ball} x={x} y={y + (isSmall ? -6 : 4)} style={NUMBER}>
              {usualFace(ball).number}
            </text>
          )
        );
      })}
    </svg>
  );
}

function Disc({ ball }: { ball: string }) {
  const { color, striped } = usualFace(ball);
  return (
    <>
      <circle r="10" fill={striped ? "#fff" : color} />
      {striped && <path d="M-8-6H8A10 10 0 0 1 8 6H-8A10 10 0 0 1-8-6" fill={color} />}
    </>
  );
}
