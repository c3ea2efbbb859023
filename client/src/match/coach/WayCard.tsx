/** A way's stroke, and what the coach says about it. */

import { useEffect } from "preact/hooks";
import type { Way } from "#messages/coach";
import { Slot } from "../hud/Slot";
import { usePage } from "../state/context";
import { wayTitle } from "./phrases";
import { StrokeCard } from "./StrokeCard";

export function WayCard({ way, cueBall }: { way: Way; cueBall: string }) {
  const { features } = usePage();
  useEffect(() => void features.loadForDialog("way"), []);
  return (
    <StrokeCard key={way.stroke.aim} way={way} cueBall={cueBall} title={`${wayTitle(way)}.`}>
      <Slot name="reasons" way={way} />
    </StrokeCard>
  );
}
