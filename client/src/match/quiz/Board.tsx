import { words as course } from "#words/course";
import { words } from "#words/quiz";
import { familyName } from "../coach/phrases";
import { LessonAnswer } from "../course/in-tests";
import { Figure } from "../hud/Figure";
import { useSession } from "../state/context";
import { quizOf } from "../state/types";

export function Board() {
  const view = quizOf(useSession().view.value);
  if (!view) return null;
  const {
    length,
    quiz: { number, scored },
  } = view;
  return (
    <>
      <Figure name={words.position} value={length ? words.numberOf({ number, length }) : number} />
      <Figure name={words.made} value={scored} />
    </>
  );
}

export function Prompt() {
  const quiz = quizOf(useSession().view.value)?.quiz;
  if (!quiz) return null;
  if (quiz.stage === "answered") return <LessonAnswer />;
  if (quiz.stage === "trying_again") return words.uncounted;
  const { part, family } = quiz.plan.tasks?.[quiz.number - 1] ?? { part: null, family: quiz.plan.family };
  if (part === "lesson") return course.parts.lesson;
  const task = family ? words.oneShotOf({ family: familyName(family) }) : words.oneShot;
  if (part === "weakest") return `${course.parts.weakest} ${task}`;
  return quiz.question.again ? `${words.missedBefore} ${task}` : task;
}
