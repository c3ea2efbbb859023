/** A group's homework as a test. */

import type { Snapshot } from "#messages/table";
import type { Plan } from "#messages/training";
import { words } from "#words/homework";
import { request } from "../../net/request";
import { Icon } from "../../ui/Icon";
import { DISCIPLINE, OF_GAME } from "../state/discipline";
import { averageIn } from "../state/settings";
import type { Feature } from "../state/state";
import { quizOf, type View } from "../state/types";
import { LATEST_TEST, openQuiz, QuizTable } from "./start";

/** The player's latest test if that is of this homework and is not finished, and else a new one. */
async function homeworkTable(id: string): Promise<QuizTable> {
  const [plan, latest] = await Promise.all([
    request<Plan>(`/api/homework/${encodeURIComponent(id)}/plan?${OF_GAME}`),
    request<Snapshot | null>(LATEST_TEST),
  ]);
  const quiz = latest && quizOf(latest.view as View)?.quiz;
  if (latest && quiz?.plan.homework === id && (quiz.number !== plan.size || quiz.stage === "asked"))
    return new QuizTable(latest);
  return openQuiz(plan, averageIn(DISCIPLINE).peek());
}

export default {
  tableAt: ({ homework, test }) => (homework && !test ? homeworkTable(homework) : null),
} satisfies Feature;

export function BackToHomework({ plan }: { plan: Plan }) {
  return plan.homework ? (
    <a class="button" href={`/groups?homework=${plan.homework}`}>
      <Icon name="back" />
      {words.back}
    </a>
  ) : null;
}
