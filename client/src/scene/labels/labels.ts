/** Text that stays with a place on the table. It is DOM, so it is sharp at any quality. */

import type { Stage } from "../stage";
import { type Anchor, LabelLayer } from "./layer";

export interface Label extends Anchor {
  text: string;
  color?: string;
}

export class Labels {
  private readonly layer: LabelLayer;
  private elements: HTMLElement[] = [];

  constructor(stage: Stage) {
    this.layer = LabelLayer.of(stage);
  }

  show(labels: readonly Label[]): void {
    for (const spare of this.elements.slice(labels.length)) spare.remove();
    const pinned = labels.map(({ text, color = "", ...anchor }, index) => {
      const element = this.elements[index] ?? this.layer.element.appendChild(document.createElement("span"));
      element.className = "table-label";
      element.textContent = text;
      element.style.color = color;
      return { ...anchor, element };
    });
    this.elements = pinned.map(({ element }) => element);
    this.layer.set(this, pinned);
  }

  dispose(): void {
    this.show([]);
  }
}
