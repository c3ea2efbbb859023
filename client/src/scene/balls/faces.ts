/** What is painted on each ball. */

import type { Texture } from "three";
import { paint } from "../textures";

export interface Face {
  color: string;
  /** Six spots of this colour, so that spin shows. */
  spots?: string;
  /** Two rings of this colour, of which one shows however the ball lies. */
  rings?: string;
  number?: string;
  striped?: boolean;
}

const IVORY = "#f7f2e4";
/** Yellow, blue, red, purple, orange, green, dark red, black; from 9 they come round again. */
const POOL_COLORS = ["#f7bf16", "#1a4fd0", "#dc2420", "#652a9e", "#f5741a", "#05663a", "#801a20", "#141416"];

const NAMED: Record<string, Face> = {
  white: { color: IVORY, spots: "#cf2027" },
  yellow: { color: "#fcc212", spots: "#cf2027" },
  red: { color: "#d6111a", spots: "#f3d9cd" },
  red2: { color: "#d6111a", rings: "#fbeee4" },
  cue: { color: IVORY },
};

/** The usual face of a ball that the engine names. */
export function usualFace(name: string): Face {
  const number = Number(name);
  return NAMED[name] ?? { color: POOL_COLORS[(number - 1) % 8] ?? IVORY, number: name, striped: number > 8 };
}

const WIDTH = 512;
const HEIGHT = 256;
const DEGREE = WIDTH / 360;

/** A map in longitude and latitude. Numbers sit on the equator, where it does not stretch. */
export function faceTexture({ color, spots, rings, number, striped }: Face): Texture {
  return paint(WIDTH, HEIGHT, (pen) => {
    const caps = (fill: string, angle: number) => {
      pen.fillStyle = fill;
      pen.fillRect(0, 0, WIDTH, angle * DEGREE);
      pen.fillRect(0, HEIGHT - angle * DEGREE, WIDTH, HEIGHT);
    };
    const disc = (fill: string, longitude: number, angle: number) => {
      pen.fillStyle = fill;
      pen.beginPath();
      pen.arc(longitude * DEGREE, HEIGHT / 2, angle * DEGREE, 0, 2 * Math.PI);
      pen.fill();
    };
    pen.fillStyle = color;
    pen.fillRect(0, 0, WIDTH, HEIGHT);
    if (striped) caps(IVORY, 53);
    if (spots) {
      caps(spots, 8.5);
      for (const longitude of [45, 135, 225, 315]) disc(spots, longitude, 8.5);
    }
    if (rings) {
      pen.fillStyle = rings;
      for (const fromPole of [52, 114]) pen.fillRect(0, fromPole * DEGREE, WIDTH, 14 * DEGREE);
    }
    if (!number) return;
    pen.font = `bold ${number.length > 1 ? 48 : 62}px system-ui, Arial, sans-serif`;
    pen.textAlign = "center";
    const rise = pen.measureText(number).actualBoundingBoxAscent;
    for (const longitude of [90, 270]) {
      disc(IVORY, longitude, 27);
      pen.fillStyle = "#111";
      pen.fillText(number, longitude * DEGREE, (HEIGHT + rise) / 2, 58);
      if (number === "6" || number === "9") pen.fillRect(longitude * DEGREE - 13, HEIGHT / 2 + 26, 26, 4);
    }
  });
}
