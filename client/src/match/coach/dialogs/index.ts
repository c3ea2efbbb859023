/** The coach's dialogs, which load when one is first opened. */

import "./dialogs.css";
import type { Feature } from "../../state/state";
import { AllWays } from "./AllWays";
import { Summary } from "./Summary";

export default { dialogs: { ways: AllWays, summary: Summary } } satisfies Feature;
