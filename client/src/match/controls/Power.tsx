import { words } from "#words/match";
import { clamp } from "../../scene/frame";
import { Button, IconButton } from "../../ui/Button";
import { useRepeat } from "../../ui/repeat";
import { Slider } from "../../ui/Slider";
import { paceFigure } from "../phrases";
import { usePage, useSession } from "../state/context";
import { CLOSE_PLAY, POWER, POWER_SCALE } from "../state/limits";

/** In m/s. */
const STEP = 0.01;

export function Power() {
  const { session, compact } = usePage();
  const { aiming, myTurn } = session;
  const { speed } = aiming.stroke.value;
  const pace = aiming.sight.value?.pace;
  const text = (CLOSE_PLAY ? words.fineSpeed : words.speed)({ speed });
  return (
    <div class="power" data-keep-clear>
      <h2 data-step="3" data-explain="power">
        {words.power}
      </h2>
      <output class="figures" aria-live="off" data-explain="power">
        {text} <small>{pace && words.pace({ figure: paceFigure(pace) })}</small>
      </output>
      <Slider
        label={words.power}
        valueText={text}
        explain="power"
        min={POWER.least}
        max={POWER.most}
        step={STEP}
        scale={POWER_SCALE}
        value={speed}
        vertical={compact.value}
        disabled={!myTurn.value}
        onChange={(chosen) => aiming.adjust({ speed: chosen })}
      />
      {CLOSE_PLAY && (
        <div class="power-steps">
          <PowerStep way={-1} />
          <PowerStep way={1} />
        </div>
      )}
    </div>
  );
}

function PowerStep({ way }: { way: 1 | -1 }) {
  const { aiming, myTurn } = useSession();
  const step = useRepeat(() => {
    const speed = Number((aiming.stroke.peek().speed + way * STEP).toFixed(2));
    aiming.adjust({ speed: clamp(speed, POWER.least, POWER.most) });
  });
  const [icon, label] = way > 0 ? (["plus", words.harder] as const) : (["minus", words.softer] as const);
  return <IconButton icon={icon} label={label} disabled={!myTurn.value} {...step} />;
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
