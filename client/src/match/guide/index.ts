import type { Feature } from "../state/state";
import { Guide } from "./Guide";

export default { dialogs: { guide: Guide } } satisfies Feature;
