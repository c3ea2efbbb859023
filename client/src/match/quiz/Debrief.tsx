import type { QuizView } from "#messages/training";
import { words as coach } from "#words/coach";
import { words } from "#words/quiz";
import { Button, IconButton } from "../../ui/Button";
import { Advised, useBothPaths } from "../coach/Beside";
import { familyName, percent } from "../coach/phrases";
import { RemedyRow } from "../coach/Remedy";
import { keepPlayed } from "../notebook/keep";
import { usePage } from "../state/context";
import { quizOf } from "../state/types";
import { aheadOf } from "./ahead";

export function Debrief() {
  const { session } = usePage();
  const view = quizOf(session.view.value);
  return view?.quiz.stage === "answered" && session.phase.value === "aiming" ? (
    <BothShots view={view} />
  ) : null;
}

function BothShots({ view: { quiz, length } }: { view: QuizView }) {
  const state = usePage();
  const {
    review: { value: review },
    goOn,
  } = aheadOf(state);
  const { position } = quiz.question;
  const showResult = () => state.openDialog("quiz-result");
  useBothPaths(review ? position : undefined, review?.line, review?.advice);
  return (
    <section class="review debrief bar glass" aria-label={words.debrief} aria-busy={!review}>
      <p class="played figures">
        <b>
          {coach.played} {review ? percent(review.chance) : "–"}
        </b>{" "}
        {familyName(review?.family ?? null)}
      </p>
      <IconButton
        icon="bookmark"
        label={coach.keep}
        onClick={() => keepPlayed(state, "keptFromTest", quiz.number, { position, stroke: null })}
      />
      {length === null && <Button onClick={showResult}>{words.finish}</Button>}
      <Button icon="replay" onClick={() => state.session.send({ type: "try_again" })}>
        {words.tryAgain}
      </Button>
      <Button kind="primary" onClick={quiz.number === length ? showResult : goOn}>
        {quiz.number === length ? words.result : words.next}
      </Button>
      <RemedyRow
        remedy={review?.remedy}
        onTry={async (stroke) =>
          (await state.session.send({ type: "try_again" })) && state.session.aiming.set(stroke)
        }
      />
      <Advised way={review ? review.advice : undefined} cueBall={position.cue_ball} />
    </section>
  );
}
