/** A way's stroke, and what the coach says about it. */

import type { Way } from "#messages/coach";
import { words } from "#words/coach";
import { dangerText, kissText, likelyDanger, wayTitle } from "./phrases";
import { StrokeCard } from "./StrokeCard";

export function WayCard({ way, cueBall }: { way: Way; cueBall: string }) {
  const { fault, run } = way;
  const kiss = kissText(way);
  const danger = dangerText(way);
  return (
    <StrokeCard way={way} cueBall={cueBall} title={`${wayTitle(way)}.`}>
      <p class="way-risks">
        {run != null && <b class="way-run">{words.run({ run })} </b>}
        {danger && <span class={likelyDanger(way) ? "warning" : ""}>{danger} </span>}
        {kiss && <span class="kiss">{kiss} </span>}
        {fault && !(kiss && fault === "kiss") && `${words.faults[fault]} `}
        {words.leaves[way.leave]}
      </p>
    </StrokeCard>
  );
}
