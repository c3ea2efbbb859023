/** Every mode of the page. A new one is a folder that exports a `Feature`, and a line here. */

import coach from "./coach";
import offline from "./offline";
import practice from "./practice";
import { currentAddress } from "./state/navigation";
import type { Feature, LazyFeature } from "./state/state";
import { HELD_ROOMS } from "./state/tables";
import watch from "./watch";

/** In the order in which they fill a slot. */
export const EAGER: Feature[] = [offline, coach, practice, watch];

export const LAZY: LazyFeature[] = [
  { dialogs: ["ways", "summary"], load: () => import("./coach/dialogs") },
  { dialogs: ["places", "photo"], load: () => import("./placing") },
  {
    dialogs: ["notebook", "keep", "entry", "shared-set"],
    addressKeys: ["position", "set"],
    load: () => import("./notebook"),
  },
  { dialogs: ["quiz", "quiz-result"], addressKeys: ["test"], load: () => import("./quiz") },
  { dialogs: ["progress"], load: () => import("./progress") },
  { dialogs: ["my-table"], load: () => import("./my-table") },
  {
    dialogs: ["lobby"],
    addressKeys: ["online", "room", "replay"],
    busy: () => Boolean(HELD_ROOMS.read() || currentAddress().back?.includes("room=")),
    load: () => import("./online"),
  },
];
