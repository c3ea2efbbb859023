/** A shot that was played, beside the coach's: in a match's review, and after each shot of a test. */

import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Way } from "#messages/coach";
import { words } from "#words/coach";
import { ClothLine } from "../../scene/guides/lines";
import { samplePath } from "../../scene/playback/path";
import { useSession } from "../state/context";
import type { Position } from "../state/types";
import { markWay } from "./marks";
import { percent } from "./phrases";
import { WayCard } from "./WayCard";

/** Shows the balls as they lay, with both paths, for as long as the component is there. */
export function useBothPaths(position?: Position, played?: Way["line"], advised?: Way | null): void {
  const { animator, view } = useSession();
  const { balls } = animator;
  useEffect(() => {
    if (!played) return;
    const line = new ClothLine(balls.stage, { color: "#ffffff", width: 0.004, dash: 0.035 });
    const unmark = advised && markWay(balls.stage, advised);
    line.draw(samplePath(played));
    return () => {
      line.dispose();
      unmark?.();
    };
  }, [played]);
  // Each event in a room, such as a wish for a rematch, puts the balls back where the match ended.
  useLayoutEffect(() => position && balls.set(position.balls), [position, view.value]);
  useEffect(() => () => balls.set(view.peek().position.balls), []);
}

/** `way` is undefined while it is being looked for. */
export function Advised({ way, cueBall = "" }: { way?: Way | null; cueBall?: string }) {
  return (
    <div class="advised">
      <p class="figure figures">
        <small>{words.best}</small> <b>{way ? percent(way.chance) : "–"}</b>
      </p>
      {way ? <WayCard way={way} cueBall={cueBall} /> : way === null && words.noBest}
    </div>
  );
}
