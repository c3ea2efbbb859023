import { words as game } from "#words/match";
import { words as practice } from "#words/practice";
import { words } from "#words/quiz";
import { SaveOffer } from "../../player/SaveOffer";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { familyName } from "../coach/phrases";
import { DayEnd } from "../course/DayEnd";
import { usePage } from "../state/context";
import { quizOf } from "../state/types";
import { BackToHomework } from "./homework";
import { startQuiz } from "./start";

export function Result() {
  const state = usePage();
  const quiz = quizOf(state.session.view.value)?.quiz;
  if (!quiz) return null;
  const { scored, number, answers, plan } = quiz;
  const isDaily = plan.source === "daily";
  return (
    <Dialog
      class="quiz-result"
      title={words.resultTitle({ scored, tries: number })}
      closeLabel={game.close}
      onClose={state.closeDialog}
    >
      <ol start={number - answers.length + 1}>
        {answers.map((answer, index) => (
          <li key={index} class={answer.scored ? "made" : "missed"}>
            <Icon name={answer.scored ? "check" : "close"} />{" "}
            <bdi>{answer.title || familyName(answer.family) || words.noFamily}</bdi>
            <span class="visually-hidden">{answer.scored ? words.made : words.missed}</span>
          </li>
        ))}
      </ol>
      {isDaily ? (
        <DayEnd scored={scored} />
      ) : (
        <p class="aside">{scored === number ? words.allMade : words.toReturn}</p>
      )}
      <div class="actions">
        <BackToHomework plan={plan} />
        <Button icon="target" onClick={() => state.navigation.go({ mode: "practice" })}>
          {practice.practice}
        </Button>
        <Button icon="chart" onClick={() => state.openDialog("progress")}>
          {practice.progress}
        </Button>
        {(isDaily || plan.source === "lesson") && (
          <Button icon="books" onClick={() => state.openDialog("course")}>
            {practice.course}
          </Button>
        )}
        {!isDaily && (
          <Button kind="primary" onClick={() => startQuiz(state, plan)}>
            {words.another}
          </Button>
        )}
      </div>
      <SaveOffer />
    </Dialog>
  );
}
