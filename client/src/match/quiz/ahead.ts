/** What a test will need next is fetched while the player aims and while the balls roll. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Debrief, Question, WantedQuestion } from "#messages/training";
import { abortable, consult, think } from "../state/consult";
import { featureState } from "../state/state";
import { quizOf } from "../state/types";
import { QUESTION } from "./start";

export const aheadOf = featureState(({ session, settings }) => {
  const newest = computed(() => quizOf(session.table.value.latest.value.view));
  const review = signal<Debrief | null>(null);
  let next: Promise<Question | null> = Promise.resolve(null);

  function findNext(signal?: AbortSignal): Promise<Question | null> {
    const view = newest.peek();
    if (!view || view.quiz.number === view.length) return Promise.resolve(null);
    const { plan, number, answers, question } = view.quiz;
    const asked = [...answers.map(({ subject }) => subject), question.subject];
    const wanted: WantedQuestion = { plan, number: number + 1, asked, average: settings.average.peek() };
    return think<Question>(QUESTION, wanted, signal);
  }

  const asking = computed(() => newest.value && `${session.table.value.id} ${newest.value.quiz.number}`);
  effect(() => {
    if (asking.value) return abortable((signal) => (next = untracked(() => findNext(signal))));
  });
  effect(() => {
    review.value = null;
    if (newest.value?.quiz.stage !== "answered") return;
    const topic = `debrief?average=${settings.average.value}`;
    return abortable(async (signal) => {
      const found = await untracked(() => consult<Debrief>(session, topic, undefined, signal));
      if (!signal.aborted) review.value = found;
    });
  });

  /** A search that failed earlier is made again. */
  function goOn(): void {
    const command = next
      .then((found) => found ?? findNext())
      .then((question) => question && ({ type: "pose", question } as const));
    const table = session.table.peek();
    if (!table.waiting.peek()) void table.send(command, { ledTo: ({ type }) => type === "placed" });
  }
  return { review, goOn };
});
