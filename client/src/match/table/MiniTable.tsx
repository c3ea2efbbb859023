/** The parts of a small table diagram. They are drawn in centimetres, with y running down the page. */

import type { ComponentChildren } from "preact";
import { usualFace } from "../../scene/balls/faces";
import type { Point } from "../../scene/frame";

const DIAMOND = 35.5;
const SETBACK = 9.5;
const diamonds = (count: number) => Array.from({ length: count + 1 }, (_, index) => index * DIAMOND);
const MARKS = [
  ...diamonds(8).flatMap((x) => [`M${x} ${-SETBACK}`, `M${x} ${142 + SETBACK}`]),
  ...diamonds(4).flatMap((y) => [`M${-SETBACK} ${y}`, `M${284 + SETBACK} ${y}`]),
];

/** `margin` leaves room round the table for numbers. */
export function MiniTable({ margin = 0, children }: { margin?: number; children: ComponentChildren }) {
  const out = 14 + margin;
  return (
    <svg viewBox={`${-out} ${-out} ${284 + 2 * out} ${142 + 2 * out}`} aria-hidden="true">
      <rect x="-14" y="-14" width="312" height="170" rx="8" fill="#4a2c20" />
      <rect x="-4" y="-4" width="292" height="150" fill="#135b9c" />
      <rect width="284" height="142" fill="#1873c4" />
      <path d={`${MARKS.join("h0")}h0`} stroke="#f4ecd8" stroke-width="2.6" stroke-linecap="round" />
      {children}
    </svg>
  );
}

export function MiniBall({ name, x, y, r = 4.5 }: { name: string; x: number; y: number; r?: number }) {
  const { color, rings } = usualFace(name);
  return (
    <>
      <circle cx={x} cy={y} r={r} fill={color} />
      {rings && <path d={`M${x - 0.95 * r} ${y}h${1.9 * r}`} stroke={rings} stroke-width={0.5 * r} />}
    </>
  );
}

/** A place on the table, in a diagram's units. */
export function drawn([x, y]: Point): Point {
  return [100 * x, 142 - 100 * y];
}

export function polyline(points: readonly Point[]): string {
  return `M${points.map(drawn).join("L")}`;
}

interface Sketch {
  way: readonly Point[] | null;
  balls: Record<string, Point>;
  /** Those on the cloth. */
  lines?: readonly (readonly Point[])[];
}

/** Balls and a path, in metres as the server gives them. */
export function MiniShot({ way, balls, lines = [] }: Sketch) {
  return (
    <>
      {lines.length > 0 && <path d={lines.map(polyline).join("")} stroke="#fff6" />}
      {way && way.length > 0 && (
        <path d={polyline(way)} fill="none" stroke="#fff" stroke-width="1.4" stroke-linejoin="round" />
      )}
      {Object.entries(balls).map(([name, place]) => (
        <MiniBall key={name} name={name} x={drawn(place)[0]} y={drawn(place)[1]} />
      ))}
    </>
  );
}
