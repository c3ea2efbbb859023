import { useSignal } from "@preact/signals";
import { MOST_TRIES, QUESTIONS, type RealResult, type Results } from "#messages/training";
import { words } from "#words/notebook";
import { randomId } from "../../net/player";
import { offerUndo } from "../../session/guard";
import { Button, IconButton } from "../../ui/Button";
import { DayField } from "../../ui/DayField";
import { NumberField } from "../../ui/NumberField";
import { dateOf, today } from "../../words/days";
import { formatDate } from "../../words/format";
import { ShareChart } from "../progress/Chart";
import { useFetched, utcOffset } from "../state/fetched";
import { change, NOTEBOOK, version } from "./store";

export function RealResults({ id }: { id: string }) {
  const path = `entries/${id}/results`;
  const results = useFetched<Results>(`${NOTEBOOK}/${path}?${utcOffset()}`, version.value);
  const draft = useSignal({
    id: randomId(),
    day: today(),
    scored: null as number | null,
    tries: QUESTIONS as number,
  });
  const set = (part: Partial<RealResult>) => {
    draft.value = { ...draft.peek(), ...part };
  };
  const add = async (event: Event) => {
    event.preventDefault();
    if (await change(path, draft.peek())) draft.value = { ...draft.peek(), id: randomId(), scored: null };
  };
  const remove = async (result: RealResult) => {
    if (await change(`results/${result.id}/delete`))
      offerUndo(words.resultRemoved, () => change(path, result));
  };
  const { scored, tries, day } = draft.value;
  return (
    <section class="form real-results" aria-label={words.realTable}>
      <h3>{words.realTable}</h3>
      <form onSubmit={add}>
        {words.made}
        <NumberField
          label={words.made}
          whole
          min={0}
          max={MOST_TRIES}
          value={scored}
          onChange={(value) => set({ scored: value })}
        />
        {words.of}
        <NumberField
          label={words.tries}
          whole
          min={1}
          max={MOST_TRIES}
          value={tries}
          onChange={(value) => set({ tries: value })}
        />
        <DayField label={words.day} value={day} onChange={(value) => set({ day: value })} />
        <Button kind="primary" type="submit">
          {words.addResult}
        </Button>
      </form>
      {results && <ShareChart label={words.details} simulated={results.simulated} real={results.real} />}
      <ul class="figures">
        {[...(results?.real ?? [])].reverse().map((result) => (
          <li key={result.id}>
            <b>{words.result(result)}</b> {formatDate(dateOf(result.day))}
            <IconButton kind="quiet" icon="trash" label={words.removeResult} onClick={() => remove(result)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
