import type { Way } from "#messages/coach";
import { words } from "#words/coach";
import { usualFace } from "../../scene/balls/faces";
import { circle } from "../../scene/frame";
import { ClothLine } from "../../scene/guides/lines";
import { type Label, Labels } from "../../scene/labels/labels";
import { samplePath } from "../../scene/playback/path";
import type { Stage } from "../../scene/stage";
import { likelyDanger, likelyKiss } from "./phrases";

const GREEN = "#4dff88";
const ORANGE = "#ffa445";
const ORDER = ["①", "②", "③"];
/** Metres from a cushion's nose to the middle of the wood. */
const ONTO_THE_RAIL = 0.1;

/** Draws a way's path, cushions, risks and leave on the table. Returns what takes them off. */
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
  const [kiss, danger] = [likelyKiss(way), likelyDanger(way)];
  // The ball to avoid has no label, which would hide the leave beside it. The card names it.
  ring.draw(...[kiss, danger].flatMap((risk) => (risk ? [circle(risk.at, 0.075)] : [])));
  if (kiss) {
    // Beside the ring, so that the ring shows.
    const [x, y] = kiss.at;
    texts.push({ at: [x, y + (y < 0.3 ? 0.14 : -0.14)], text: words.kissMark, color: ORANGE });
  }
  const rests = way.rests.flatMap((rest) => markRest(stage, rest));
  labels.show(texts);
  return () => {
    for (const part of [path, spots, ring, labels, ...rests]) part.dispose();
  };
}

/** A dashed line leads from the ball to its ring, so that colour alone need not say whose ring it is. */
function markRest(stage: Stage, { ball, at, radius, line }: Way["rests"][number]): ClothLine[] {
  const { color } = usualFace(ball);
  const path = new ClothLine(stage, { color, width: 0.005, dash: 0.025, opacity: 1 });
  const ring = new ClothLine(stage, { color, width: 0.009, opacity: 1 });
  path.draw(samplePath(line));
  ring.draw(circle(at, radius));
  return [path, ring];
}
