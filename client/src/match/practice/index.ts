/** Free Practice, with its drills, diamond systems and shared shots. */

import type { Feature } from "../state/state";
import { Drills, DrillText } from "./drills/Drills";
import { followDrills } from "./lessons";
import { BackToReview, followRequest } from "./open";
import { PracticeButton, PracticePanel, Prompt } from "./PracticePanel";
import { followLinks } from "./share/links";
import { Share } from "./share/Share";
import { drawSystems } from "./systems/marks";
import { MenuButtons } from "./Training";

export default {
  slots: {
    panel: PracticePanel,
    panelButton: PracticeButton,
    prompt: Prompt,
    menu: MenuButtons,
    offers: BackToReview,
    advice: DrillText,
  },
  dialogs: { drills: Drills, share: Share },
  start(state) {
    drawSystems(state);
    followDrills(state);
    followLinks(state);
    void followRequest(state);
  },
} satisfies Feature;
