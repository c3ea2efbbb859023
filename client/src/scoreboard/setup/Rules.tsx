import { MOST_INNINGS } from "#messages/match";
import { SHOT_CLOCKS } from "#messages/scoreboard";
import { words } from "#words/scoreboard";
import { Segmented } from "../../ui/Segmented";
import { gameNamed } from "../state/games";
import { change, type Draft, draft } from "./draft";

const SWITCH = [
  { value: false, label: words.off },
  { value: true, label: words.on },
];
const numbers = <Value extends number>(...values: Value[]) =>
  values.map((value) => ({ value, label: `${value}` }));

export function Rules() {
  const { options } = gameNamed(draft.value.game);

  function choice<Key extends keyof typeof words.options>(
    key: Key,
    choices: { value: Draft[Key]; label: string }[],
  ) {
    const { name, means } = words.options[key];
    return (
      options.includes(key) && (
        <div class="setting" title={means}>
          {name}
          <Segmented
            label={name}
            options={choices}
            value={draft.value[key]}
            onChange={(value) => change({ [key]: value })}
          />
        </div>
      )
    );
  }

  /** An empty field turns the rule off. */
  function optional(key: "innings_limit" | "shot_clock", min: number, max: number) {
    const { name, means } = words.options[key];
    return (
      <label class="setting" title={means}>
        {name}
        <input
          class="field figures"
          type="number"
          inputMode="numeric"
          placeholder={words.off}
          min={min}
          max={max}
          defaultValue={draft.peek()[key] ?? ""}
          onInput={({ currentTarget: field }) =>
            field.validity.valid && change({ [key]: field.valueAsNumber || null })
          }
        />
      </label>
    );
  }

  return (
    <div class="rules">
      {optional("innings_limit", 1, MOST_INNINGS)}
      {choice("equalising_inning", SWITCH)}
      {optional("shot_clock", ...SHOT_CLOCKS)}
      {choice("bank_points", numbers(1, 2))}
      {choice("foul_penalty", SWITCH)}
      {choice("finishes", numbers(0, 1, 2))}
    </div>
  );
}
