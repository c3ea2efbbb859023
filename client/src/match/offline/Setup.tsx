import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { MOST_TARGET } from "#messages/match";
import { words } from "#words/match";
import { request } from "../../net/request";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Segmented } from "../../ui/Segmented";
import { TrajectoryButton } from "../controls/Aids";
import { AverageField, MyAverage } from "../controls/Average";
import { Levels } from "../hud/Choices";
import { abortable } from "../state/consult";
import { usePage } from "../state/context";
import { DISCIPLINE } from "../state/discipline";
import { type Level, type Mode, SIDES, type Side, type Terms } from "../state/types";

const OPPONENTS = ["two_players", "versus_ai"] as const;

export function Setup() {
  const state = usePage();
  const { session, settings, dialog, closeDialog } = state;
  const { setup } = settings;
  const bankPoints = useSignal(setup.peek().bank_points);
  const level = useSignal(dialog.peek()?.topic === "by_average" ? "by_average" : setup.peek().level);
  const aiAverage = useSignal(settings.aiAverage.peek());
  const trajectory = useSignal(settings.matchTrajectory.peek());
  const mode = useSignal<Mode>(session.mode.peek() === "versus_ai" ? "versus_ai" : "two_players");
  const start = (event: SubmitEvent) => {
    event.preventDefault();
    const targets = targetsIn(event.currentTarget as HTMLFormElement);
    void state.startOver(mode.peek(), () => {
      setup.value = { ...setup.peek(), targets, bank_points: bankPoints.peek(), level: level.peek() };
      settings.aiAverage.value = aiAverage.peek();
      settings.matchTrajectory.value = trajectory.peek();
    });
  };
  return (
    <Dialog class="setup" title={words.setup} closeLabel={words.close} onClose={closeDialog}>
      <form class="form" onSubmit={start}>
        <div class="opponent">
          <Segmented<Mode>
            label={words.opponent}
            options={OPPONENTS.map((value) => ({ value, label: words.modes[value] }))}
            value={mode.value}
            onChange={(chosen) => (mode.value = chosen)}
          />
          <Levels
            value={level.value}
            onChange={(chosen) => {
              level.value = chosen;
              mode.value = "versus_ai";
            }}
          />
        </div>
        <MyAverage />
        {mode.value === "versus_ai" && level.value === "by_average" && (
          <AverageField label={words.aiAverage} average={aiAverage} />
        )}
        <Targets names={words.sides} />
        {mode.value === "versus_ai" && <FairTargets level={level.value} aiAverage={aiAverage.value} />}
        {mode.value === "versus_ai" && (
          <div class="row">
            <small class="aside">{words.aidsMean}</small>
            <TrajectoryButton setting={trajectory} />
          </div>
        )}
        <BankPoints value={bankPoints.value} onChange={(points) => (bankPoints.value = points)} />
        <Button kind="primary" type="submit">
          {words.startMatch}
        </Button>
      </form>
    </Dialog>
  );
}

/** Offers the targets at which the player and the AI would need as many innings. */
function FairTargets({ level, aiAverage }: { level: Level; aiAverage: number }) {
  const { average } = usePage().settings;
  const fair = useSignal<Terms["targets"] | null>(null);
  const known: Partial<Record<Level, number>> = { ...DISCIPLINE.levels, by_average: aiAverage };
  const [white, yellow] = [average.value, known[level]];
  useEffect(() => {
    fair.value = null;
    if (!yellow) return;
    return abortable(async (signal) => {
      const address = `/api/practice/fair-targets?game=${DISCIPLINE.name}&white=${white}&yellow=${yellow}`;
      fair.value = await request<Terms["targets"]>(address, undefined, signal).catch(() => null);
    });
  }, [white, yellow]);
  const targets = fair.value;
  const take = ({ currentTarget }: MouseEvent) => {
    const { elements } = (currentTarget as HTMLButtonElement).form as HTMLFormElement;
    for (const side of SIDES)
      (elements.namedItem(`target${side}`) as HTMLInputElement).value = `${targets?.[side]}`;
  };
  return yellow ? (
    <Button class="figures" disabled={!targets} onClick={take}>
      {targets ? words.fairTargets({ white: targets[0], yellow: targets[1] }) : "…"}
    </Button>
  ) : null;
}

export function Targets({ names }: { names: readonly [string, string] }) {
  const { setup } = usePage().settings;
  return (
    <div class="pair">
      {SIDES.map((side) => (
        <TargetField key={side} class="row" side={side} usual={setup.peek().targets[side]}>
          <span>{words.targetOf({ side: names[side] })}</span>
        </TargetField>
      ))}
      <p class="aside">{words.handicap}</p>
    </div>
  );
}

export function TargetField(props: {
  class: string;
  side: Side;
  usual: number;
  children: ComponentChildren;
}) {
  const { side, usual } = props;
  return (
    <label class={props.class}>
      {props.children}
      <input
        class="field figures"
        type="number"
        inputMode="numeric"
        name={`target${side}`}
        required
        min={1}
        max={MOST_TARGET}
        defaultValue={usual}
      />
    </label>
  );
}

export function targetsIn(form: HTMLFormElement): Terms["targets"] {
  const target = (side: Side) => Number(new FormData(form).get(`target${side}`));
  return [target(0), target(1)];
}

export function BankPoints(props: { value: 1 | 2; onChange: (points: 1 | 2) => void }) {
  return (
    <div class="row">
      <span>
        {words.bankPoints}
        <small class="aside">{words.bankMeans}</small>
      </span>
      <Segmented<1 | 2>
        label={words.bankPoints}
        options={([1, 2] as const).map((value) => ({ value, label: `${value}` }))}
        {...props}
      />
    </div>
  );
}
