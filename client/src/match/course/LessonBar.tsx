import "./course.css";
import { useEffect } from "preact/hooks";
import type { Step, Teaching } from "#messages/course";
import { words } from "#words/course";
import { words as practice } from "#words/practice";
import { Button, IconButton } from "../../ui/Button";
import { markWay } from "../coach/marks";
import { percent } from "../coach/phrases";
import { StrokeCard } from "../coach/StrokeCard";
import { startQuiz } from "../quiz/start";
import { usePage } from "../state/context";
import { changeText, ideaText, lessonTitle, moveText } from "./phrases";
import { leaveLesson, liesAt, stepIn, studiedOf, study, useFormerPlace } from "./study";

export function LessonBar() {
  const state = usePage();
  const teaching = studiedOf(state).value;
  return teaching && state.session.mode.value === "practice" ? <Studied teaching={teaching} /> : null;
}

function Studied({ teaching }: { teaching: Teaching }) {
  const state = usePage();
  const { animator, myTurn, view } = state.session;
  const { id, steps } = teaching;
  const index = stepIn(teaching, state.navigation.address.value.step);
  const step = steps[index] as Step;
  const { way, move, shot } = step;
  const isReady = myTurn.value && liesAt(view.value, step);
  useEffect(() => (isReady ? markWay(animator.balls.stage, way) : undefined), [isReady, way]);
  useFormerPlace(isReady ? move : null);
  const stepper = (icon: "left" | "right" | "refresh", label: string, to: number) => (
    <IconButton
      kind="quiet"
      icon={icon}
      label={label}
      disabled={!steps[to]}
      onClick={() => study(state, id, to)}
    />
  );
  return (
    <section class="lesson-bar glass" aria-label={words.lesson}>
      <div class="bar">
        {stepper("left", words.previous, index - 1)}
        <span class="figures">{words.numberOf({ number: index + 1, length: steps.length })}</span>
        {stepper("right", words.next, index + 1)}
        <Button kind="quiet" class="name" title={words.allLessons} onClick={() => state.openDialog("course")}>
          <span>{lessonTitle(teaching)}</span>
        </Button>
        {stepper("refresh", practice.again, index)}
        <Button
          kind={index === steps.length - 1 ? "primary" : "plain"}
          onClick={() => startQuiz(state, { source: "lesson", lesson: id })}
        >
          {practice.testMe}
        </Button>
        <IconButton kind="quiet" icon="close" label={words.leave} onClick={() => leaveLesson(state)} />
      </div>
      <StrokeCard way={way} cueBall={shot.position.cue_ball}>
        <p class="teaching" aria-live="polite">
          {move ? moveText(move) : ideaText(teaching)} {move && <b>{changeText(move)}</b>}{" "}
          <span class="chance">{words.chance({ chance: percent(way.chance) })}</span>
        </p>
      </StrokeCard>
    </section>
  );
}
