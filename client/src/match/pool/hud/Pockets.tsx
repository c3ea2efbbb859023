/** What lies over the table: a button on each pocket when a call is due, and a ring round the cue ball in hand. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { POCKET_NAMES } from "#messages/match";
import { words } from "#words/pool";
import { Ball } from "../../../cueing/Ball";
import type { Point } from "../../../scene/frame";
import { usePage } from "../../state/context";
import { isUpright, lineupOf } from "../lineup";
import { pocketText } from "../phrases";

export function Pockets() {
  const state = usePage();
  const [{ session }, lineup] = [state, lineupOf(state)];
  const [{ stage }, { pockets, ball_radius }] = [session.animator.balls, session.layout.value];
  const onScreen = (place: Point) => {
    const [left, top] = stage.toScreen([...place, ball_radius]);
    return { left: `${left}px`, top: `${top}px` };
  };
  // It changes when the camera has moved, which draws this again.
  const corner = useSignal("");
  useLayoutEffect(() => {
    const follow = () => (corner.value = `${stage.toScreen([0, 0])}`);
    stage.afterFrame.add(follow);
    return () => stage.afterFrame.delete(follow);
  }, []);
  if (!corner.value) return null;

  const mine = session.myTurn.value;
  const call = mine ? lineup.call.value : session.declared.value.call;
  const inHand = mine && session.view.value.position.in_hand && lineup.table.value.balls.cue;
  return (
    <div class="on-table">
      {inHand && <span class="in-hand" style={onScreen(inHand)} />}
      {call &&
        POCKET_NAMES.map((pocket, index) => {
          const called = pocket === call.pocket;
          if (!mine && !called) return null;
          return (
            <button
              key={pocket}
              type="button"
              class="button pocket"
              style={onScreen(pockets[index]?.centre ?? [0, 0])}
              aria-label={words.callPocket({ pocket: pocketText(pocket, isUpright(state)) })}
              aria-pressed={called}
              disabled={!mine}
              onClick={() => lineup.choose({ ...call, pocket })}
            >
              {called && <Ball number={call.ball} />}
            </button>
          );
        })}
    </div>
  );
}
