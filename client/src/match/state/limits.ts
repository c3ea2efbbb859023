import { byRatio, evenly } from "../../ui/scales";
import { DISCIPLINE } from "./discipline";

const { power, averages, usual_speed, usual_average } = DISCIPLINE;

export const POWER = { least: power[0], most: power[1], usual: Math.max(1, Math.floor(2 * usual_speed) / 2) };
/** The game is one of very soft strokes and of balls that lie close together. */
export const CLOSE_PLAY = POWER.least < 0.5;
/** In close play, soft strokes get most of the bar. */
export const POWER_SCALE = (CLOSE_PLAY ? byRatio : evenly)(POWER.least, POWER.most);
export const TILT = { least: 5, most: 63, usual: 24 };
export const ELEVATIONS = [0, 35, 65, 75];

export const AVERAGE = { least: averages[0], most: averages[1], usual: usual_average, step: 0.05 };
