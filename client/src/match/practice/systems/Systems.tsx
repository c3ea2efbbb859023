/** The Practice panel's reading of the aim in the three diamond systems. */

import "./systems.css";
import { useEffect, useRef } from "preact/hooks";
import { words as game } from "#words/match";
import { words } from "#words/practice";
import { Button, IconButton } from "../../../ui/Button";
import { usePage } from "../../state/context";
import { toggle } from "../../state/settings";
import type { DiamondReading, SystemName, SystemReading } from "../../state/types";
import { SYSTEMS } from "../../state/types";
import { FACTOR, numberText, reasonText, SIGNS, startName, strokeText, sumText, termText } from "../phrases";
import { INK, SYSTEM_INK } from "./marks";

export function Systems() {
  const { settings, openDialog } = usePage();
  const { system, systemsOn } = settings;
  return (
    <>
      <div class="systems-switch">
        <Button icon="set-square" pressed={systemsOn.value} onClick={() => toggle(systemsOn)}>
          {words.diamondSystems}
        </Button>
        <IconButton
          kind="quiet"
          icon="help"
          label={words.howItWorks}
          onClick={() => openDialog("guide", system.value)}
        />
      </div>
      {systemsOn.value && <Readings />}
    </>
  );
}

function Readings() {
  const { session, settings } = usePage();
  const { aiming, myTurn } = session;
  const section = useRef<HTMLElement>(null);
  // The last reading stays while the balls run, so that it can be held against them.
  const kept = useRef<DiamondReading | null>(null);
  kept.current = aiming.sight.value?.diamonds?.reading ?? kept.current;
  const reading = kept.current;
  const shown = reading !== null;
  useEffect(() => void section.current?.scrollIntoView({ block: "nearest" }), [shown]);
  if (!reading) return null;

  const system = settings.system.value;
  const chosen = reading[system];
  return (
    <section class="systems figures" aria-label={words.diamondSystems} ref={section}>
      {SYSTEMS.map((name) => (
        <Row key={name} name={name} reading={reading[name]} />
      ))}
      <p class="row real">
        <span>
          <i class="swatch ring" /> {words.realPath}
        </span>
        <output>{chosen.real === null ? routeText(reading.real_cushions) : numberText(chosen.real)}</output>
      </p>
      {chosen.runs && <p class="aside warning">{words.runs[chosen.runs]}</p>}
      {reading.after_ball && !chosen.reason && (
        <p class="aside">{words.afterBall({ ball: reading.after_ball })}</p>
      )}
      <div class="row">
        <small class="aside">{strokeText(chosen.standard)}</small>
        <Button
          title={words.applyMeans}
          disabled={!myTurn.value}
          onClick={() =>
            void aiming.settle().then((stroke) => stroke && aiming.change({ type: "apply", system }))
          }
        >
          {words.apply}
        </Button>
      </div>
      {aiming.sight.value?.arrival_lost && (
        <p class="aside warning" role="status" ref={(line) => line?.scrollIntoView({ block: "nearest" })}>
          {words.arrivalLost}
        </p>
      )}
    </section>
  );
}

function routeText(cushions: string[]): string {
  const rails = cushions.map(
    (cushion) => words.rails[cushion === "top" || cushion === "bottom" ? "long" : "short"],
  );
  return rails.length === 3 ? rails.join(game.comma) : words.underThree;
}

function Row({ name, reading }: { name: SystemName; reading: SystemReading }) {
  const { system } = usePage().settings;
  const chosen = system.value === name;
  const { start, aim, arrival } = reading;
  const applies = !reading.reason && start !== null && aim !== null && arrival !== null;
  return (
    <label class={`system ${name}`}>
      <input
        type="radio"
        name="diamond-system"
        aria-label={words.systems[name]}
        checked={chosen}
        onChange={() => (system.value = name)}
      />
      <b>
        <i class="swatch" style={{ background: SYSTEM_INK[name] }} /> {words.systems[name]}
      </b>
      {!applies && <output class="aside">{reasonText(reading)}</output>}
      {applies && !chosen && <output>{sumText(name, reading)}</output>}
      {applies && chosen && (
        <output class="sum" aria-label={sumText(name, reading)}>
          {name === "no_english" && FACTOR}
          <Term caption={startName(name)} text={numberText(start)} color={INK.start} /> {SIGNS[name]}{" "}
          <Term caption={words.roles.aim} text={termText(aim)} color={INK.aim} />
          {name === "no_english" && ")"} ={" "}
          <Term caption={words.roles.arrival} text={numberText(arrival)} color={SYSTEM_INK[name]} />
        </output>
      )}
      {applies && !chosen && reading.runs && <small class="aside warning">{words.runs[reading.runs]}</small>}
    </label>
  );
}

function Term({ caption, text, color }: { caption: string; text: string; color: string }) {
  return (
    <span data-caption={caption} style={{ color }}>
      {text}
    </span>
  );
}
