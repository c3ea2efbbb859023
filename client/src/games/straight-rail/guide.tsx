import { words } from "#words/straight-rail-guide";
import { guideWith } from "../../match/guide";
import { Opening, Sketch } from "../../match/guide/Sketch";

const ZONES = "M71 0L0 35.5M213 0L284 35.5M71 142L0 106.5M213 142L284 106.5";

export default guideWith({
  words,
  diagrams: {
    point: () => (
      <Sketch
        balls={{ white: [60, 105], red: [147, 80.5], yellow: [184.6, 33.9] }}
        way={[
          [140, 75],
          [178, 40],
        ]}
      />
    ),
    zones: () => (
      <Sketch balls={{ white: [243, 112], red: [258, 130], yellow: [272, 122] }}>
        <path class="way" d={ZONES} />
      </Sketch>
    ),
    opening: () => <Opening />,
  },
});
