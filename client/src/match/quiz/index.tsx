/** Test me: positions with every aid hidden, and the coach's way after each shot. */

import "./quiz.css";
import type { Feature } from "../state/state";
import { aheadOf } from "./ahead";
import { Board, Prompt } from "./Board";
import { Choose } from "./Choose";
import { Debrief } from "./Debrief";
import { Result } from "./Result";
import { QuizTable } from "./start";

export default {
  slots: { scoreboard: Board, prompt: Prompt, advice: Debrief },
  dialogs: { quiz: Choose, "quiz-result": Result },
  tableAt: ({ test }) => (test ? QuizTable.of(test) : null),
  start: aheadOf,
} satisfies Feature;
