import { useSignal, useSignalEffect } from "@preact/signals";
import type { Prospects as Answer, Margin } from "#messages/coach";
import { words } from "#words/coach";
import { Explained } from "../controls/explain/Explained";
import { abortable, consult } from "../state/consult";
import { usePage } from "../state/context";
import type { Stroke } from "../state/types";
import { percent } from "./phrases";

/** Milliseconds that the aim must rest before the coach weighs it, which takes some thousand trial shots. */
const REST = 120;

/** The chance of the player's own stroke, and which strokes around it score. */
export function Prospects() {
  const { session, settings } = usePage();
  const { aiming, myTurn } = session;
  const weighed = useSignal<(Answer & { stroke: Stroke }) | null>(null);

  useSignalEffect(() => {
    if (!myTurn.value || !aiming.settled.value) return;
    const [stroke, average] = [aiming.stroke.value, settings.average.value];
    return abortable(async (signal) => {
      await new Promise((rested) => setTimeout(rested, REST));
      const answer = await consult<Answer>(session, "prospects", { stroke, average }, signal);
      if (answer) weighed.value = { ...answer, stroke };
    });
  });

  const shown = weighed.value;
  const current = myTurn.value && shown?.stroke === aiming.stroke.value;
  const take = (aim: number, side: number) => current && aiming.set({ ...shown.stroke, aim, side });
  return (
    <section class="prospects glass" aria-label={words.coach} aria-busy={!current}>
      <p class="figure figures">
        <small>
          <Explained topic="chance">{words.chance}</Explained>
        </small>{" "}
        <b>{shown ? percent(shown.chance) : "–"}</b>
      </p>
      <small class="axis-name up">{words.marginUp}</small>
      <div class="margin" data-explain="margin">
        {shown && <Picture margin={shown.margin} take={take} />}
      </div>
      <small class="axis-name across">
        <Explained topic="margin">
          {words.margin({ across: shown?.margin.columns[0]?.turn == null ? "thickness" : "turn" })}
        </Explained>
      </small>
    </section>
  );
}

function Picture({ margin, take }: { margin: Margin; take: (aim: number, side: number) => void }) {
  const { aims, scores, sides, columns } = margin;
  const [width, height] = [columns.length, sides.length];
  const cells = (grid: unknown[][], drawn: (cell: unknown) => boolean) =>
    grid.flatMap((row, y) => row.map((cell, x) => (drawn(cell) ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const pick = (press: MouseEvent) => {
    const box = (press.currentTarget as Element).getBoundingClientRect();
    const row = Math.floor(((press.clientY - box.top) / box.height) * height);
    const aim = aims[row]?.[Math.floor(((press.clientX - box.left) / box.width) * width)];
    if (aim != null) take(aim, sides[row] ?? 0);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys and A and D make the same changes
    <svg
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={words.marginMeans({ scoring: scores.flat().filter(Boolean).length, all: width * height })}
      onClick={pick}
    >
      <path class="playable" d={cells(aims, (aim) => aim !== null)} />
      <path class="scoring" d={cells(scores, Boolean)} />
      {["halo", "cross"].map((part) => (
        <path key={part} class={part} d={`M${width / 2 - 1} ${height / 2}h2m-1 -1.6v3.2`} />
      ))}
    </svg>
  );
}
