import { useSignal } from "@preact/signals";
import type { OwnSide as Said } from "#messages/training";
import { words } from "#words/match";
import { request } from "../../net/request";
import { attempt } from "../../session/attempt";
import { Segmented } from "../../ui/Segmented";
import { apart } from "../phrases";
import { useSession } from "../state/context";
import { useFetched } from "../state/fetched";
import { SIDE_WORDS } from "../state/names";
import { SIDES, type Side } from "../state/types";

const pathOf = (table: string) => `/api/progress/matches/${table}/side`;

const nameAndSide = (name: string | null | undefined, side: Side) =>
  name ? `${apart(name)} (${SIDE_WORDS.sides[side]})` : SIDE_WORDS.sides[side];

/** The sides that a player can call their own in a 2 Players match. */
export const ownSides = (names: (string | null)[]): { value: Side | null; label: string }[] => [
  ...SIDES.map((value) => ({ value, label: nameAndSide(names[value], value) })),
  { value: null, label: words.neitherSide },
];

export const sayOwnSide = (table: string, side: Side | null) =>
  attempt(() => request<Said>(pathOf(table), { side }));

/** A 2 Players match counts in Progress only for the side that the player names. */
export function OwnSide() {
  const { table, view } = useSession();
  const { id } = table.value;
  const changes = useSignal(0);
  const said = useFetched<Said>(pathOf(id), changes.value);
  return (
    <div class="row own-side">
      <span>
        {words.ownSide}
        <small class="aside">{words.ownSideMeans}</small>
      </span>
      <Segmented
        label={words.ownSide}
        options={ownSides(view.value.terms.names)}
        value={said?.side ?? null}
        disabled={!said}
        onChange={(side) => sayOwnSide(id, side).then(() => changes.value++)}
      />
    </div>
  );
}
