import { words } from "#words/quiz";
import { familyName } from "../coach/phrases";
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
  if (!quiz || quiz.stage === "answered") return null;
  if (quiz.stage === "trying_again") return words.uncounted;
  const { family } = quiz.plan;
  const task = family ? words.oneShotOf({ family: familyName(family) }) : words.oneShot;
  return quiz.question.again ? `${words.missedBefore} ${task}` : task;
}
