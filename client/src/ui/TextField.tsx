import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "#words/ui";

interface Props {
  value: string;
  /** In characters, counted as the server counts them. */
  most: number;
  /** With these it takes several lines. */
  rows?: number;
  label?: string;
  placeholder?: string;
  required?: boolean;
  autofocus?: boolean;
  onChange(value: string): void;
}

export const lengthOf = (text: string) => [...text.normalize().trim()].length;

/** `maxLength` would cut pasted text without a word, and counts a decomposed Korean syllable three times. */
export function TextField({ most, label, onChange, ...rest }: Props) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const length = lengthOf(rest.value);
  const fault = length > most ? words.tooLong({ length, most }) : "";
  useLayoutEffect(() => field.current?.setCustomValidity(fault), [fault]);
  const Tag = rest.rows ? "textarea" : "input";
  return (
    <>
      <Tag
        {...rest}
        ref={field}
        class="field"
        aria-label={label}
        aria-invalid={fault !== ""}
        onInput={() => onChange(field.current?.value ?? "")}
      />
      {fault && <small role="alert">{fault}</small>}
    </>
  );
}
