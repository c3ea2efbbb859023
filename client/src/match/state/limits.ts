import { DISCIPLINE } from "./discipline";

const { power, averages, usual_speed, usual_average } = DISCIPLINE;

export const POWER = { least: power[0], most: power[1], usual: Math.floor(2 * usual_speed) / 2 };
export const TILT = { least: 5, most: 63, usual: 24 };
export const ELEVATIONS = [0, 35, 65, 75];

export const AVERAGE = { least: averages[0], most: averages[1], usual: usual_average, step: 0.05 };
