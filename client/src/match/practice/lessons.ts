/** The drills and the systems' examples, fetched once, and the player's count of attempts. */

import { effect, signal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Career, DrillCard, Lessons } from "#messages/practice";
import { request } from "../../net/request";
import { attempt, tellRefusal } from "../../session/attempt";
import { usePage } from "../state/context";
import { OF_GAME } from "../state/discipline";
import { featureState, type State } from "../state/state";
import { GAME } from "../state/types";
import { inPractice } from "./open";

export type Tallies = Pick<Career, "drills" | "tested_drills">;

const lessonsOf = featureState(() => signal<Lessons | null>(null));
const attemptsOf = featureState(() => signal<Tallies>({ drills: {}, tested_drills: {} }));

const fetchLessons = () => request<Lessons>(`/api/practice/lessons?${OF_GAME}`);

export function useLessons(): Lessons | null {
  const state = usePage();
  const lessons = lessonsOf(state);
  useEffect(() => {
    if (lessons.peek()) return;
    fetchLessons().then((all) => (lessons.value = all), tellRefusal);
  }, []);
  return lessons.value;
}

/** Counted again each time that a shot has been shown. */
export function useAttempts(): Tallies {
  const state = usePage();
  const attempts = attemptsOf(state);
  useSignalEffect(() => {
    state.session.lastShot.value;
    request<Career>(`/api/games/${GAME}/career`).then((career) => (attempts.value = career), tellRefusal);
  });
  return attempts.value;
}

export async function startDrill(state: State, drill: DrillCard): Promise<void> {
  if (!(await inPractice(state, { type: "start_drill", name: drill.name }))) return;
  const { systemsOn, system, practicePanel } = state.settings;
  systemsOn.value = drill.system !== null;
  if (drill.system) system.value = drill.system;
  if (!state.compact.peek()) practicePanel.value = true;
}

/** Keeps the drill in the address, and starts the one that the page was opened at. */
export function followDrills(state: State): void {
  const { session, navigation } = state;
  const asked = navigation.address.peek().drill;
  if (asked && asked !== session.view.peek().drill?.name) {
    void attempt(fetchLessons).then((lessons) => {
      const drill = lessons?.drills.find(({ name }) => name === asked);
      if (drill) void startDrill(state, drill);
    });
  }
  effect(() => {
    const drill = session.view.value.drill?.name;
    if (drill) void state.features.loadForDialog("drills");
    if (navigation.address.value.drill !== drill) navigation.amend({ drill }, "replace");
  });
}
