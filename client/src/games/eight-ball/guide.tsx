import { POCKET_NAMES } from "#messages/match";
import { words } from "#words/eight-ball-guide";
import { Diagram } from "../../match/pool/diagrams/Diagram";
import { poolGuide } from "../../match/pool/diagrams/guide";

const STRIPES = { 10: [0.5, 1], 13: [1.6, 0.25] } as const;
const pot = (ball: string) =>
  ({
    cue: [
      [0.9, 0.55],
      [1.9, 0.83],
    ],
    [ball]: [
      [2, 0.9],
      [2.52, 1.26],
    ],
  }) as const;

export default poolGuide(
  words,
  {
    groups: () => (
      <Diagram
        balls={{ cue: [0.9, 0.55], 3: [2, 0.9], 6: [0.35, 0.3], 8: [2.2, 0.4], ...STRIPES }}
        paths={pot("3")}
      />
    ),
    eight: () => (
      <Diagram
        balls={{ cue: [0.9, 0.55], 8: [2, 0.9], ...STRIPES }}
        paths={pot("8")}
        pocket={POCKET_NAMES.indexOf("top_right")}
      />
    ),
  },
  ["1", "10 2", "3 8 11", "12 4 13 5", "6 14 7 9 15"],
);
