import { words } from "#words/match";
import { Button } from "../../ui/Button";
import { Slider } from "../../ui/Slider";
import { formatNumber } from "../../words/format";
import { usePage, useSession } from "../state/context";
import { POWER } from "../state/limits";

export function Power() {
  const { session, compact } = usePage();
  const { aiming, myTurn } = session;
  const { speed } = aiming.stroke.value;
  return (
    <div class="power" data-keep-clear>
      <h2>{words.power}</h2>
      <output class="figures" aria-live="off">
        {words.speed({ speed })}{" "}
        <small>{formatNumber((speed - POWER.least) / (POWER.most - POWER.least), "percent")}</small>
      </output>
      <Slider
        label={words.power}
        valueText={words.speed({ speed })}
        min={POWER.least}
        max={POWER.most}
        step={0.01}
        value={speed}
        vertical={compact.value}
        disabled={!myTurn.value}
        onChange={(chosen) => aiming.adjust({ speed: chosen })}
      />
    </div>
  );
}

export function ShootButton({ onShoot }: { onShoot?: () => void }) {
  const session = useSession();
  const shoot = () => {
    onShoot?.();
    session.shoot();
  };
  return (
    <Button kind="primary" class="shoot" disabled={!session.myTurn.value} onClick={shoot}>
      {words.shoot}
    </Button>
  );
}
