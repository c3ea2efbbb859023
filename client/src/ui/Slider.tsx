import "./styles/slider.css";
import { followDrag } from "../input/drag";
import { evenly, type Scale } from "./scales";

interface Props {
  label: string;
  /** The value as a screen reader says it. */
  valueText: string;
  value: number;
  min?: number;
  max: number;
  step?: number;
  scale?: Scale;
  vertical?: boolean;
  disabled?: boolean;
  /** The topic that is explained when the keyboard reaches it. */
  explain?: string;
  onChange: (value: number) => void;
}

/**
 * A range input serves keys and screen readers, and the bar is drawn and dragged here: on iOS a range input moves
 * only by its thumb, and before Chrome 124 and Firefox 120 it cannot be stood upright.
 */
export function Slider({
  label,
  valueText,
  value,
  min = 0,
  max,
  step = 1,
  scale = evenly(min, max),
  vertical,
  disabled,
  explain,
  onChange,
}: Props) {
  const press = (event: PointerEvent) => {
    const slider = event.currentTarget as HTMLElement;
    const input = slider.querySelector("input") as HTMLInputElement;
    const box = (slider.querySelector(".travel") as Element).getBoundingClientRect();
    const move = ({ clientX, clientY }: PointerEvent) => {
      if (input.matches(":disabled")) return;
      const share = vertical ? (box.bottom - clientY) / box.height : (clientX - box.left) / box.width;
      // The input keeps it in range, and rounds it to a step.
      input.valueAsNumber = scale.valueAt(share);
      onChange(input.valueAsNumber);
    };
    if (event.button !== 0) return;
    move(event);
    followDrag(event, { move });
  };
  return (
    <span
      class={`slider ${vertical ? "vertical" : ""}`}
      style={{ "--share": scale.shareOf(value) }}
      onPointerDown={press}
    >
      <span class="travel" />
      <input
        type="range"
        aria-label={label}
        aria-valuetext={valueText}
        aria-orientation={vertical ? "vertical" : undefined}
        data-explain={explain}
        min={min}
        max={max}
        step={step}
        value={value}
        disabled={disabled}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </span>
  );
}
