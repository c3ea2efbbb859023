import { useSignal } from "@preact/signals";
import { MOST_TARGET } from "#messages/match";
import { useSession } from "../state/context";
import type { Side, Terms } from "../state/types";

export function TargetField(props: { class: string; side: Side; usual: number; label: string }) {
  const { side, usual, label } = props;
  const { spoken } = useSession().presentation;
  const typed = useSignal(usual);
  return (
    <label class={props.class}>
      <small>
        {label}
        {spoken && typed.value > 0 && ` (${spoken(typed.value)})`}
      </small>
      <input
        class="field figures"
        type="number"
        inputMode="numeric"
        name={`target${side}`}
        required
        min={1}
        max={MOST_TARGET}
        defaultValue={usual}
        onInput={({ currentTarget }) => (typed.value = Math.round(currentTarget.valueAsNumber))}
      />
    </label>
  );
}

export function targetsIn(form: HTMLFormElement): Terms["targets"] {
  const target = (side: Side) => Number(new FormData(form).get(`target${side}`));
  return [target(0), target(1)];
}

export function setTarget(form: HTMLFormElement, side: Side, target: number): void {
  const field = form.elements.namedItem(`target${side}`) as HTMLInputElement;
  field.valueAsNumber = target;
  field.dispatchEvent(new Event("input"));
}
