import { words } from "#words/scoreboard";
import { IconButton } from "../ui/Button";
import { NumberField } from "../ui/NumberField";
import { useRepeat } from "../ui/repeat";

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A whole number that can be set without the tablet's keyboard. */
export function Stepper(props: Props) {
  const { label, value, min, max, onChange } = props;
  const less = useRepeat(() => onChange(Math.max(min, value - 1)));
  const more = useRepeat(() => onChange(Math.min(max, value + 1)));
  return (
    <div class="stepper">
      <IconButton icon="minus" label={words.less({ label })} {...less} />
      <NumberField whole {...props} />
      <IconButton icon="plus" label={words.more({ label })} {...more} />
    </div>
  );
}
