/** The keyboard. Keys are known by their place, so W A S D make a cross on any layout. */

import { CENTRE, type StrokeInput } from "./stroke";

const TURNS: Record<string, number> = { ArrowLeft: 1, ArrowUp: 1, ArrowRight: -1, ArrowDown: -1 };
const TIPS: Record<string, [side: number, follow: number]> = {
  KeyW: [0, 1],
  KeyA: [-1, 0],
  KeyS: [0, -1],
  KeyD: [1, 0],
};
/** Degrees: a tap, the most that a held key works up to, and with Shift. */
const [FINE, HELD, COARSE] = [0.04, 0.6, 3];

const isOn = ({ target }: Event, selector: string) => target instanceof Element && target.matches(selector);

export function followKeys(stroke: StrokeInput, pause?: () => void): void {
  let step = FINE;

  function act(event: KeyboardEvent): boolean {
    const { code, repeat, shiftKey } = event;
    const [turn, tip] = [TURNS[code], TIPS[code]];
    if (turn) {
      step = repeat ? Math.min(HELD, step * 1.1) : FINE;
      stroke.turn(turn * (shiftKey ? COARSE : step));
    } else if (tip) {
      const { side, follow } = stroke.tip.peek();
      stroke.moveTip({ side: side + tip[0], follow: follow + tip[1] });
    } else if (code === "Space" && !isOn(event, "button, a")) {
      if (!repeat) stroke.startCharging(event);
    } else if (code === "KeyC") stroke.moveTip(CENTRE);
    else if (code === "KeyP" && pause) pause();
    else if (code === "Escape") stroke.cancel();
    else return false;
    return true;
  }

  addEventListener("keydown", (event) => {
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    // A list that has the focus uses Space, the arrows and the letters.
    const taken = event.defaultPrevented || shortcut || isOn(event, "select");
    if (!taken && !document.querySelector("dialog[open]") && act(event)) event.preventDefault();
  });
  addEventListener("keyup", (event) => event.code === "Space" && stroke.endCharging(event));
  addEventListener("blur", () => stroke.cancel());
}
