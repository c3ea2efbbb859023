import { words } from "#words/nine-ball-guide";
import { Diagram } from "../../match/pool/diagrams/Diagram";
import { poolGuide } from "../../match/pool/diagrams/guide";

export default poolGuide(
  words,
  {
    lowest: () => (
      <Diagram
        balls={{ cue: [0.7, 0.5], 2: [1.6, 0.7], 9: [2.25, 1.08], 5: [0.5, 1], 7: [1.9, 0.25] }}
        paths={{
          cue: [
            [0.7, 0.5],
            [1.5, 0.64],
          ],
          2: [
            [1.6, 0.7],
            [2.15, 1.02],
          ],
          9: [
            [2.25, 1.08],
            [2.52, 1.26],
          ],
        }}
      />
    ),
    pushOut: () => (
      <Diagram
        balls={{ cue: [0.9, 0.6], 6: [1.15, 0.6], 1: [2, 0.6], 9: [2.2, 1] }}
        paths={{
          cue: [
            [0.9, 0.6],
            [0.7, 0.15],
          ],
        }}
      />
    ),
  },
  ["1", "2 3", "4 9 5", "6 7", "8"],
);
