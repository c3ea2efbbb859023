/** What this browser remembers between visits. */

import { type DISCIPLINES, USUAL_OPTIONS } from "#messages/match";
import { remembered } from "../../browser/remembered";
import { keptOnServer } from "./average";
import { DISCIPLINE, POCKETS } from "./discipline";
import { AVERAGE, POWER, TILT } from "./limits";
import { GAME, type Mode, SHARED, SYSTEMS, type Terms } from "./types";

export const CAMERAS = ["aim", "top", "orbit"] as const;
export type Camera = (typeof CAMERAS)[number];
export type Settings = ReturnType<typeof loadSettings>;

const within = (range: { least: number; most: number }) => (stored: unknown) =>
  typeof stored === "number" && stored >= range.least && stored <= range.most;

function choice<T>(name: string, usual: T, options: readonly T[]) {
  return remembered(`${SHARED}.${name}`, usual, (stored) => options.includes(stored as T));
}

export function averageIn({ slug, usual_average, averages }: (typeof DISCIPLINES)[keyof typeof DISCIPLINES]) {
  return remembered<number>(
    `${slug}.average`,
    usual_average,
    within({ least: averages[0], most: averages[1] }),
  );
}

export function loadSettings(compact: boolean) {
  return {
    camera: choice("camera", "top", CAMERAS),
    tilt: remembered(`${SHARED}.tilt`, TILT.usual, within(TILT)),
    power: remembered(`${GAME}.power`, POWER.usual, within(POWER)),
    trajectory: remembered(`${GAME}.trajectory`, true),
    /** Against the AI it starts off, since it keeps a match out of the player's average. */
    matchTrajectory: remembered(`${GAME}.match-trajectory`, false),
    angles: remembered(`${SHARED}.angles`, false),
    setup: remembered<Omit<Terms, "mode" | "ai_average" | "names">>(`${GAME}.setup`, {
      targets: [DISCIPLINE.usual_target, DISCIPLINE.usual_target],
      ...USUAL_OPTIONS,
      level: POCKETS ? "easy" : "medium",
    }),
    /** White's and Yellow's, as typed in Setup. */
    names: remembered<[string, string]>(`${SHARED}.names`, ["", ""]),
    closeUp: remembered(`${GAME}.close-up`, false),
    /** The player's skill, which every chance on the page is for. */
    average: keptOnServer(averageIn(DISCIPLINE)),
    aiAverage: remembered<number>(`${GAME}.ai-average`, AVERAGE.usual, within(AVERAGE)),
    practicePanel: remembered(`${GAME}.practice-panel`, !compact),
    systemsOn: remembered(`${GAME}.systems`, false),
    /** The diamond system whose numbers are on the rails. */
    system: choice("system", "five_and_half", SYSTEMS),
  };
}

export function termsFor({ setup, names, aiAverage }: Settings, mode: Mode): Terms {
  const [white, yellow] = names.peek();
  const named: Terms["names"] = [
    (mode !== "practice" && white) || null,
    (mode === "two_players" && yellow) || null,
  ];
  return { ...setup.peek(), mode, names: named, ai_average: aiAverage.peek() };
}

export function trajectoryIn(settings: Settings, mode: string) {
  return mode === "practice" ? settings.trajectory : settings.matchTrajectory;
}

export function toggle(setting: { value: boolean }): void {
  setting.value = !setting.value;
}
