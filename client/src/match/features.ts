/** The modes of a carom page, besides Play Online. A new one is a folder that exports a `Feature`, and a line here. */

import coach from "./coach";
import introduction from "./introduction/offer";
import offline from "./offline";
import practice from "./practice";
import type { Feature, LazyFeature } from "./state/state";
import watch from "./watch";

/** In the order in which they fill a slot. */
export const EAGER: Feature[] = [offline, coach, practice, watch, introduction];

export const LAZY: LazyFeature[] = [
  { dialogs: ["training"], load: () => import("./training/TrainingDialog") },
  { dialogs: [], addressKeys: ["introduction"], load: () => import("./introduction") },
  { dialogs: ["ways", "summary"], load: () => import("./coach/dialogs") },
  { dialogs: ["way"], load: () => import("./coach/why") },
  { dialogs: ["drills"], addressKeys: ["drill"], load: () => import("./practice/drills") },
  { dialogs: ["places"], load: () => import("./placing") },
  { dialogs: ["photo", "video", "calibrate"], addressKeys: ["camera"], load: () => import("./camera/carom") },
  {
    dialogs: ["notebook", "keep", "entry", "shared-set"],
    addressKeys: ["position", "set"],
    load: () => import("./notebook"),
  },
  { dialogs: ["quiz", "quiz-result"], addressKeys: ["test", "today"], load: () => import("./quiz") },
  { dialogs: ["course"], addressKeys: ["lesson"], load: () => import("./course") },
  { dialogs: ["progress"], load: () => import("./progress") },
  { dialogs: ["my-table"], load: () => import("./my-table") },
  { dialogs: [], addressKeys: ["homework"], load: () => import("./quiz") },
  { dialogs: [], addressKeys: ["homework"], load: () => import("./quiz/homework") },
];
