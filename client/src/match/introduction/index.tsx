/** A first point in four steps, at the practice table. The address's `introduction` names the mode to go back to. */

import type { Introduction } from "#messages/practice";
import { usePage } from "../state/context";
import { OF_GAME } from "../state/discipline";
import { useFetched } from "../state/fetched";
import type { Feature } from "../state/state";
import { Card } from "./Card";

export default { slots: { overlay: WhenAsked } } satisfies Feature;

function WhenAsked() {
  const { navigation, session } = usePage();
  const { introduction, mode, table: _, ...elsewhere } = navigation.address.value;
  // A drill, a lesson or a position of the notebook takes the table from it.
  const isAsked = introduction !== undefined && mode === "practice" && Object.keys(elsewhere).length === 0;
  return isAsked ? <Fetched key={session.table.value} /> : null;
}

function Fetched() {
  const introduction = useFetched<Introduction>(`/api/practice/introduction?${OF_GAME}`);
  return introduction && <Card introduction={introduction} />;
}
