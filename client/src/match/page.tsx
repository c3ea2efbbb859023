/** The match page. The carom games and the pool games each give it their own controls and features. */

import "../ui/style.css";
import "./hud/layout.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import { words } from "#words/match";
import { Mixer } from "../audio/mixer";
import { Balls } from "../scene/balls/balls";
import { Cue } from "../scene/cue/cue";
import { GraphicsNotice } from "../scene/GraphicsNotice";
import type { Look } from "../scene/looks";
import { Stage } from "../scene/stage";
import { attempt, insist } from "../session/attempt";
import { mountOverlays } from "../session/Overlays";
import { explainControls } from "./controls/explain";
import { Hud, type Screens } from "./hud/Hud";
import { ShotAnimator } from "./state/animator";
import { StateContext } from "./state/context";
import type { Presentation } from "./state/discipline";
import { Features } from "./state/features";
import { currentAddress, SHOT_LINK } from "./state/navigation";
import { Session } from "./state/session";
import { loadSettings } from "./state/settings";
import { type Feature, type LazyFeature, State } from "./state/state";
import { HELD_ROOMS, OwnTables } from "./state/tables";
import { SHARED } from "./state/types";
import { drawTable } from "./table/scenery";

const COMPACT = "(max-width: 999px), (max-height: 639px), (pointer: coarse)";

const SETUP: LazyFeature = { dialogs: ["setup"], load: () => import("./offline/Setup") };
const SHARE: LazyFeature = {
  dialogs: ["share"],
  busy: () => location.hash.startsWith(SHOT_LINK),
  load: () => import("./practice/share"),
};
const ONLINE: LazyFeature = {
  dialogs: ["lobby"],
  addressKeys: ["online", "room", "replay"],
  busy: () => Boolean(HELD_ROOMS.read() || currentAddress().back?.includes("room=")),
  load: () => import("./online"),
};

/** What the games on one kind of table share. */
export interface Family extends Screens {
  look: Look;
  /** In the order in which they fill a slot. */
  eager: Feature[];
  lazy: LazyFeature[];
  /** Runs before the features start. */
  prepare?(state: State): void;
  /** Runs once the controls are laid out. */
  direct(state: State): void;
}

/** `guide` loads the guide with the discipline's chapters. */
export async function openMatch(
  family: Family,
  presentation: Presentation,
  guide: LazyFeature["load"],
): Promise<void> {
  const hud = document.getElementById("hud") as HTMLElement;
  const stage = Stage.open(document.getElementById("stage") as HTMLElement, { opaque: true });
  if (!stage) return render(<GraphicsNotice stage={null} />, hud);
  mountOverlays();
  explainControls();
  const features = new Features(family.eager, [
    ...family.lazy,
    SETUP,
    SHARE,
    ONLINE,
    { dialogs: ["guide"], load: guide },
  ]);
  const state = await createState(stage, family.look, presentation, features);
  drawTable(state, family.look);
  family.prepare?.(state);
  startFeatures(state);
  addEventListener("hashchange", () => features.loadForDialog("share"));
  render(
    <StateContext value={state}>
      <Hud Arrangement={family.Arrangement} Menu={family.Menu} />
    </StateContext>,
    hud,
  );
  family.direct(state);
}

async function createState(
  stage: Stage,
  look: Look,
  presentation: Presentation,
  features: Features<State>,
): Promise<State> {
  const small = matchMedia(COMPACT);
  const compact = signal(small.matches);
  small.addEventListener("change", () => (compact.value = small.matches));
  const settings = loadSettings(small.matches);
  const tables = new OwnTables(settings);

  const address = currentAddress();
  const named = await attempt(() => features.tableAt(address));
  const table = named ?? (await insist(() => tables.at(address)));
  const { layout } = table;
  stage.canvas.role = "img";
  stage.canvas.ariaLabel = words.table;

  const balls = new Balls(stage, layout, look);
  const animator = new ShotAnimator(balls, new Cue(stage, layout.ball_radius), new Mixer(SHARED));
  const session = new Session(table, animator, settings, presentation);
  return new State(session, settings, compact, tables, features);
}

function startFeatures(state: State): void {
  const started = new Set<Feature>();
  state.features.loaded.subscribe((features) => {
    for (const feature of features.filter((each) => !started.has(each))) {
      started.add(feature);
      feature.start?.(state);
    }
  });
}
