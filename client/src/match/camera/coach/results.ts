/** A filmed shot from one of the notebook's positions counts as a real result for it. */

import { signal } from "@preact/signals";
import type { Filmed } from "#messages/camera";
import type { Counted } from "#messages/training";
import { request } from "../../../net/request";
import { tellRefusal } from "../../../session/attempt";
import { today } from "../../../words/days";
import { version } from "../../notebook/store";
import { DISCIPLINE } from "../../state/discipline";
import { featureState, type State } from "../../state/state";
import { filmOf } from "../video/film";

export const countedOf = featureState(() => signal(new Map<Filmed, Counted | null>()));

export function noteCounted(state: State, shot: Filmed, counted: Counted | null): void {
  const [all, shots] = [countedOf(state), filmOf(state).shots.peek()];
  all.value = new Map([...all.peek(), [shot, counted] as const].filter(([each]) => shots.includes(each)));
}

export async function count(state: State, shot: Filmed): Promise<void> {
  const video = filmOf(state).opened.peek()?.key;
  const { struck, diamonds, scores: scored } = shot;
  if (scored === null) return;
  const { cue_ball } = shot.shot.position;
  const body = { video, struck, day: today(), game: DISCIPLINE.name, diamonds, cue_ball, scored };
  const counted = await request<Counted | null>("/api/filmed/results", body).catch(tellRefusal);
  noteCounted(state, shot, counted);
  if (counted) version.value++;
}

export function countResults(state: State): void {
  const asked = new WeakSet<Filmed>();
  filmOf(state).shots.subscribe((shots) => {
    for (const shot of shots.filter((each) => !asked.has(each))) {
      asked.add(shot);
      void count(state, shot);
    }
  });
}
