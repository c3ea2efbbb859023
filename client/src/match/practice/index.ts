/** Free Practice, with its diamond systems. Its drills and shared shots load on first use. */

import type { Feature } from "../state/state";
import { followDrills } from "./lessons";
import { followRequest, openNamedDialog } from "./open";
import { BackToReview, PracticeButton, PracticePanel, Prompt } from "./PracticePanel";
import { drawSystems } from "./systems/marks";

export default {
  slots: {
    panel: PracticePanel,
    panelButton: PracticeButton,
    prompt: Prompt,
    offers: BackToReview,
  },
  start(state) {
    drawSystems(state);
    followDrills(state);
    openNamedDialog(state);
    void followRequest(state);
  },
} satisfies Feature;
