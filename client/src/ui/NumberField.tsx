import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "#words/ui";
import { formatNumber, parseNumber } from "../words/format";

interface Props {
  label: string;
  value: number | null;
  min: number;
  max: number;
  whole?: boolean;
  /** Called with each number that is typed and in range, and else with the one from before the typing began. */
  onChange(value: number): void;
}

/** A number input refuses a decimal comma in some browsers and a point in others, so this is text. */
export function NumberField({ label, value, min, max, whole, onChange }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const shown = typed ?? (value === null ? "" : formatNumber(value, "typed"));
  const read = (text: string) => {
    const number = parseNumber(text);
    return number !== null && number >= min && number <= max && (!whole || Number.isInteger(number))
      ? number
      : null;
  };
  const valid = read(shown) !== null;
  // On the way to 254 the field holds 2, which must not stay in force when 254 is refused.
  const before = useRef(value);
  const sent = useRef(value);
  useLayoutEffect(() => {
    if (value === sent.current) return;
    before.current = sent.current = value;
    setTyped((text) => (text !== null && read(text) === value ? text : null));
  }, [value]);
  useLayoutEffect(() => field.current?.setCustomValidity(valid ? "" : words.between({ min, max })), [valid]);
  return (
    <input
      ref={field}
      class="field figures"
      inputMode={whole ? "numeric" : "decimal"}
      autocomplete="off"
      aria-label={label}
      aria-invalid={!valid && shown !== ""}
      value={shown}
      onFocus={(event) => event.currentTarget.select()}
      onChange={(event) => {
        before.current = sent.current;
        event.currentTarget.reportValidity();
      }}
      onInput={({ currentTarget: { value: text } }) => {
        const number = read(text) ?? before.current;
        setTyped(text);
        if (number === null) return;
        sent.current = number;
        onChange(number);
      }}
    />
  );
}
