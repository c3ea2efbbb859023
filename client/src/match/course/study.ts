/** The lesson that is being studied. The address names it, and its step counts from 1. */

import { computed, effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Move, Step, Teaching } from "#messages/course";
import { isRefusal, request } from "../../net/request";
import { usualFace } from "../../scene/balls/faces";
import { circle } from "../../scene/frame";
import { ClothLine } from "../../scene/guides/lines";
import { attempt, tellRefusal } from "../../session/attempt";
import { inPractice } from "../practice/open";
import { useSession } from "../state/context";
import { OF_GAME } from "../state/discipline";
import { featureState, type State } from "../state/state";
import type { View } from "../state/types";

const fetchedOf = featureState(() => new Map<string, Teaching>());

/** It is kept for each average, since its chances are that player's. */
export async function teachingOf(state: State, id: string): Promise<Teaching> {
  const path = `/api/course/${encodeURIComponent(id)}?${OF_GAME}&average=${state.settings.average.value}`;
  const teaching = fetchedOf(state).get(path) ?? (await request<Teaching>(path));
  fetchedOf(state).set(path, teaching);
  return teaching;
}

export const studiedOf = featureState(() => signal<Teaching | null>(null));

export function stepIn({ steps }: Teaching, named: string | undefined): number {
  return steps[Number(named) - 1] ? Number(named) - 1 : 0;
}

export const liesAt = ({ position }: View, { shot }: Step) =>
  Object.entries(shot.position.balls).every(([ball, place]) => `${position.balls[ball]}` === `${place}`);

/** Sets that position of the lesson up, with its stroke on the controls. */
export async function study(state: State, lesson: string, index = 0): Promise<void> {
  const step = (await attempt(() => teachingOf(state, lesson)))?.steps[index];
  if (step) await inPractice(state, step.shot, undefined, { lesson, step: `${index + 1}` });
}

export function leaveLesson({ navigation }: State): void {
  navigation.amend({ lesson: undefined, step: undefined }, "replace");
}

export function followLesson(state: State): void {
  const { navigation, session } = state;
  const studied = studiedOf(state);
  const named = computed(() => navigation.address.value.lesson);
  let isOpening = Boolean(named.peek());
  effect(() => {
    const id = named.value;
    if (studied.peek()?.id !== id) studied.value = null;
    if (!id) return;
    teachingOf(state, id).then(
      (teaching) => {
        if (named.peek() !== id) return;
        studied.value = teaching;
        const index = stepIn(teaching, navigation.address.peek().step);
        const isThere =
          session.mode.peek() === "practice" && liesAt(session.view.peek(), teaching.steps[index] as Step);
        if (isOpening && !isThere) void study(state, id, index);
        isOpening = false;
      },
      (error) => {
        tellRefusal(error);
        if (isRefusal(error, "unknown")) leaveLesson(state);
      },
    );
  });
}

/** A dashed ring shows where the ball lies in the reference position. */
export function useFormerPlace(move: Move | null | undefined): void {
  const { animator, layout } = useSession();
  useEffect(() => {
    if (!move) return;
    const { color } = usualFace(move.ball);
    const ring = new ClothLine(animator.balls.stage, { color, width: 0.006, dash: 0.016, opacity: 1 });
    ring.draw(circle(move.was, layout.peek().ball_radius));
    return () => ring.dispose();
  }, [move]);
}
