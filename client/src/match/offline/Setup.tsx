import "./setup.css";
import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { MOST_LETTERS } from "#messages/match";
import { words } from "#words/match";
import { request } from "../../net/request";
import { plainName } from "../../player/name";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Segmented } from "../../ui/Segmented";
import { TextField } from "../../ui/TextField";
import { TrajectoryButton } from "../controls/Aids";
import { AverageField, MyAverage } from "../controls/Average";
import { Levels } from "../hud/Choices";
import { abortable } from "../state/consult";
import { usePage } from "../state/context";
import { DISCIPLINE, hasOption, POCKETS } from "../state/discipline";
import { SIDE_WORDS } from "../state/names";
import type { Feature } from "../state/state";
import { type Level, type Mode, type Options, SIDES, type Side, type Terms } from "../state/types";
import { type FieldProps, RuleOptions } from "./RuleOptions";
import { setTarget, TargetField, targetsIn } from "./TargetField";

const OPPONENTS = ["two_players", "versus_ai"] as const;

export default { dialogs: { setup: Setup } } satisfies Feature;

function Setup() {
  const state = usePage();
  const { session, settings, dialog, closeDialog } = state;
  const { setup } = settings;
  const options = useSignal<Options>(setup.peek());
  const vary = (change: Partial<Options>) => (options.value = { ...options.value, ...change });
  const names = useSignal(settings.names.peek());
  const level = useSignal(dialog.peek()?.topic === "by_average" ? "by_average" : setup.peek().level);
  const aiAverage = useSignal(settings.aiAverage.peek());
  const trajectory = useSignal(settings.matchTrajectory.peek());
  const mode = useSignal<Mode>(session.mode.peek() === "versus_ai" ? "versus_ai" : "two_players");
  const start = async (event: SubmitEvent) => {
    event.preventDefault();
    const targets = targetsIn(event.currentTarget as HTMLFormElement);
    const namesBefore = settings.names.peek();
    const started = await state.startOver(mode.peek(), () => {
      setup.value = { ...options.peek(), targets, level: level.peek() };
      settings.names.value = [plainName(names.peek()[0]), plainName(names.peek()[1])];
      settings.aiAverage.value = aiAverage.peek();
      settings.matchTrajectory.value = trajectory.peek();
    });
    // If the server has refused a name, it would refuse every later match too.
    if (!started) settings.names.value = namesBefore;
  };
  return (
    <Dialog class="setup" title={words.setup} closeLabel={words.close} onClose={closeDialog}>
      <form class="form" onSubmit={start}>
        <div class="form fields">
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
          {!POCKETS && <MyAverage />}
          {mode.value === "versus_ai" && level.value === "by_average" && (
            <AverageField label={words.aiAverage} average={aiAverage} />
          )}
          <Players names={names} mode={mode.value} />
          {!POCKETS && mode.value === "versus_ai" && (
            <FairTargets level={level.value} aiAverage={aiAverage.value} />
          )}
          {!POCKETS && mode.value === "versus_ai" && (
            <div class="row">
              <small class="aside">{words.aidsMean}</small>
              <TrajectoryButton setting={trajectory} />
            </div>
          )}
          <div class="rules">
            {hasOption("bank_points") && (
              <Row name={words.bankPoints} means={words.bankMeans}>
                <Segmented<1 | 2>
                  label={words.bankPoints}
                  options={([1, 2] as const).map((value) => ({ value, label: `${value}` }))}
                  value={options.value.bank_points}
                  onChange={(bank_points) => vary({ bank_points })}
                />
              </Row>
            )}
            <RuleOptions value={options.value} onChange={vary} Field={Row} />
          </div>
          {POCKETS && <MyAverage />}
        </div>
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
    const form = (currentTarget as HTMLButtonElement).form as HTMLFormElement;
    if (targets) for (const side of SIDES) setTarget(form, side, targets[side]);
  };
  return yellow ? (
    <Button class="figures" disabled={!targets} onClick={take}>
      {targets ? words.fairTargets({ white: targets[0], yellow: targets[1] }) : "…"}
    </Button>
  ) : null;
}

/** Each side's name and target. The AI takes no name. */
function Players({ names, mode }: { names: Signal<[string, string]>; mode: Mode }) {
  const { setup } = usePage().settings;
  const isAi = (side: Side) => side === 1 && mode === "versus_ai";
  const rename = (side: Side, name: string) => {
    names.value = side ? [names.value[0], name] : [name, names.value[1]];
  };
  return (
    <div class="pair">
      {SIDES.map((side) => (
        <div key={side} class="setup-side">
          <div class="labelled">
            <small aria-hidden>{words.name}</small>
            {isAi(side) ? (
              <input class="field" aria-label={words.opponent} disabled value={words.ai} />
            ) : (
              <TextField
                label={SIDE_WORDS.nameOf({ side: SIDE_WORDS.sides[side] })}
                placeholder={SIDE_WORDS.sides[side]}
                most={MOST_LETTERS}
                value={names.value[side]}
                onChange={(name) => rename(side, name)}
              />
            )}
          </div>
          <TargetField
            class="labelled"
            side={side}
            usual={setup.peek().targets[side]}
            label={SIDE_WORDS.targetOf({ side: POCKETS && isAi(side) ? words.ai : SIDE_WORDS.sides[side] })}
          />
        </div>
      ))}
      <p class="aside">{SIDE_WORDS.handicap}</p>
    </div>
  );
}

function Row({ name, means, children }: FieldProps) {
  return (
    <div class="row rule">
      <span>
        {name}
        <small class="aside">{means}</small>
      </span>
      {children}
    </div>
  );
}
