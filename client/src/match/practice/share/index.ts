/** Shot links and shot files. */

import type { Feature } from "../../state/state";
import { followLinks } from "./links";
import { Share } from "./Share";

export default { dialogs: { share: Share }, start: followLinks } satisfies Feature;
