/** The fields for the rules that this discipline lets a match vary, in Setup and for a room. */

import type { ComponentChildren, FunctionComponent } from "preact";
import { MOST_INNINGS } from "#messages/match";
import { words } from "#words/match";
import { Segmented } from "../../ui/Segmented";
import { hasOption } from "../state/discipline";
import type { Options } from "../state/types";

export interface FieldProps {
  name: string;
  /** One sentence on what the rule does. */
  means: string;
  children: ComponentChildren;
}

interface Props {
  value: Options;
  onChange(change: Partial<Options>): void;
  /** Lays out one field, as suits the form. */
  Field: FunctionComponent<FieldProps>;
}

const SWITCH = [
  { value: false, label: words.off },
  { value: true, label: words.on },
];
const FINISHES = ([0, 1, 2] as const).map((value) => ({ value, label: `${value}` }));

export function RuleOptions({ value, onChange, Field }: Props) {
  function choice<Key extends keyof typeof words.options>(
    key: Key,
    options: { value: Options[Key]; label: string }[],
  ) {
    const said = words.options[key];
    return (
      hasOption(key) && (
        <Field {...said}>
          <Segmented
            label={said.name}
            options={options}
            value={value[key]}
            onChange={(chosen) => onChange({ [key]: chosen })}
          />
        </Field>
      )
    );
  }

  return (
    <>
      {choice("finishes", FINISHES)}
      {choice("foul_penalty", SWITCH)}
      {choice("call_every_shot", SWITCH)}
      {hasOption("innings_limit") && (
        <Field {...words.options.innings_limit}>
          <input
            class="field figures"
            type="number"
            inputMode="numeric"
            aria-label={words.options.innings_limit.name}
            placeholder={words.off}
            min={1}
            max={MOST_INNINGS}
            defaultValue={value.innings_limit ?? ""}
            onInput={({ currentTarget: field }) =>
              field.validity.valid && onChange({ innings_limit: field.valueAsNumber || null })
            }
          />
        </Field>
      )}
      {choice("equalising_inning", SWITCH)}
    </>
  );
}
