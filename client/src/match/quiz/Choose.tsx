import type { Snapshot } from "#messages/table";
import { words as game } from "#words/match";
import { words as notebook } from "#words/notebook";
import { words } from "#words/quiz";
import { attemptsOut } from "../../session/attempt";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { familyName } from "../coach/phrases";
import { MyAverage } from "../controls/Average";
import { nameOf, useSets } from "../notebook/store";
import { usePage } from "../state/context";
import { DISCIPLINE } from "../state/discipline";
import { useFetched } from "../state/fetched";
import { quizOf, type View } from "../state/types";
import { LATEST_TEST, startQuiz } from "./start";

export function Choose() {
  const state = usePage();
  const sets = useSets()
    ?.map((set) => ({ ...set, size: set.games[DISCIPLINE.name] ?? 0 }))
    .filter(({ size }) => size > 0);
  return (
    <Dialog class="quiz-choice" title={words.title} closeLabel={game.close} onClose={state.closeDialog}>
      <p>{words.means}</p>
      <fieldset class="form" disabled={attemptsOut.value > 0}>
        <div class="actions">
          <Continue />
          <Button kind="primary" onClick={() => startQuiz(state, { source: "mixed" })}>
            {words.mixed}
          </Button>
          <Button icon="replay" onClick={() => startQuiz(state, { source: "misses" })}>
            {words.misses}
          </Button>
        </div>
        <h3>{words.fromFamily}</h3>
        <div class="topics">
          {DISCIPLINE.families.map((family) => (
            <Button key={family} onClick={() => startQuiz(state, { source: "family", family })}>
              {familyName(family)}
            </Button>
          ))}
        </div>
        <h3>{words.fromSet}</h3>
        {sets?.length === 0 && <p class="aside">{words.noSets}</p>}
        <div class="topics">
          {sets?.map((set) => (
            <Button key={set.id} onClick={() => startQuiz(state, { source: "set", set_id: set.id })}>
              <bdi>{notebook.setOption({ name: nameOf(set), size: set.size })}</bdi>
            </Button>
          ))}
        </div>
      </fieldset>
      <MyAverage />
    </Dialog>
  );
}

/** The player's latest test, on any device, unless it has had its last shot. */
function Continue() {
  const { navigation } = usePage();
  const latest = useFetched<Snapshot | null>(LATEST_TEST);
  const view = latest && quizOf(latest.view as View);
  if (!view || (view.quiz.number === view.length && view.quiz.stage !== "asked")) return null;
  return (
    <Button icon="right" onClick={() => navigation.go({ test: latest.table })}>
      {words.continue({ number: view.quiz.number })}
    </Button>
  );
}
