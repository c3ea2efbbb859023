import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "#words/lightning-break";
import { usualFace } from "../../../scene/balls/faces";
import { LabelLayer } from "../../../scene/labels/layer";
import type { Stage } from "../../../scene/stage";
import { potText } from "../phrases";
import type { Calls, Popup } from "../state/calls";
import "./calls.css";

const SPARKS = Array.from({ length: 22 }, (_, index) => ({
  // The golden angle scatters them evenly with no pattern that the eye can find.
  "--angle": `${index * 137.5}deg`,
  "--reach": `${22 + ((index * index * 7) % 53)}px`,
}));

export function FoulCall({ calls }: { calls: Calls }) {
  const [foul] = calls.fouls.shown.value;
  return (
    <div role="status">
      {foul && (
        <p class="foul-call">
          <strong class="figures">{words.penalty(foul)}</strong> {foul.text}
        </p>
      )}
    </div>
  );
}

export function Popups({ calls, stage }: { calls: Calls; stage: Stage }) {
  return (
    <div class="popups" role="status">
      {calls.popups.value.map((popup) => (
        <Burst key={popup.pot.ball} {...popup} stage={stage} />
      ))}
    </div>
  );
}

function Burst({ pot, run, pocket, beside, stage }: Popup & { stage: Stage }) {
  const detail = potText(pot, run);
  const [left, top] = stage.toScreen(pocket);
  const popup = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const [layer, element] = [LabelLayer.of(stage), popup.current as HTMLElement];
    layer.set(element, [{ element, at: beside, reach: Infinity, staysMoved: true }]);
    return () => layer.set(element, []);
  }, []);
  return (
    <>
      <div class="sparks" style={{ left: `${left}px`, top: `${top}px`, "--ball": usualFace(pot.ball).color }}>
        {SPARKS.map((spark) => (
          <i key={spark["--angle"]} style={spark} />
        ))}
      </div>
      <p class="popup table-label" ref={popup}>
        <strong>{words.greatShot}</strong>
        {detail && <span>{detail}</span>}
      </p>
    </>
  );
}
