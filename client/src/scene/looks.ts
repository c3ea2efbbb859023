/** What sets one game's table apart from another's. Lengths are in metres. */

import { Color } from "three";

export interface Look {
  cloth: string;
  cushions: string;
  rails: string;
  base: string;
  /** How far the base stands out from under the rails; a negative value tucks it in. */
  baseMargin: number;
  markers: { shape: "diamond" | "dot"; color: string; size: number; opacity: number };
  /** The facing round each pocket. */
  pocketRims: string;
  legs: boolean;
  /** Light on the floor, for a table that has no room round it. */
  glow: string | null;
  fog: string | null;
  light: string;
  /** `even` is a canopy of lamps with painted contact shadows; `spot` is one lamp with a shadow map. */
  lighting: "even" | "spot";
  /** How much dimmer the cloth is toward its ends. */
  falloff: number;
  /** The row of lamps that the balls mirror. */
  lamps: { count: number; spacing: number; size: readonly [number, number]; height: number };
  balls: { roughness: number; metalness: number; color?: Color };
}

export const TELEVISED: Look = {
  cloth: "#1172cc",
  cushions: "#1477d0",
  rails: "#482416",
  base: "#2a1a14",
  baseMargin: -0.012,
  markers: { shape: "diamond", color: "#f4ecd8", size: 0.012, opacity: 1 },
  pocketRims: "#121212",
  legs: true,
  glow: null,
  fog: null,
  light: "#fffaf2",
  lighting: "even",
  falloff: 0.42,
  lamps: { count: 3, spacing: 0.95, size: [0.55, 0.6], height: 1.25 },
  balls: { roughness: 0.12, metalness: 0 },
};

export const TELEVISED_POOL: Look = {
  ...TELEVISED,
  cloth: "#119450",
  cushions: "#129652",
  rails: "#5c2d16",
  pocketRims: "#211a17",
  light: "#fff4e2",
  falloff: 0.36,
};

export const BACK_ROOM: Look = {
  cloth: "#178a4e",
  cushions: "#171c18",
  rails: "#1c1715",
  base: "#4a2c1a",
  baseMargin: 0.075,
  markers: { shape: "dot", color: "#d2b48c", size: 0.0075, opacity: 0.55 },
  pocketRims: "#26221c",
  legs: true,
  glow: "#12241a",
  fog: "#050d09",
  light: "#ffefd6",
  lighting: "even",
  falloff: 0.6,
  lamps: { count: 1, spacing: 1, size: [1.3, 0.8], height: 1.3 },
  balls: { roughness: 0.12, metalness: 0 },
};

export const POOL_HALL: Look = {
  cloth: "#0f8747",
  cushions: "#0f8446",
  rails: "#703818",
  base: "#542c17",
  baseMargin: -0.01,
  markers: { shape: "diamond", color: "#fff3d9", size: 0.011, opacity: 1 },
  pocketRims: "#211a17",
  legs: false,
  glow: null,
  fog: null,
  light: "#fff4e2",
  lighting: "spot",
  falloff: 0.12,
  lamps: { count: 1, spacing: 1, size: [0.6, 0.6], height: 1.9 },
  // Metalness takes its share out of the paint, and there is no room to mirror in its place.
  balls: { roughness: 0.1, metalness: 0.3, color: new Color().setScalar(1.5) },
};
