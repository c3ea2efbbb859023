/** The guide of a pool game: its own rules, and then the chapters that both games share. */

import type { FunctionComponent } from "preact";
import { words } from "#words/pool-guide";
import type { Point } from "../../../scene/frame";
import { Guide } from "../../guide/Guide";
import type { Feature } from "../../state/state";
import { Diagram } from "./Diagram";

type Written = Record<string, { title: string; caption?: string; paragraphs: string[] }>;

/** `rows` are those of the rack, from its apex. */
export function poolGuide(
  own: Written,
  diagrams: Record<string, FunctionComponent>,
  rows: string[],
): Feature {
  const racked = rows.flatMap((row, depth) =>
    row
      .split(" ")
      .map((ball, place, all): [string, Point] => [
        ball,
        [1.905 + 0.106 * depth, 0.635 + 0.122 * (place - (all.length - 1) / 2)],
      ]),
  );
  const shared: typeof diagrams = {
    opening: () => (
      <Diagram
        balls={{ cue: [0.55, 0.85], ...Object.fromEntries(racked) }}
        paths={{
          cue: [
            [0.55, 0.85],
            [1.79, 0.65],
          ],
        }}
      />
    ),
    fouls: () => (
      <Diagram
        balls={{ cue: [1.2, 0.9], 2: [1.98, 0.63] }}
        paths={{
          cue: [
            [1.2, 0.9],
            [1.9, 0.54],
            [2.52, 0.02],
          ],
          2: [
            [1.98, 0.63],
            [2.25, 0.93],
          ],
        }}
      />
    ),
  };
  const chapters = Object.entries({ ...own, ...words }).map(([name, chapter]) => ({
    ...chapter,
    name,
    Diagram: diagrams[name] ?? shared[name],
  }));
  return { dialogs: { guide: () => <Guide chapters={chapters} /> } };
}
