/** A table from above, in centimetres, with the numbers that places are counted by. */

import type { Picture } from "#messages/groups";

type Point = [number, number];
const RAIL = 14;
const MARGIN = RAIL + 13;
const upTo = (last: number) => Array.from({ length: last + 1 }, (_, index) => index);

/** The places that a ball has passed by that time, and last where it then is. */
function trail(places: Point[], times: number[], time: number): Point[] {
  const next = times.findIndex((each) => each > time);
  const [from, to, start, end] = [places[next - 1], places[next], times[next - 1], times[next]];
  if (!from || !to || start === undefined || end === undefined) return places;
  const share = (time - start) / (end - start);
  return [
    ...places.slice(0, next),
    [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])],
  ];
}

export function Diagram({ picture, time = 0 }: { picture: Picture; time?: number }) {
  const [length, width] = [100 * picture.length, 100 * picture.width];
  const radius = Math.max(100 * picture.radius, 4);
  const drawn = ([x, y]: Point): Point => [100 * x, width - 100 * y];
  const line = (points: Point[]) => `M${points.map(drawn).join("L")}`;
  const xs = upTo(8).map((diamond) => (length * diamond) / 8);
  const ys = upTo(4).map((diamond) => width - (width * diamond) / 4);
  const grid = [...xs.map((x) => `M${x} 0V${width}`), ...ys.map((y) => `M0 ${y}H${length}`)];
  const marks = [
    ...xs.map((x) => `M${x} -9h0M${x} ${width + 9}h0`),
    ...ys.map((y) => `M-9 ${y}h0M${length + 9} ${y}h0`),
  ];
  const balls = Object.entries(picture.balls).map(([name, ball]) => ({
    ...ball,
    name,
    path: trail(ball.places, picture.times, time),
  }));
  return (
    <svg
      class="diagram"
      viewBox={`${-MARGIN} ${-RAIL} ${length + RAIL + MARGIN} ${width + RAIL + MARGIN}`}
      aria-hidden="true"
    >
      <rect class="rail" x={-RAIL} y={-RAIL} width={length + 2 * RAIL} height={width + 2 * RAIL} rx="8" />
      <rect class="cloth" width={length} height={width} />
      <path class="grid" d={grid.join("")} />
      <path class="lines" d={picture.lines.map(line).join("")} />
      <path class="diamonds" d={marks.join("")} />
      {xs.map((x, diamond) => (
        <text key={x} x={x} y={width + MARGIN - 2}>
          {diamond}
        </text>
      ))}
      {ys.map((y, diamond) => (
        <text key={y} x={6 - MARGIN} y={y + 3.5}>
          {diamond}
        </text>
      ))}
      {balls.map(({ name, colour, path }) => (
        <path key={name} class="trail" d={line(path)} stroke={colour} />
      ))}
      {balls.map(({ name, colour, striped, path }) => (
        <g key={name} transform={`translate(${drawn(path.at(-1) as Point)})`}>
          {name === picture.cue_ball && time === 0 && <circle class="ring" r={radius + 3} />}
          <circle r={radius} fill={colour} />
          {striped && <path d={`M${-radius} 0h${2 * radius}`} stroke="#fff" stroke-width={radius / 2} />}
        </g>
      ))}
    </svg>
  );
}
