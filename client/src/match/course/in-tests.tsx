/** What a test says about a position of the course. */

import "./course.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Step, Teaching } from "#messages/course";
import { words } from "#words/course";
import { tellRefusal } from "../../session/attempt";
import { cueText } from "../coach/phrases";
import { ballName } from "../phrases";
import { usePage } from "../state/context";
import { quizOf } from "../state/types";
import { changeText, ideaText, lessonTitle, moveText } from "./phrases";
import { teachingOf, useFormerPlace } from "./study";

/** The lesson and the step that the test's present position belongs to, once they have been fetched. */
function useAskedStep(): { teaching: Teaching; step: Step } | null {
  const state = usePage();
  const [kind, id, index] = quizOf(state.session.view.value)?.quiz.question.subject.split(":") ?? [];
  const lesson = kind === "lesson" ? id : undefined;
  const fetched = useSignal<Teaching | null>(null);
  useEffect(() => {
    if (lesson) teachingOf(state, lesson).then((found) => (fetched.value = found), tellRefusal);
  }, [lesson]);
  const teaching = fetched.value;
  const step = teaching && teaching.id === lesson && teaching.steps[Number(index)];
  return step ? { teaching, step } : null;
}

/** After the shot: how the stroke differs from the lesson's standard one. */
export function LessonAnswer() {
  const move = useAskedStep()?.step.move;
  return move ? changeText(move) : null;
}

/** Before the shot, where Today's practice teaches a lesson. A variation's change is left for the player to find. */
export function LessonNote() {
  const { session } = usePage();
  const quiz = quizOf(session.view.value)?.quiz;
  const asked = useAskedStep();
  const isTaught = quiz?.stage !== "answered" && quiz?.plan.tasks?.[quiz.number - 1]?.part === "lesson";
  useFormerPlace(isTaught && session.myTurn.value ? asked?.step.move : null);
  if (!isTaught || !asked) return null;
  const { teaching, step } = asked;
  const standard = (teaching.steps[0] as Step).way;
  return (
    <p class="lesson-note glass">
      <b>{lessonTitle(teaching)}.</b> {step.move ? moveText(step.move) : ideaText(teaching)}{" "}
      <b>{words.standard({ ball: ballName(standard.first), stroke: cueText(standard.notation) })}</b>{" "}
      {step.move && words.whatChanges}
    </p>
  );
}
