import { MAX_ELEVATION } from "#messages/match";
import { words } from "#words/match";
import { Button } from "../../ui/Button";
import { Slider } from "../../ui/Slider";
import { degreesText } from "../phrases";
import { usePage } from "../state/context";
import { ELEVATIONS } from "../state/limits";
import type { Session } from "../state/session";
import { Explained } from "./explain/Explained";

export function isRaised({ aiming, elevation }: Session): boolean {
  return elevation.value > aiming.stroke.value.elevation;
}

function strokeName(degrees: number): string {
  const { pique, masse, superMasse } = words.strokeNames;
  return degrees >= 71 ? superMasse : degrees >= 46 ? masse : degrees >= 16 ? pique : "";
}

export function ElevationCard() {
  const { session, compact } = usePage();
  const { aiming, elevation, myTurn } = session;
  const chosen = aiming.stroke.value.elevation;
  const minimum = aiming.sight.value?.minimum_elevation;
  const title = compact.value ? words.elevation : words.elevationCard;
  return (
    <fieldset
      class={`card elevation-card glass secondary ${isRaised(session) ? "raised" : ""}`}
      aria-label={title}
      disabled={!myTurn.value}
    >
      <header>
        <h2 data-explain="elevation">{title}</h2>
        <output class="figures" aria-live="off">
          {degreesText(elevation.value)}
        </output>
      </header>
      <Slider
        label={title}
        valueText={degreesText(chosen)}
        explain="elevation"
        max={MAX_ELEVATION}
        value={chosen}
        onChange={(angle) => aiming.adjust({ elevation: angle })}
      />
      <div class="presets">
        {ELEVATIONS.map((preset) => (
          <Button
            key={preset}
            pressed={chosen === preset}
            onClick={() => aiming.adjust({ elevation: preset })}
          >
            {degreesText(preset)}
          </Button>
        ))}
      </div>
      <p class="footnote figures">
        <Explained topic="minimum">
          {minimum !== undefined && words.minimum({ angle: degreesText(minimum) })}
        </Explained>
        <b>{strokeName(elevation.value)}</b>
      </p>
    </fieldset>
  );
}
