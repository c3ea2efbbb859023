import { remembered } from "../browser/remembered";

/** Whether this browser has shown the offer to save the history, or its player has saved it unasked. */
export const offered = remembered("save-offered", false);
