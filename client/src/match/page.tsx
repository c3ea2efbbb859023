/** The match page. Each discipline's entry point starts it with its own presentation. */

import "../ui/style.css";
import "./hud/layout.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import { words } from "#words/match";
import { Mixer } from "../audio/mixer";
import { Balls } from "../scene/balls/balls";
import { Cue } from "../scene/cue/cue";
import { GraphicsNotice } from "../scene/GraphicsNotice";
import { TELEVISED } from "../scene/looks";
import { Stage } from "../scene/stage";
import { attempt, insist } from "../session/attempt";
import { mountOverlays } from "../session/Overlays";
import { followKeys } from "./controls/keys";
import { EAGER, LAZY } from "./features";
import { Hud } from "./hud/Hud";
import { ShotAnimator } from "./state/animator";
import { StateContext } from "./state/context";
import type { Presentation } from "./state/discipline";
import { Features } from "./state/features";
import { currentAddress } from "./state/navigation";
import { Session } from "./state/session";
import { loadSettings } from "./state/settings";
import { type Feature, type LazyFeature, State } from "./state/state";
import { OwnTables } from "./state/tables";
import { SHARED } from "./state/types";
import { aimLineOf, drawAim } from "./table/aim-lines";
import { directCameras } from "./table/cameras";
import { followPointers } from "./table/pointer";
import { drawTable } from "./table/scenery";
import { drawTrajectory } from "./table/trajectory";

const COMPACT = "(max-width: 999px), (max-height: 639px), (pointer: coarse)";

/** `guide` loads the guide with the discipline's chapters. `features` are its own, beside those of every match. */
export async function playMatch(
  presentation: Presentation,
  guide: LazyFeature["load"],
  features: Feature[] = [],
): Promise<void> {
  const hud = document.getElementById("hud") as HTMLElement;
  const stage = Stage.open(document.getElementById("stage") as HTMLElement);
  if (!stage) return render(<GraphicsNotice stage={null} />, hud);
  mountOverlays();
  const all = new Features([...EAGER, ...features], [...LAZY, { dialogs: ["guide"], load: guide }]);
  const state = await createState(stage, presentation, all);
  const line = aimLineOf(state);
  drawTable(state);
  drawAim(state, line);
  drawTrajectory(state);
  followPointers(state, line);
  followKeys(state);
  startFeatures(state);
  render(
    <StateContext value={state}>
      <Hud />
    </StateContext>,
    hud,
  );
  directCameras(state);
}

async function createState(
  stage: Stage,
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

  const balls = new Balls(stage, layout, TELEVISED);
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
