/** What the carom games share in how they are shown. */

import { Scoreboard } from "./Scoreboard";
import { verdict } from "./verdict";

export const CAROM = { Scoreboard, verdict };
