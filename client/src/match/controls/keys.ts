/** The keyboard. */

import { MAX_ELEVATION } from "#messages/match";
import { keyOf } from "../../input/keys";
import { clamp } from "../../scene/frame";
import type { Tip } from "../../ui/tip";
import { ELEVATIONS, POWER, POWER_SCALE } from "../state/limits";
import { toggle, trajectoryIn } from "../state/settings";
import type { State } from "../state/state";
import { tiltBy } from "../table/cameras";
import { setTip } from "./Tip";

/** Degrees that the cue turns for one step, when it is not on a ball. */
export const SMALL_TURN = 0.25;
const SMALLER_TURN = 0.05;

type Action = (shift: boolean) => void;

export function followKeys(state: State): void {
  const { session, settings } = state;
  const { aiming } = session;
  const addPower = (share: number) => {
    const speed = POWER_SCALE.valueAt(POWER_SCALE.shareOf(aiming.stroke.peek().speed) + share);
    aiming.adjust({ speed: clamp(Number(speed.toFixed(4)), POWER.least, POWER.most) });
  };
  const raise = (degrees: number) =>
    aiming.adjust({ elevation: clamp(aiming.stroke.peek().elevation + degrees, 0, MAX_ELEVATION) });
  const moveTip = (axis: keyof Tip, way: number, shift: boolean) =>
    setTip(aiming, axis, aiming.stroke.peek()[axis] + way * (shift ? 0.1 : 0.5));

  const onTurn: Record<string, Action> = {
    arrowleft: (shift) => aiming.nudge(1, shift ? SMALLER_TURN : SMALL_TURN),
    arrowright: (shift) => aiming.nudge(-1, shift ? SMALLER_TURN : SMALL_TURN),
    arrowup: (shift) => addPower(shift ? 0.01 : 0.05),
    arrowdown: (shift) => addPower(shift ? -0.01 : -0.05),
    " ": () => addPower(0.1),
    enter: () => session.shoot(),
    m: () =>
      aiming.adjust({ elevation: ELEVATIONS.find((next) => next > aiming.stroke.peek().elevation) ?? 0 }),
    a: (shift) => moveTip("side", -1, shift),
    d: (shift) => moveTip("side", 1, shift),
    s: (shift) => moveTip("follow", -1, shift),
    w: (shift) => moveTip("follow", 1, shift),
    c: () => aiming.adjust({ side: 0, follow: 0 }),
    "[": () => raise(-5),
    "]": () => raise(5),
  };
  const anyTime: Record<string, Action> = {
    pageup: () => tiltBy(state, 3),
    pagedown: () => tiltBy(state, -3),
    t: () => session.aided.peek() && toggle(trajectoryIn(settings, session.mode.peek())),
    r: () => session.takeBack(),
  };
  const once = ["enter", "m", "t", "r"];

  // A control reached by Tab keeps its own keys. One that was only clicked gives them back to the game.
  let tabbed = false;
  addEventListener("pointerdown", () => (tabbed = false), true);
  addEventListener("keydown", (event) => {
    // A dialog that closes hands the focus back to the button that was clicked, not to one reached by Tab.
    const shown = document.querySelector("dialog[open]") !== null;
    // One that is still being fetched has the keys already.
    const inDialog = shown || state.dialog.peek() !== null;
    if (inDialog && !shown && event.key === "Escape") state.closeDialog();
    tabbed ||= event.key === "Tab" && !event.altKey && !inDialog;
    const key = keyOf(event);
    const focused = document.activeElement as HTMLElement | null;
    // Some keyboards type brackets with AltGr, which arrives as Ctrl and Alt together.
    const shortcut = event.metaKey || (event.ctrlKey !== event.altKey && !"[]".includes(event.key));
    const action = onTurn[key] ?? anyTime[key];
    if (!action || shortcut || inDialog) return;
    if (focused && (takesText(focused) || (tabbed && takes(focused, key)))) return;
    event.preventDefault();
    // The player is playing by keys now, so the next Enter is meant to shoot.
    tabbed = false;
    focused?.blur();
    if (event.repeat && once.includes(key)) return;
    if (key in anyTime || session.myTurn.peek()) action(event.shiftKey);
  });
}

function takesText(element: Element): boolean {
  return element.matches("textarea, select, input:not([type=range], [type=radio], [type=checkbox])");
}

function takes(element: Element, key: string): boolean {
  if (element.matches("input")) return /^(arrow|page| )/.test(key);
  return element.matches("button, a, summary") && (key === "enter" || key === " ");
}
