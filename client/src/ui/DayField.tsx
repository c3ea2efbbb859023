import { today } from "../words/days";

interface Props {
  value: string;
  onChange: (day: string) => void;
  /** The latest day that can be chosen. */
  latest?: string;
  /** For a field that is not inside a label. */
  label?: string;
}

export function DayField({ value, onChange, latest = today(), label }: Props) {
  return (
    <input
      class="field"
      type="date"
      required
      min="1970-01-01"
      max={latest}
      aria-label={label}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
