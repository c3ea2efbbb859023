import { useEffect } from "preact/hooks";
import { keyOf } from "../../input/keys";
import { openDialogs } from "../../ui/Dialog";
import { place } from "../state/address";
import { type Match, press, undo } from "../state/match";

/** The keys that the help lists for each action, and then what presentation remotes and other layouts send. */
export const KEYS = {
  point: {
    listed: ["+", "1", "→", "PgDn"],
    keys: ["+", "=", "1", " ", "arrowright", "arrowdown", "pagedown"],
  },
  end: { listed: ["↵", "0", "←", "PgUp"], keys: ["enter", "0", "arrowleft", "arrowup", "pageup"] },
  undo: { listed: ["⌫", "Z", "B", "."], keys: ["backspace", "z", "b", "."] },
  bank: { listed: ["2"], keys: ["2"] },
  foul: { listed: ["F", "−"], keys: ["f", "-"] },
  clock: { listed: ["P", "F5"], keys: ["p", "f5"] },
};
export type Action = keyof typeof KEYS;

export function actionsOf({ terms, hasFouls }: Match): Action[] {
  const optional = { bank: terms.bank_points > 1, foul: hasFouls, clock: terms.shot_clock !== null };
  return (Object.keys(KEYS) as Action[]).filter(
    (action) => (({ ...optional }) as Record<string, boolean>)[action] ?? true,
  );
}

export const isClockRunning = ({ presses }: Match) => (presses.at(-1)?.kind ?? "pause") !== "pause";

export function act(match: Match, action: Action): void {
  if (action === "undo") undo(match);
  else if (match.tally.ending || !actionsOf(match).includes(action)) return;
  else if (action === "clock") press(match, { kind: isClockRunning(match) ? "pause" : "resume" });
  else press(match, { kind: action, turn: match.tally.sheet.turns });
}

/** `current` gives the match as it stands, since keys can come faster than the page is drawn. */
export function useKeys(current: () => Match | null): void {
  useEffect(() => {
    const hear = (event: KeyboardEvent) => {
      const [match, key] = [current(), keyOf(event)];
      if (!match?.keeper || openDialogs.peek().length > 0 || event.ctrlKey || event.metaKey || event.altKey)
        return;
      const focused = (event.target as Element).closest(
        ["enter", " "].includes(key) ? "button, a, select" : "select",
      );
      const action = (Object.keys(KEYS) as Action[]).find((each) => KEYS[each].keys.includes(key));
      const onSheet = match.tally.ending || place.peek().sheet;
      if (!action || focused || (onSheet && action !== "undo")) return;
      // A remote's start button sends F5, and a reload with no network would close the board.
      event.preventDefault();
      if (!event.repeat) act(match, action);
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}
