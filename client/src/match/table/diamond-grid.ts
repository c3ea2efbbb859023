import { ACROSS, ALONG } from "#messages/match";
import type { Layout } from "#messages/scene";
import { words } from "#words/practice";
import type { Point } from "../../scene/frame";
import { ClothLine } from "../../scene/guides/lines";
import { Labels } from "../../scene/labels/labels";
import type { Stage } from "../../scene/stage";

export const inDiamonds = ([x, y]: Point, { length, width }: Layout) => ({
  along: (x * ALONG) / length,
  across: (y * ACROSS) / width,
});

/** The lines between the diamonds, and the place of the ball that is being carried over them. */
export class DiamondGrid {
  private readonly lines: ClothLine;
  private readonly labels: Labels;

  constructor(
    stage: Stage,
    private readonly layout: Layout,
  ) {
    const { length, width } = layout;
    const inner = (count: number) => Array.from({ length: count - 1 }, (_, index) => (index + 1) / count);
    this.lines = new ClothLine(stage, { color: "#ffffff", width: 0.003, opacity: 0.45 });
    this.lines.draw(
      ...inner(ALONG).map((share): Point[] => [
        [share * length, 0],
        [share * length, width],
      ]),
      ...inner(ACROSS).map((share): Point[] => [
        [0, share * width],
        [length, share * width],
      ]),
    );
    this.labels = new Labels(stage);
  }

  /** Well above the ball, where no finger hides it. */
  label(at: Point): void {
    this.labels.show([{ at: [...at, 0], text: words.place(inDiamonds(at, this.layout)), offset: [0, -44] }]);
  }

  dispose(): void {
    this.lines.dispose();
    this.labels.dispose();
  }
}
