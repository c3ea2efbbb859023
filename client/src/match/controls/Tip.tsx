import "./stroke.css";
import { words } from "#words/match";
import { usualFace } from "../../scene/balls/faces";
import { MAX_TIPS } from "../../scene/frame";
import { Button, IconButton } from "../../ui/Button";
import { useRepeat } from "../../ui/repeat";
import { TipPad } from "../../ui/TipPad";
import { type Tip, withinReach } from "../../ui/tip";
import { tipsText, tipText } from "../phrases";
import type { Aiming } from "../state/aiming";
import { useSession } from "../state/context";
import type { Session } from "../state/session";

const WHOLE_TIPS = [0, 1, 2, 3, 4, 5];
const ARROWS = { side: ["left", "right"], follow: ["down", "up"] } as const;

export function ballColor(session: Session, ball = session.view.value.position.cue_ball as string): string {
  return usualFace(ball).color;
}

export function TipCard() {
  const session = useSession();
  const { aiming, myTurn } = session;
  const { side, follow } = aiming.stroke.value;
  return (
    <fieldset class="card tip-card secondary" aria-label={words.tipPosition} disabled={!myTurn.value}>
      <header>
        <h2 data-step="2" data-explain="tip">
          {words.tipPosition}
        </h2>
        <Button onClick={() => aiming.adjust({ side: 0, follow: 0 })}>{words.center}</Button>
      </header>
      <TipPad
        label={tipText(side, follow)}
        tip={{ side, follow }}
        rings
        color={ballColor(session)}
        onChange={(tip) => myTurn.peek() && aiming.adjust(tip)}
      />
      <Axis axis="side" />
      <Axis axis="follow" />
    </fieldset>
  );
}

/** What is asked for is given; at the ring, the other direction gives way. */
export function setTip(aiming: Aiming, axis: keyof Tip, wanted: number): void {
  const other = axis === "side" ? "follow" : "side";
  const value = withinReach({ side: wanted, follow: 0 }).side;
  const room = Math.floor(10 * Math.sqrt(MAX_TIPS ** 2 - value ** 2)) / 10;
  const kept = aiming.stroke.peek()[other];
  aiming.adjust({ [axis]: value, [other]: Math.sign(kept) * Math.min(Math.abs(kept), room) || 0 });
}

function Axis({ axis }: { axis: keyof Tip }) {
  const { aiming } = useSession();
  const amount = aiming.stroke.value[axis];
  const set = (wanted: number) => setTip(aiming, axis, wanted);
  const less = useRepeat(() => set(aiming.stroke.peek()[axis] - 0.1));
  const more = useRepeat(() => set(aiming.stroke.peek()[axis] + 0.1));
  // At the centre there is nothing to flip, and the player wants left or draw.
  const flip = () => (amount ? aiming.adjust({ [axis]: -amount }) : set(-1));
  const names = words[axis];
  return (
    <fieldset class="axis" aria-label={names.name}>
      <IconButton icon={ARROWS[axis][0]} label={names.less} {...less} />
      <output class="figures" aria-live="off">
        {tipsText(axis, amount)}
      </output>
      <IconButton icon={ARROWS[axis][1]} label={names.more} {...more} />
      <Button data-repeats data-explain={`${axis}Flip`} onClick={flip}>
        {names.flip}
      </Button>
      <div class="presets">
        {WHOLE_TIPS.map((tips) => (
          <Button
            key={tips}
            aria-label={names.whole({ tips })}
            data-explain={`${axis}Tips`}
            pressed={Math.abs(amount) === tips}
            onClick={() => set(amount < 0 ? -tips : tips)}
          >
            {tips}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
