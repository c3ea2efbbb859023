/** The player's own tables: their size, and two dials that test shots set. */

import "./my-table.css";
import type { Feature } from "../state/state";
import { MyTable } from "./MyTable";

export default { dialogs: { "my-table": MyTable } } satisfies Feature;
