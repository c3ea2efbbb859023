import { words } from "#words/one-cushion-guide";
import { guideWith } from "../../match/guide";
import { Opening, Sketch } from "../../match/guide/Sketch";

export default guideWith({
  words,
  diagrams: {
    point: () => (
      <Sketch
        balls={{ white: [30, 112], red: [143, 69.5], yellow: [268.5, 72] }}
        way={[
          [136, 64],
          [197, 4.5],
          [262, 66],
        ]}
        cushions={[[197, 4.5]]}
      />
    ),
    opening: () => <Opening />,
  },
});
