/** The coach and the notebook, for a filmed shot. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Filmed } from "#messages/camera";
import type { Mending, Remedy } from "#messages/coach";
import type { EntrySet, Keep } from "#messages/training";
import { words } from "#words/camera";
import { words as coach } from "#words/coach";
import { words as practice } from "#words/practice";
import { request } from "../../../net/request";
import { attempt } from "../../../session/attempt";
import { Button, IconButton } from "../../../ui/Button";
import { formatDate } from "../../../words/format";
import { cueText } from "../../coach/phrases";
import { Mistake } from "../../coach/Remedy";
import { keep } from "../../notebook/keep";
import { change, NOTEBOOK, setToKeepIn, titleOf } from "../../notebook/store";
import { openInPractice } from "../../practice/open";
import { abortable, think } from "../../state/consult";
import { usePage } from "../../state/context";
import { filmOf } from "../video/film";
import { count, countedOf, noteCounted } from "./results";

/** With the constants under which the engine follows the shot, so that it runs as it was filmed. */
function asPlayed({ shot: { position, stroke, size, physics } }: Filmed) {
  return { position, stroke, table: { size, physics } as unknown as Keep["table"] };
}

export function Diagnosis({ shot }: { shot: Filmed }) {
  const state = usePage();
  const remedy = useSignal<Remedy | null | undefined>(undefined);
  const missed = shot.played && shot.scores === false;
  const average = state.settings.average.value;
  useEffect(() => {
    if (!missed) return;
    return abortable(async (signal) => {
      const answer = await think<Mending>("/api/filmed/remedy", { ...asPlayed(shot), average }, signal);
      if (!signal.aborted) remedy.value = answer?.remedy ?? null;
    });
  }, [shot, average]);
  const corrected = remedy.value?.corrected;
  return (
    <>
      {shot.notation && <p>{words.inCoachsWords({ stroke: cueText(shot.notation) })}</p>}
      {missed && (
        <div class="with-button diagnosis" aria-live="polite" aria-busy={remedy.value === undefined}>
          <p>
            {remedy.value ? (
              <Mistake remedy={remedy.value} />
            ) : (
              remedy.value === undefined && words.diagnosing
            )}
          </p>
          {corrected && (
            <Button onClick={() => openInPractice(state, { ...shot.shot, stroke: corrected.stroke })}>
              {coach.tryIt}
            </Button>
          )}
        </div>
      )}
      {remedy.value && !shot.notation && <p class="aside">{words.partlyUnknown}</p>}
      <CountedFor shot={shot} />
    </>
  );
}

function CountedFor({ shot }: { shot: Filmed }) {
  const state = usePage();
  const counted = countedOf(state).value.get(shot);
  if (!counted) return null;
  const remove = async () => {
    if (await change(`results/${counted.result}/delete`)) noteCounted(state, shot, null);
  };
  return (
    <div class="with-button">
      <p role="status">{words.counted({ title: titleOf(counted) })}</p>
      <IconButton kind="quiet" icon="trash" label={words.doNotCount} onClick={remove} />
    </div>
  );
}

/** The id is made of the shot's own, so a second press keeps no second copy. */
export function KeepButton({ shot }: { shot: Filmed }) {
  const state = usePage();
  const press = async () => {
    const { opened, shown } = filmOf(state);
    const id = `film${opened.peek()?.key}_${Math.round(shot.struck)}`;
    const title = words.keptFrom({ date: formatDate(Date.now()), number: shown.peek() + 1 });
    const sets = await attempt(() => request<EntrySet[]>(`${NOTEBOOK}/sets`));
    if (sets && (await keep(state, { id, into: setToKeepIn(sets), title, note: "", ...asPlayed(shot) })))
      await count(state, shot);
  };
  return (
    <Button icon="bookmark" onClick={press}>
      {practice.keep}
    </Button>
  );
}
