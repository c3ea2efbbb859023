import { scoreText } from "../phrases";
import type { Presentation } from "./discipline";
import type { Side, View } from "./types";

/** A side's score against its target, in the parts that are shown. */
export function standingOf({ sheet, terms, needed }: View, side: Side, { spoken }: Presentation) {
  const [{ score }, target] = [sheet.tallies[side], terms.targets[side]];
  const finishes = { made: Math.max(0, score - target), of: needed[side] - target };
  return {
    score: scoreText(score),
    target: finishes.of ? `${target}+${finishes.of}` : `${target}`,
    finishes,
    /** Empty, unless clubs say other figures. They do not count the finishes. */
    spoken: spoken ? `${scoreText(spoken(Math.min(score, target)))}/${spoken(target)}` : "",
  };
}
