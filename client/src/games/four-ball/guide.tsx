import { words } from "#words/four-ball-guide";
import { guideWith } from "../../match/guide";
import { Opening, RoundTheTable, Sketch } from "../../match/guide/Sketch";

const BALLS = { white: [60, 105], red: [147, 80.5], red2: [180, 31.2] } as const;

export default guideWith({
  words,
  diagrams: {
    point: () => (
      <Sketch
        balls={{ ...BALLS, yellow: [230, 105] }}
        way={[
          [140, 75],
          [178, 40],
        ]}
      />
    ),
    fouls: () => (
      <Sketch
        balls={{ ...BALLS, yellow: [235, 44.8] }}
        way={[
          [140, 75],
          [178, 40],
          [226, 44],
        ]}
      />
    ),
    finish: () => <RoundTheTable second="red2" others={{ yellow: [100, 25] }} />,
    opening: () => <Opening others={{ red2: [71, 71], yellow: [248.5, 71] }} />,
  },
});
