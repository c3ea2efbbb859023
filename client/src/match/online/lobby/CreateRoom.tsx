import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { words } from "#words/online";
import { request } from "../../../net/request";
import { Button } from "../../../ui/Button";
import { Segmented } from "../../../ui/Segmented";
import { RuleOptions } from "../../offline/RuleOptions";
import { TargetField, targetsIn } from "../../offline/TargetField";
import { usePage } from "../../state/context";
import { hasOption } from "../../state/discipline";
import { SIDE_WORDS } from "../../state/names";
import { SIDES } from "../../state/types";
import { checkedName } from "../NameField";
import { explanationText } from "../phrases";
import { RoomTable } from "../room-table";
import { onlineOf, SHOT_CLOCKS } from "../settings";
import type { RoomTerms } from "../types";

export function CreateRoom() {
  const state = usePage();
  const { roomTerms } = onlineOf(state);
  const busy = useSignal(false);
  const terms = roomTerms.value;
  const set = (change: Partial<RoomTerms>) => (roomTerms.value = { ...terms, ...change });
  const create = async (event: SubmitEvent) => {
    event.preventDefault();
    const name = checkedName(state);
    if (!name) return;
    set({ targets: targetsIn(event.currentTarget as HTMLFormElement) });
    busy.value = true;
    await state.navigation.enter(async () => {
      const { code } = await request<{ code: string }>("/api/rooms", { name, ...roomTerms.peek() });
      return RoomTable.of(code);
    });
    busy.value = false;
  };

  function choice<Key extends keyof RoomTerms>(
    key: Key,
    label: string,
    options: [RoomTerms[Key], string][],
    disabled = false,
  ) {
    return (
      <Stacked name={label}>
        <Segmented
          label={label}
          options={options.map(([value, label]) => ({ value, label }))}
          value={terms[key]}
          onChange={(value) => set({ [key]: value })}
          disabled={disabled}
        />
      </Stacked>
    );
  }

  return (
    <form class="room-form" onSubmit={create}>
      {choice("public", words.listing, [
        [true, words.public],
        [false, words.private],
      ])}
      {choice("teams", words.players, [
        ["1v1", words.teams["1v1"]],
        ["2v2", words.teams["2v2"]],
      ])}
      {choice(
        "rotation",
        words.rotation,
        [
          ["inning", words.rotations.inning],
          ["shot", words.rotations.shot],
        ],
        terms.teams === "1v1",
      )}
      <div class="two">
        {SIDES.map((side) => (
          <TargetField
            key={side}
            class="stacked"
            side={side}
            usual={terms.targets[side]}
            label={SIDE_WORDS.targetOf({ side: words.sides[side] })}
          />
        ))}
      </div>
      <div class="two">
        {hasOption("bank_points") &&
          choice("bank_points", words.bankPoints, [
            [1, "1"],
            [2, "2"],
          ])}
        <label class="stacked">
          <small>{words.shotClock}</small>
          <select
            class="field"
            value={terms.shot_clock ?? 0}
            onChange={({ currentTarget }) => set({ shot_clock: Number(currentTarget.value) || null })}
          >
            {[0, ...SHOT_CLOCKS].map((seconds) => (
              <option key={seconds} value={seconds}>
                {seconds ? words.seconds({ seconds }) : words.noClock}
              </option>
            ))}
          </select>
        </label>
      </div>
      <RuleOptions value={terms} onChange={set} Field={Stacked} />
      <Button kind="primary" type="submit" disabled={busy.value}>
        {words.tabs.create}
      </Button>
      <p class="aside">{explanationText(terms)}</p>
    </form>
  );
}

function Stacked({ name, means, children }: { name: string; means?: string; children: ComponentChildren }) {
  return (
    <div class="stacked" title={means}>
      <small aria-hidden>{name}</small>
      {children}
    </div>
  );
}
