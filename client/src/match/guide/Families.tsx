/** Each family's lesson, with an example that the engine played. */

import { words as coach } from "#words/coach";
import { words as guide } from "#words/guide";
import { Button } from "../../ui/Button";
import { useLessons } from "../practice/lessons";
import { inPractice } from "../practice/open";
import { usePage } from "../state/context";
import { MiniShot, MiniTable } from "../table/MiniTable";

const IN_TEACHING_ORDER = Object.keys(guide.families) as (keyof typeof guide.families)[];

export function Families() {
  const state = usePage();
  const cards = useLessons()?.families;
  return IN_TEACHING_ORDER.map((family) => {
    const card = cards?.[family];
    return (
      card && (
        <div key={family} class="lesson family">
          <MiniTable>
            <MiniShot way={card.way} balls={card.shot.position.balls} />
          </MiniTable>
          <div>
            <p>
              <b>{coach.families[family]}.</b> {guide.families[family]}
            </p>
            <Button icon="target" onClick={() => inPractice(state, card.shot)}>
              {coach.tryIt}
            </Button>
          </div>
        </div>
      )
    );
  });
}
