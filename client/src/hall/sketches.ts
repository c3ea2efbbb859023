/** A typical position of each game that has no photograph, on a cloth of 200 by 100. */

export interface Ball {
  at: readonly [x: number, y: number];
  color: string;
  number?: number;
}

export interface Sketch {
  balls: readonly Ball[];
  /** The cue ball's way, as an SVG path. */
  path: string;
  chalk?: string;
}

const [WHITE, YELLOW, RED] = ["#f7f2e4", "#fcc212", "#e01d24"];
const POOL_COLORS = ["#f7bf16", "#1a4fd0", "#dc2420", "#652a9e", "#f5741a", "#05663a", "#801a20", "#141416"];

const ball = (color: string, x: number, y: number): Ball => ({ color, at: [x, y] });

/** The break, at a rack with these rows of numbers. */
function breakAt(...rows: number[][]): Sketch {
  const racked = rows.flatMap((row, depth) =>
    row.map((number, place) => ({
      ...ball(
        POOL_COLORS[(number - 1) % 8] ?? WHITE,
        128 + 10.6 * depth,
        50 + 6.1 * (2 * place + 1 - row.length),
      ),
      number,
    })),
  );
  return { balls: [ball(WHITE, 44, 50), ...racked], path: "M44 50H120" };
}

export const SKETCHES = {
  "four-ball": {
    balls: [ball(WHITE, 34, 70), ball(YELLOW, 70, 22), ball(RED, 116, 30), ball(RED, 172, 62)],
    path: "M34 70 116 42 162 58",
  },
  "straight-rail": {
    balls: [ball(WHITE, 128, 50), ball(YELLOW, 163, 57), ball(RED, 160, 80)],
    path: "M128 50 152 59 156 70",
    chalk: "M150 0l50 25M150 100l50-25M50 0 0 25M50 100 0 75",
  },
  "one-cushion": {
    balls: [ball(WHITE, 30, 78), ball(YELLOW, 86, 52), ball(RED, 168, 66)],
    path: "M30 78 78 43 112 6 161 58",
  },
  "eight-ball": breakAt([1], [10, 3], [4, 8, 13], [15, 2, 9, 7], [5, 11, 6, 12, 14]),
  "nine-ball": breakAt([1], [2, 3], [4, 9, 5], [6, 7], [8]),
} satisfies Record<string, Sketch>;
