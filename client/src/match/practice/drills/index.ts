/** The list of drills, and the texts of the one that is on the table. */

import type { Feature } from "../../state/state";
import { DrillPanel, Drills, DrillText, DrillTitle } from "./Drills";

export default {
  slots: { drill: DrillPanel, prompt: DrillTitle, advice: DrillText },
  dialogs: { drills: Drills },
} satisfies Feature;
