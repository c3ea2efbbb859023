import type { Snapshot } from "#messages/table";
import type { Plan, Question } from "#messages/training";
import { request } from "../../net/request";
import { TableSession } from "../../session/table-session";
import { joinTable, openTable } from "../../session/tables";
import { DISCIPLINE, OF_GAME } from "../state/discipline";
import { utcOffset } from "../state/fetched";
import type { AnyTable } from "../state/place";
import { averageIn } from "../state/settings";
import type { State } from "../state/state";
import type { Address } from "../state/types";

const GAME = `${DISCIPLINE.slug}-test`;
export const LATEST_TEST = `/api/games/${GAME}/tables/latest`;
export const QUESTION = `/api/quiz/question?${OF_GAME}`;
const FIRST_QUESTION_SECONDS = 30;

export class QuizTable extends TableSession<AnyTable> {
  static async of(id: string): Promise<QuizTable> {
    return new QuizTable(await joinTable(GAME, id));
  }

  /** The server opens one for each of the player's days, and gives that to every device. */
  static async today(): Promise<QuizTable> {
    const path = `/api/today?${OF_GAME}&average=${averageIn(DISCIPLINE).peek()}&${utcOffset()}`;
    return new QuizTable(await request<Snapshot>(path, {}, undefined, FIRST_QUESTION_SECONDS));
  }

  get address(): Address {
    return { test: this.id };
  }
}

export async function startQuiz(state: State, plan: Partial<Plan>): Promise<boolean> {
  await state.features.loadForDialog("quiz");
  return state.navigation.enter(() => openQuiz(plan, state.settings.average.peek()));
}

export async function openQuiz(plan: Partial<Plan>, average: number): Promise<QuizTable> {
  const wanted = { plan, number: 1, asked: [], average };
  const question = await request<Question>(QUESTION, wanted, undefined, FIRST_QUESTION_SECONDS);
  return new QuizTable(await openTable(GAME, { plan, question }));
}
