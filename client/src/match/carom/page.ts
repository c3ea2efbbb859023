/** A carom game's page. Each entry point starts it with its own presentation. */

import { TELEVISED } from "../../scene/looks";
import { followKeys } from "../controls/keys";
import { EAGER, LAZY } from "../features";
import { type Family, openMatch } from "../page";
import type { Presentation } from "../state/discipline";
import type { LazyFeature } from "../state/state";
import { aimLineOf, drawAim } from "../table/aim-lines";
import { directCameras } from "../table/cameras";
import { followPointers } from "../table/pointer";
import { drawTrajectory } from "../table/trajectory";
import { SCREENS } from "./Screens";

const FAMILY: Family = {
  ...SCREENS,
  look: TELEVISED,
  eager: EAGER,
  lazy: LAZY,
  prepare(state) {
    const line = aimLineOf(state);
    drawAim(state, line);
    drawTrajectory(state);
    followPointers(state, line);
    followKeys(state);
  },
  direct: directCameras,
};

export const playMatch = (presentation: Presentation, guide: LazyFeature["load"]) =>
  openMatch(FAMILY, presentation, guide);
