/** Test me: positions with every aid hidden, and the coach's way after each shot. */

import "./quiz.css";
import { LessonNote } from "../course/in-tests";
import type { Feature, State } from "../state/state";
import { quizOf } from "../state/types";
import { aheadOf } from "./ahead";
import { Board, Prompt } from "./Board";
import { Choose } from "./Choose";
import { Debrief } from "./Debrief";
import { Result } from "./Result";
import { QuizTable } from "./start";

function Advice() {
  return (
    <>
      <LessonNote />
      <Debrief />
    </>
  );
}

/** The address then names the test itself, so that a reload after midnight stays in it. */
function followToday({ navigation, session, openDialog }: State): void {
  navigation.address.subscribe(({ today, test }) => {
    if (today === undefined || !test) return;
    navigation.amend({ today: undefined }, "replace");
    const view = quizOf(session.view.peek());
    if (view?.quiz.number === view?.length && view?.quiz.stage === "answered") openDialog("quiz-result");
  });
}

export default {
  slots: { scoreboard: Board, prompt: Prompt, advice: Advice },
  dialogs: { quiz: Choose, "quiz-result": Result },
  tableAt: ({ test, today }) => (test ? QuizTable.of(test) : today === undefined ? null : QuizTable.today()),
  start(state) {
    aheadOf(state);
    followToday(state);
  },
} satisfies Feature;
