/** Getting a position in by typed places. The camera's feature has the photo's dialog, since pool needs it too. */

import "./placing.css";
import type { Feature } from "../state/state";
import { Places } from "./Places";

export default { dialogs: { places: Places } } satisfies Feature;
