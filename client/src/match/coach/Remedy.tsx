import { computed, effect, signal } from "@preact/signals";
import type { Mending, Remedy } from "#messages/coach";
import { words } from "#words/coach";
import { Button } from "../../ui/Button";
import { abortable, consult } from "../state/consult";
import { usePage } from "../state/context";
import { featureState } from "../state/state";

/** After a miss in Practice, until the balls move again. It is "none" if no small change would have done. */
const remedyOf = featureState(({ session }) => {
  const remedy = signal<Remedy | "none" | null>(null);
  const missed = computed(() => {
    const view = session.view.value;
    const over = session.mode.value === "practice" && session.phase.value !== "rolling";
    return over && (view.last_shot?.outcome.points ?? 1) <= 0 && view;
  });
  effect(() => {
    remedy.value = null;
    if (!missed.value) return;
    return abortable(async (signal) => {
      const answer = await consult<Mending>(session, "remedy", {}, signal);
      if (answer && !signal.aborted) remedy.value = answer.remedy ?? "none";
    });
  });
  return remedy;
});

export function RemedyText() {
  const remedy = remedyOf(usePage()).value;
  return remedy === "none" ? words.noRemedy : remedy && words.remedies[remedy.change](remedy);
}

export function TryRemedy() {
  const state = usePage();
  const { session } = state;
  const remedy = remedyOf(state).value;
  if (!remedy || remedy === "none") return null;
  const tryIt = async () => {
    if (await session.takeBack()) session.aiming.set(remedy.stroke);
  };
  return <Button onClick={tryIt}>{words.tryIt}</Button>;
}
