import { useMemo } from "preact/hooks";
import { words } from "#words/match";
import { notchCounter } from "../../input/wheel";
import { IconButton } from "../../ui/Button";
import { useRepeat } from "../../ui/repeat";
import { degreesText } from "../phrases";
import { usePage } from "../state/context";
import { TILT } from "../state/limits";
import { closeBalls, tiltBy } from "../table/cameras";

const STEADILY = { delay: 160, interval: 30 };

/** How steeply Aim View looks down. */
export function Tilt() {
  const state = usePage();
  const { camera, tilt, closeUp } = state.settings;
  const up = useRepeat(() => tiltBy(state, 1), STEADILY);
  const down = useRepeat(() => tiltBy(state, -1), STEADILY);
  const notches = useMemo(notchCounter, []);
  if (camera.value !== "aim" || (closeUp.value && closeBalls(state.session.view.value.position))) return null;
  const reset = () => {
    tilt.value = TILT.usual;
  };
  return (
    <div class="tilt glass secondary" onWheel={(event) => tiltBy(state, 2 * notches(event))}>
      <IconButton kind="quiet" icon="up" label={words.tiltUp} {...up} />
      <button
        type="button"
        class="button quiet square figures"
        aria-label={words.tiltReset({ degrees: tilt.value })}
        data-explain="tilt"
        data-repeats
        onDblClick={reset}
        onClick={(click) => click.detail === 0 && reset()}
      >
        {degreesText(Math.round(tilt.value))}
      </button>
      <IconButton kind="quiet" icon="down" label={words.tiltDown} {...down} />
    </div>
  );
}
