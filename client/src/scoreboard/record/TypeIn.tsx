import { useSignal } from "@preact/signals";
import { MOST_FIGURE, type TypedScore } from "#messages/scoreboard";
import { words } from "#words/real-scores";
import { randomId } from "../../net/player";
import { Button } from "../../ui/Button";
import { DayField } from "../../ui/DayField";
import { NumberField } from "../../ui/NumberField";
import { today } from "../../words/days";
import { GAMES, gameNamed } from "../state/games";

const FIGURES = ["score", "innings", "high_run"] as const;

/** A result from paper. The form stays open, since results are often typed in several at a time. */
export function TypeIn({ game, save }: { game: string | undefined; save(typed: object): Promise<boolean> }) {
  const blank = () => ({ id: randomId(), score: null, innings: null, high_run: null });
  const draft = useSignal<Record<keyof TypedScore, string | number | null>>({
    ...blank(),
    game: gameNamed(game ?? "").name,
    day: today(),
  });
  const set = (part: Partial<typeof draft.value>) => (draft.value = { ...draft.peek(), ...part });
  const submit = async (event: Event) => {
    event.preventDefault();
    if (await save(draft.peek())) set(blank());
  };
  return (
    <form onSubmit={submit}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the field is inside */}
      <label class="half">
        {words.day}
        <DayField value={`${draft.value.day}`} onChange={(day) => set({ day })} />
      </label>
      <label class="half">
        {words.game}
        <select
          class="field"
          disabled={Boolean(game)}
          value={`${draft.value.game}`}
          onChange={(event) => set({ game: event.currentTarget.value })}
        >
          {GAMES.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </label>
      {FIGURES.map((figure) => (
        <div key={`${figure} ${draft.value.id}`}>
          {words.fields[figure]}
          <NumberField
            label={words.fields[figure]}
            whole
            min={figure === "innings" ? 1 : 0}
            max={MOST_FIGURE}
            value={draft.value[figure] as number | null}
            onChange={(value) => set({ [figure]: value })}
          />
        </div>
      ))}
      <Button kind="primary" type="submit">
        {words.add}
      </Button>
    </form>
  );
}
