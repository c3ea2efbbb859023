import { computed, effect, signal } from "@preact/signals";
import type { Mending, Remedy } from "#messages/coach";
import { words } from "#words/coach";
import { Button } from "../../ui/Button";
import { abortable, consult } from "../state/consult";
import { usePage } from "../state/context";
import { featureState } from "../state/state";
import { cueText, wayTitle } from "./phrases";

/** After a miss in Practice, until the balls move again. */
const remedyOf = featureState(({ navigation, session, settings }) => {
  const remedy = signal<Remedy | null>(null);
  const missed = computed(() => {
    const view = session.view.value;
    const over = session.mode.value === "practice" && session.phase.value !== "rolling";
    return over && (view.last_shot?.outcome.points ?? 1) <= 0 && view;
  });
  effect(() => {
    remedy.value = null;
    if (!missed.value) return;
    const asked = { average: settings.average.value, lesson: navigation.address.peek().lesson };
    return abortable(async (signal) => {
      const answer = await consult<Mending>(session, "remedy", asked, signal);
      if (answer && !signal.aborted) remedy.value = answer.remedy;
    });
  });
  return remedy;
});

export function RemedyText() {
  const remedy = remedyOf(usePage()).value;
  return remedy && <Mistake remedy={remedy} />;
}

/** What was wrong with a miss, and the corrected stroke. */
export function Mistake({ remedy: { mistakes, corrected } }: { remedy: Remedy }) {
  if (!corrected) return <>{words.noRemedy}</>;
  const way = corrected.other_way || mistakes.includes("poor_way") ? `${wayTitle(corrected)}. ` : "";
  return (
    <>
      <strong class="mistake">{mistakes.map((each) => words.mistakes[each]).join(" ")}</strong>{" "}
      {words.tryThis({ stroke: way + cueText(corrected.notation) })}
    </>
  );
}

export function TryRemedy() {
  const state = usePage();
  const { session } = state;
  const corrected = remedyOf(state).value?.corrected;
  if (!corrected) return null;
  const tryIt = async () => {
    if (await session.takeBack()) session.aiming.set(corrected.stroke);
  };
  return <Button onClick={tryIt}>{words.tryIt}</Button>;
}

type Stroke = NonNullable<Remedy["corrected"]>["stroke"];

/** A row of a review. It keeps its height after a point, so that the table holds still from shot to shot. */
export function RemedyRow({ remedy, onTry }: { remedy?: Remedy | null; onTry(stroke: Stroke): void }) {
  const corrected = remedy?.corrected;
  return (
    <div class="remedy">
      <p aria-live="polite">{remedy && <Mistake remedy={remedy} />}</p>
      {corrected && <Button onClick={() => onTry(corrected.stroke)}>{words.tryIt}</Button>}
    </div>
  );
}
