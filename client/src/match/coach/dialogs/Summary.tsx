import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { MatchSummary } from "#messages/coach";
import { words } from "#words/coach";
import { words as game } from "#words/match";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { abortable, consult } from "../../state/consult";
import { usePage } from "../../state/context";
import { DISCIPLINE } from "../../state/discipline";
import { nameOf } from "../../state/names";
import { familyName } from "../phrases";

/** A finished match's worst decisions and its points by family. It fills in as the shots are reviewed. */
export function Summary() {
  const { session, settings, navigation, closeDialog } = usePage();
  const summary = useSignal<MatchSummary | null>(null);
  useEffect(
    () =>
      abortable(async (signal) => {
        for (;;) {
          const topic = `summary?average=${settings.average.peek()}`;
          const found = await consult<MatchSummary>(session, topic, undefined, signal);
          if (found) summary.value = found;
          if (!found || found.reviewed === found.shots) return;
        }
      }),
    [],
  );
  const show = (number: number) => {
    navigation.amend({ review: `${number}` }, "replace");
    closeDialog();
  };
  const found = summary.value;
  const whole = found !== null && found.reviewed === found.shots;
  return (
    <Dialog class="summary" title={words.summary} closeLabel={game.close} onClose={closeDialog}>
      {!whole && <p role="status">{found ? words.summing(found) : words.searching}</p>}
      {found?.sides.map(({ side, worst, families }) => (
        <section key={side} class="figures">
          <h3>
            <bdi>{nameOf(session.view.value, side)}</bdi>
          </h3>
          <div>
            <h4>{words.worst}</h4>
            {whole && worst.length === 0 && <p>{DISCIPLINE.gathers ? words.noWorstRun : words.noWorst}</p>}
            {worst.map((decision) => (
              <Button key={decision.number} onClick={() => show(decision.number)}>
                {decisionText(decision)}
              </Button>
            ))}
          </div>
          <div>
            <h4>{words.byFamily}</h4>
            {families.map((result) => (
              <p key={result.family} class="family-result">
                <span>{familyName(result.family)}</span>
                <progress aria-hidden="true" value={result.points} max={result.shots} />
                <span>{words.pointsOf(result)}</span>
              </p>
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}

function decisionText(decision: MatchSummary["sides"][number]["worst"][number]): string {
  const { number, chance, run, advised_chance, advised_run } = decision;
  const family = familyName(decision.advised_family);
  return run == null || advised_run == null
    ? words.decision({ number, chance, advised: advised_chance, family })
    : words.runDecision({ number, run, advised: advised_run, family });
}
