/** Getting a position in: by typed places, or from a photograph. */

import "./placing.css";
import type { Feature } from "../state/state";
import { Photo } from "./Photo";
import { Places } from "./Places";

export default { dialogs: { places: Places, photo: Photo } } satisfies Feature;
