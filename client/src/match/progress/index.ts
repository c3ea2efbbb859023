/** What a player's matches, tests and real results add up to. */

import type { Feature } from "../state/state";
import { Progress } from "./Progress";

export default { dialogs: { progress: Progress } } satisfies Feature;
