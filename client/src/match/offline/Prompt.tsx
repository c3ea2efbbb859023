import { words } from "#words/match";
import { useSession } from "../state/context";
import { isAi, nameOf } from "../state/names";

/** Whose turn it is, off line. */
export function Prompt() {
  const { view, mode, phase, presentation } = useSession();
  const { shooter, sheet, position } = view.value;
  if (shooter === null || (mode.value !== "two_players" && mode.value !== "versus_ai")) return null;
  const name = nameOf(view.value, sheet.side);
  if (phase.value === "aiming" && isAi(view.value, sheet.side)) return words.thinking({ name });
  return position.opening ? presentation.words.opening : words.turnOf({ name });
}
