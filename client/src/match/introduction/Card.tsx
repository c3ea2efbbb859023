import "./introduction.css";
import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Introduction } from "#messages/practice";
import { words } from "#words/introduction";
import { words as game } from "#words/match";
import { distance } from "../../scene/frame";
import { Button } from "../../ui/Button";
import { formatList } from "../../words/format";
import { ballName } from "../phrases";
import { usePage } from "../state/context";
import { MODES } from "../state/types";
import { useRingOnTable, useRingsOnControls, useSnapping } from "./marks";
import { newcomer } from "./offer";
import { isNear, partOf, STEPS, type Step } from "./steps";

export function Card({ introduction }: { introduction: Introduction }) {
  const { session, compact, cuePanel } = usePage();
  const { aiming, view, myTurn, shown } = session;
  const { start, stroke, spot, targets, cushions } = introduction;
  const { balls, cue_ball } = start.position;
  const goal = useMemo(() => ({ stroke, reach: distance(balls[cue_ball] ?? spot, spot) }), [introduction]);
  const { begun, begin, leave } = useVisit(introduction);

  const isSetUp = Object.entries(balls).every(
    ([ball, at]) => `${view.value.position.balls[ball]}` === `${at}`,
  );
  const isPressing = useSnapping(goal, isSetUp && myTurn.value);
  // A step does not end under a finger, or its ring would go while the player is still making for it.
  const next = useRef<Step | undefined>("aim");
  if (!isPressing) next.current = STEPS.find((each) => !isNear(each, aiming.stroke.value, goal));
  const step = isSetUp && myTurn.value ? next.current : undefined;
  const outcome = shown.value?.type === "played" ? shown.value.outcome : null;
  const stage = step ?? (outcome ? (outcome.points ? "scored" : "missed") : isSetUp ? "shoot" : "moved");

  useRingOnTable(step === "aim" ? spot : null);
  useRingsOnControls(stroke);
  useEffect(() => {
    if (step !== "tip") cuePanel.value = false;
  }, [step]);
  if (!begun) return null;

  const number = [...STEPS, "shoot"].indexOf(stage) + 1;
  const text = {
    aim: words.aim.text,
    tip: compact.value ? words.tip.onPhone : words.tip.text,
    power: words.power.text,
    shoot: words.shoot.text({ balls: formatList(targets.map(ballName)), cushions }),
    scored: words.scored.text,
    missed: outcome && session.presentation.verdict(outcome),
    moved: "",
  }[stage];
  return (
    <section class="introduction glass" aria-label={words.name} data-stage={stage}>
      <p role="status">
        <b>
          {number > 0 && <span class="figures">{words.numberOf({ number, all: STEPS.length + 1 })} </span>}
          {words[stage].title}
        </b>{" "}
        {text}
      </p>
      {step && (
        <Button data-repeats onClick={() => aiming.set({ ...aiming.stroke.peek(), ...partOf(step, stroke) })}>
          {words.doIt}
        </Button>
      )}
      {number === 0 && (
        <Button kind={stage === "scored" ? "plain" : "primary"} onClick={begin}>
          {words.again}
        </Button>
      )}
      <Button kind={stage === "scored" ? "primary" : "quiet"} onClick={leave}>
        {stage === "scored" ? words.play : game.skip}
      </Button>
    </section>
  );
}

/** Sets the position up in Top View, and afterwards puts back the player's own position, stroke and camera. */
function useVisit({ start }: Introduction) {
  const { session, settings, navigation } = usePage();
  const begun = useSignal(false);
  const before = useMemo(() => {
    const { position, size } = session.view.peek();
    return { position, size, stroke: session.aiming.stroke.peek() };
  }, []);
  const begin = async () => {
    session.animator.skip();
    const isSetUp = await session.send(start);
    await session.handedOver();
    begun.value ||= isSetUp;
  };
  useEffect(() => {
    const camera = settings.camera.peek();
    settings.camera.value = "top";
    newcomer.write("");
    void begin();
    return () => {
      settings.camera.value = camera;
    };
  }, []);
  const leave = async () => {
    const mode = MODES.find((each) => each === navigation.address.peek().introduction) ?? "practice";
    session.animator.skip();
    navigation.amend({ introduction: undefined }, "replace");
    await session.send({ type: "set_up", ...before, physics: null });
    await session.handedOver();
    if (mode !== "practice") await navigation.go({ mode });
  };
  return { begun: begun.value, begin, leave };
}
