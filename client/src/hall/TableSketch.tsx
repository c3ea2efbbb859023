/** A small drawing of a table. Its section's style colours the cloth. */

import { useId } from "preact/hooks";
import type { Ball, Sketch } from "./sketches";

const POCKETS = [-1, 100, 201].flatMap((x) => (x === 100 ? [-4, 104] : [-1, 101]).map((y) => [x, y]));
const DIAMONDS = "M25-9.5h151M25 109.5h151M-9.5 25v51M209.5 25v51";

export function TableSketch({ balls, path, chalk }: Sketch) {
  const shade = useId();
  const pockets = balls.some(({ number }) => number) ? POCKETS : [];
  return (
    <svg class="sketch" viewBox="-15 -15 230 130" aria-hidden="true">
      <radialGradient id={shade} cx=".42" cy=".36" r=".75">
        <stop stop-color="#fff" stop-opacity=".22" />
        <stop offset=".45" stop-color="#888" stop-opacity="0" />
        <stop offset="1" stop-opacity=".38" />
      </radialGradient>
      <rect class="rails" x="-14" y="-14" width="228" height="128" rx="8" />
      <path class="diamonds" d={DIAMONDS} />
      <rect class="cloth" x="-5" y="-5" width="210" height="110" />
      <rect class="cushions" x="-2.5" y="-2.5" width="205" height="105" fill={`url(#${shade})`} />
      {pockets.map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r="7.5" />
      ))}
      <path class="chalk" d={chalk} />
      <path class="way" d={path} />
      {balls.map((ball) => (
        <DrawnBall key={ball.at} {...ball} shade={shade} />
      ))}
    </svg>
  );
}

function DrawnBall({ at, color, number = 0, shade }: Ball & { shade: string }) {
  return (
    <g transform={`translate(${at})`}>
      <circle cx=".6" cy="1.4" r="6.2" opacity=".35" />
      <circle r="6" fill={color} />
      {number > 8 && <path d="M-5-3.3a6 6 0 0 1 10 0zM-5 3.3a6 6 0 0 0 10 0z" fill="#f7f2e4" />}
      {number > 0 && <circle r="2.2" fill="#f7f2e4" />}
      <circle r="6" fill={`url(#${shade})`} />
    </g>
  );
}
