import "./thickness.css";
import { words } from "#words/match";
import { Button, IconButton } from "../../ui/Button";
import { useRepeat } from "../../ui/repeat";
import { formatNumber } from "../../words/format";
import { badgeText, THICKNESSES } from "../phrases";
import { usePage, useSession } from "../state/context";
import type { Cut } from "../state/types";
import { AidButton } from "./Aids";
import { SMALL_TURN } from "./keys";
import { ballColor } from "./Tip";

export function Thickness() {
  const { aiming, myTurn } = useSession();
  const left = useRepeat(() => aiming.nudge(1, SMALL_TURN));
  const right = useRepeat(() => aiming.nudge(-1, SMALL_TURN));
  const hit = aiming.sight.value?.hit;
  return (
    <fieldset class="thickness bar" aria-label={words.hitThickness} disabled={!myTurn.value}>
      <IconButton icon="left" label={words.aimLeft} {...left} />
      <Badge />
      <IconButton icon="right" label={words.aimRight} {...right} />
      <div class="presets secondary">
        {THICKNESSES.map(({ thickness, fraction }) => (
          <Button
            key={fraction}
            class="fraction figures"
            data-explain="fraction"
            pressed={!!hit && Math.abs(hit.thickness - thickness) < 0.001}
            onClick={() => aiming.change({ type: "thickness", thickness })}
          >
            {fraction}
          </Button>
        ))}
      </div>
      <AidButton
        icon="swap"
        label={words.mirror}
        explain="mirror"
        class="mirror-side"
        data-repeats
        disabled={!hit}
        onClick={() => aiming.change({ type: "mirror" })}
      />
    </fieldset>
  );
}

function Badge() {
  const { session, compact } = usePage();
  const sight = session.aiming.sight.value;
  const missed = sight?.out_of_reach ? sight.aim.chosen : null;
  const hit = sight?.hit;
  const full = missed ? words.outOfReach(missed) : hit ? badgeText(hit) : sight ? words.noBall : "";
  const short = missed ? words.outOfReachShort : hit ? formatNumber(hit.thickness, "percent") : "–";
  return (
    <output
      class={`badge figures ${missed ? "raised" : ""}`}
      aria-live="off"
      aria-busy={!sight}
      data-explain="thickness"
    >
      {hit && !missed && <Overlap cut={hit} />}
      {compact.value && <span aria-hidden="true">{short}</span>}
      <span class={compact.value ? "visually-hidden" : ""}>{full}</span>
    </output>
  );
}

/** The two balls as seen along the cue ball's path, at the moment of contact. */
function Overlap({ cut }: { cut: Cut }) {
  const session = useSession();
  const apart = (1 - cut.thickness) * (cut.side === "right" ? 1 : -1);
  return (
    <svg viewBox="-2.1 -1.1 4.2 2.2" aria-hidden="true">
      <circle cx={apart} r="1" fill={ballColor(session, cut.ball)} />
      <circle
        cx={-apart}
        r="1"
        fill={ballColor(session)}
        fill-opacity="0.6"
        stroke="#fff"
        stroke-width="0.1"
      />
    </svg>
  );
}
