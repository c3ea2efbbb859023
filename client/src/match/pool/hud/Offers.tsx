/** What the player at the table is asked, and may choose, before the shot. */

import { words } from "#words/pool";
import { Button } from "../../../ui/Button";
import { usePage } from "../../state/context";
import { isUpright, lineupOf } from "../lineup";
import { pocketText } from "../phrases";

const CHOICES = ["pass_back", "rerack", "rerack_for_opponent", "spot_ball"] as const;

export function Prompt() {
  const state = usePage();
  const { view, myTurn, mode, declared } = state.session;
  const [{ position, choices }, call] = [view.value, lineupOf(state).call.value];
  if (!myTurn.value) return null;
  const said = [
    mode.value === "practice" ? words.practice : position.in_hand && !position.opening && words.drag,
    declared.value.push_out && words.means.push_out,
    declared.value.safety && words.means.safety,
    call && words.called({ ball: call.ball, pocket: pocketText(call.pocket, isUpright(state)) }),
    choices.length > 0 && words.mayChoose,
  ].filter(Boolean);
  return said.length > 0 ? <span class="asked"> {said.join(" ")} </span> : null;
}

export function Offers() {
  const state = usePage();
  const [{ session }, lineup] = [state, lineupOf(state)];
  const [{ allowed, choices }, declared, call] = [
    session.view.value,
    session.declared.value,
    lineup.call.value,
  ];
  if (!session.myTurn.value) return null;
  const practice = session.mode.value === "practice";
  return (
    <>
      {CHOICES.filter((choice) => choices.includes(choice)).map((type) => (
        <Button key={type} onClick={() => session.send({ type })}>
          {words.choices[type]}
        </Button>
      ))}
      {(["push_out", "safety"] as const)
        .filter((kind) => allowed[kind] && !practice)
        .map((kind) => (
          <Button
            key={kind}
            pressed={Boolean(declared[kind])}
            onClick={() => lineup.declare({ [kind]: !declared[kind], call: null })}
          >
            {words.kinds[kind]}
          </Button>
        ))}
      {call && allowed.calls.length > 1 && (
        <select
          class="field figures"
          aria-label={words.calledBall}
          value={call.ball}
          onChange={({ currentTarget }) => lineup.choose({ ...call, ball: currentTarget.value })}
        >
          {allowed.calls.map((ball) => (
            <option key={ball}>{ball}</option>
          ))}
        </select>
      )}
      {practice && <Button onClick={() => session.send({ type: "reset_balls" })}>{words.newRack}</Button>}
    </>
  );
}
