import { words } from "#words/three-cushion-guide";
import { guideWith } from "../../match/guide";
import { RoundTheTable } from "../../match/guide/Sketch";

export default guideWith({
  words,
  diagrams: {
    point: () => <RoundTheTable second="yellow" />,
  },
});
