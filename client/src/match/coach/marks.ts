import type { Way } from "#messages/coach";
import { words } from "#words/coach";
import { circle } from "../../scene/frame";
import { ClothLine } from "../../scene/guides/lines";
import { type Label, Labels } from "../../scene/labels/labels";
import { samplePath } from "../../scene/playback/path";
import type { Stage } from "../../scene/stage";
import { likelyKiss } from "./phrases";

const GREEN = "#4dff88";
const ORANGE = "#ffa445";
const ORDER = ["①", "②", "③"];
/** Metres from a cushion's nose to the middle of the wood. */
const ONTO_THE_RAIL = 0.1;

/** Draws a way's path, its first three cushions and its kiss on the table. Returns what takes them off. */
export function markWay(stage: Stage, way: Way): () => void {
  const path = new ClothLine(stage, { color: GREEN, width: 0.006, opacity: 0.85 });
  const spots = new ClothLine(stage, { color: GREEN, width: 0.012, onTop: true });
  const ring = new ClothLine(stage, { color: ORANGE, width: 0.008, dash: 0.03, onTop: true });
  const labels = new Labels(stage);
  const { cushions } = way.notation;
  const texts: Label[] = cushions.map(({ at: [x, y], outward: [dx, dy], diamonds }, index) => ({
    at: [x + ONTO_THE_RAIL * dx, y + ONTO_THE_RAIL * dy],
    text: words.mark({ order: ORDER[index] ?? "", diamonds }),
    color: GREEN,
  }));
  path.draw(samplePath(way.line));
  spots.draw(...cushions.map(({ at }) => circle(at, 0.008)));
  const kiss = likelyKiss(way);
  if (kiss) {
    ring.draw(circle(kiss.at, 0.075));
    // Beside the ring, so that the ring shows.
    const [x, y] = kiss.at;
    texts.push({ at: [x, y + (y < 0.3 ? 0.14 : -0.14)], text: words.kissMark, color: ORANGE });
  }
  labels.show(texts);
  return () => {
    for (const part of [path, spots, ring, labels]) part.dispose();
  };
}
