import type { Group, Member, Suggestion } from "#messages/groups";
import { MOST_LETTERS, MOST_TARGET } from "#messages/match";
import { words } from "#words/scoreboard";
import { useFetched } from "../../session/fetched";
import { Button, IconButton } from "../../ui/Button";
import { TextField } from "../../ui/TextField";
import { Stepper } from "../Stepper";
import { SIDES, type Side } from "../state/match";
import { change, changeSides, type DraftSide, draft } from "./draft";

interface Props {
  group: Group | undefined;
  members: Member[];
}

export function Sides({ group, members }: Props) {
  const { game, sides } = draft.value;
  const [white, yellow] = sides.map(({ member }) => members.find(({ id }) => id === member)?.id);
  const targets =
    white && yellow && `/api/groups/${group?.id}/targets?${new URLSearchParams({ game, white, yellow })}`;
  return (
    <>
      <div class="sides">
        {SIDES.map((side) => (
          <SideFields key={side} side={side} group={group} members={members} />
        ))}
        <IconButton
          icon="swap"
          label={words.swap}
          data-repeats
          onClick={() => change({ sides: [sides[1], sides[0]] })}
        />
      </div>
      {targets && <FairTargets key={targets} path={targets} />}
      <p class="note">
        {!group ? words.meMeans : group.role === "member" ? words.memberRecords : words.trustedRecords}
      </p>
    </>
  );
}

function SideFields({ side, group, members }: Props & { side: Side }) {
  const [own, other] = [draft.value.sides[side], draft.value.sides[side ? 0 : 1]];
  const set = (part: Partial<DraftSide>) => changeSides((_, each) => (each === side ? part : {}));
  const member = members.some(({ id }) => id === own.member) ? own.member : "";
  const colour = { side: words.sides[side] };
  // A player who is on the other side changes places with this one.
  const choose = (id: string) =>
    changeSides((_, each) => (each === side ? { member: id } : id && id === other.member ? { member } : {}));
  return (
    <div class={`side side-${side}`}>
      <h2>
        <span class="ball" />
        {words.sides[side]}
        {side === 0 && <small class="note">{words.breaks}</small>}
      </h2>
      {group && (
        <select
          class="field"
          aria-label={words.playerOf(colour)}
          value={member}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="">{words.guest}</option>
          {members.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      {!member && (
        <TextField
          label={words.nameOf(colour)}
          placeholder={words.name}
          most={MOST_LETTERS}
          value={own.name}
          onChange={(name) => set({ name })}
        />
      )}
      {!group && (
        <Button pressed={own.me} onClick={() => changeSides((_, each) => ({ me: each === side && !own.me }))}>
          {words.me}
        </Button>
      )}
      <div class="target">
        <span class="note">{words.target}</span>
        <Stepper
          label={words.targetOf(colour)}
          min={1}
          max={MOST_TARGET}
          value={own.target}
          onChange={(target) => set({ target })}
        />
      </div>
    </div>
  );
}

function FairTargets({ path }: { path: string }) {
  const suggestion = useFetched<Suggestion>(path);
  if (!suggestion) return null;
  const { targets, averages } = suggestion;
  if (!targets) return <p class="note">{words.noFairTargets}</p>;
  return (
    <Button class="fair" onClick={() => changeSides((_, side) => ({ target: targets[side] }))}>
      {words.fairTargets({
        white: targets[0],
        yellow: targets[1],
        first: averages[0] ?? 0,
        second: averages[1] ?? 0,
      })}
    </Button>
  );
}
