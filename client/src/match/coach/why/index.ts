/** The coach's reasons for a way, and its versions. They load when a way is first shown. */

import "./why.css";
import type { Feature } from "../../state/state";
import { Reasons } from "./Reasons";
import { WayDialog } from "./WayDialog";

export default { slots: { reasons: Reasons }, dialogs: { way: WayDialog } } satisfies Feature;
