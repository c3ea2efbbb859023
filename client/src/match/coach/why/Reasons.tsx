import type { Way } from "#messages/coach";
import { words as coach } from "#words/coach";
import { words } from "#words/why";
import { dangerText, kissText, likelyDanger } from "../phrases";
import { leadText, systemText, whyText } from "./phrases";

/** What matters most comes first, since a phone shows only the first lines. */
export function Reasons({ way }: { way: Way }) {
  const { fault, run, why } = way;
  const [kiss, danger] = [kissText(way), dangerText(way)];
  return (
    <p class="way-risks">
      {way.lead && <b class="way-lead">{leadText(way.lead)} </b>}
      {run != null && way.lead?.reason !== "run" && <b class="way-run">{coach.run({ run })} </b>}
      {danger && <span class={likelyDanger(way) ? "warning" : ""}>{danger} </span>}
      <span class="way-why">{whyText(way)} </span>
      {kiss && (
        <span class="kiss">
          {kiss} {why.kiss_cause && `${words.againstKiss[why.kiss_cause]} `}
        </span>
      )}
      {coach.leaves[way.leave]} {systemText(way)}{" "}
      {fault && !(kiss && fault === "kiss") && (fault === "either" ? words.either : coach.faults[fault])}
    </p>
  );
}
