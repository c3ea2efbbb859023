import { words } from "#words/cueing";
import { followDrag } from "../input/drag";
import { clamp } from "../scene/frame";
import { IconButton } from "../ui/Button";
import { TipPad } from "../ui/TipPad";
import type { Tip } from "../ui/tip";
import { formatNumber } from "../words/format";
import { Bolt } from "./Bolt";
import { CENTRE, LEAST_POWER, type StrokeInput } from "./stroke";
import "./controls.css";
import "./power.css";

/** Pixels. A pull that starts low on the slider is geared up, but never to less than this. */
const SHORTEST_PULL = 90;
/** Pixels. A thumb slides this far in a tap. */
const SLACK = 8;
const KEY_STEPS: Record<string, number> = { ArrowDown: 0.05, ArrowUp: -0.05, PageDown: 0.25, PageUp: -0.25 };

interface Props {
  stroke: StrokeInput;
}

export function tipText({ side, follow }: Tip): string {
  const parts = [
    follow && words.tip[follow > 0 ? "follow" : "draw"]({ tips: Math.abs(follow) }),
    side && words.tip[side > 0 ? "right" : "left"]({ tips: Math.abs(side) }),
  ];
  return words.tip.label({ place: parts.filter(Boolean).join(", ") || words.tip.centre });
}

/** The pull counts from wherever the thumb lands, so a stray tap shoots nothing. `mark` is a power to pull to. */
export function PowerSlider({ stroke, mark }: Props & { mark?: number }) {
  const { game } = stroke;
  const power = stroke.power.value;
  const press = (event: PointerEvent) => {
    if (event.button !== 0 || !game.mayAim.peek() || stroke.power.peek() > 0) return;
    const slider = event.currentTarget as HTMLElement;
    const { height } = (slider.querySelector(".groove") as HTMLElement).getBoundingClientRect();
    const pull = clamp(slider.getBoundingClientRect().bottom - event.clientY, SHORTEST_PULL, height);
    followDrag(event, {
      move: ({ clientY }) =>
        stroke.draw(clientY - event.clientY > SLACK ? (clientY - event.clientY) / pull : 0),
      end: () => stroke.release(),
      cancel: () => stroke.cancel(),
    });
    // Focus would take the up and down arrows away from the aim.
    event.preventDefault();
  };
  const key = (event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    if (step) stroke.draw(power + step);
    else if (event.key === "Enter") stroke.release();
    else return;
    event.preventDefault();
  };
  return (
    <div
      class={power >= LEAST_POWER ? "power drawn" : "power"}
      style={{ "--power": power }}
      role="slider"
      tabIndex={0}
      aria-label={words.power}
      aria-orientation="vertical"
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={Math.round(100 * power)}
      aria-disabled={!game.mayAim.value}
      onPointerDown={press}
      onKeyDown={key}
      onBlur={() => stroke.charging || stroke.cancel()}
    >
      <div class="slot glass">
        <div class="groove">
          <div class="charge" />
          {mark !== undefined && <div class="mark" style={{ "--mark": mark }} />}
          <div class="handle figures">{power >= LEAST_POWER ? formatNumber(100 * power) : <Bolt />}</div>
        </div>
      </div>
      <small>{words.power}</small>
    </div>
  );
}

export function SpinControl({ stroke }: Props) {
  const tip = stroke.tip.value;
  return (
    <div class="spin">
      {(tip.side !== 0 || tip.follow !== 0) && (
        <IconButton
          icon="close"
          kind="quiet"
          label={words.tip.reset}
          onClick={() => stroke.moveTip(CENTRE)}
        />
      )}
      <TipPad
        label={tipText(tip)}
        tip={tip}
        limit={stroke.game.tipLimit()}
        onChange={(to) => stroke.moveTip(to)}
      />
      <small>{words.spin}</small>
    </div>
  );
}

/** The aim for those who cannot see the cue. The arrow keys turn it wherever the focus is. */
export function AimReading({ stroke }: Props) {
  return (
    <div
      class="aim-reading glass figures"
      role="slider"
      tabIndex={0}
      aria-label={words.aim}
      aria-valuemin={0}
      aria-valuemax={360}
      aria-valuenow={Number(stroke.aim.value.toFixed(3))}
    >
      {words.aimReading({ degrees: stroke.aim.value })}
    </div>
  );
}
