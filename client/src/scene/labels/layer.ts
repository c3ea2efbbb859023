/** All the labels of a stage. They are placed together, whenever the table or the page around it changes. */

import type { Place, Point } from "../frame";
import type { Stage } from "../stage";
import { type Box, placeLabels, type Wanted } from "./placer";
import { ballSeen, pointSeen } from "./seen";
import "./labels.css";

/** Where a label belongs, and how it may give way. */
export interface Anchor {
  at: Place;
  /** CSS pixels right of and below the place. */
  offset?: Point;
  /** CSS pixels that it may move to find room, before it is left out instead. */
  reach?: number;
  /** It may only move toward this place or away from it, as a number that is read level with a diamond. */
  toward?: Place;
  /** Once it has moved it does not go back, so that a rolling ball does not make it jump to and fro. */
  staysMoved?: boolean;
}

/** The element has the class `table-label`. */
export interface Pinned extends Anchor {
  element: HTMLElement;
}

const USUAL_REACH = 100;
/** What pages lay over the table. A panel of another kind says so with `data-keep-clear`. */
const CONTROL = ".glass, .button, .slider, .tip-pad, p, li, small, [data-keep-clear]";
const CONTROLS = `:is(${CONTROL}):not(.table-label, :is(${CONTROL}, dialog) *)`;

const layers = new WeakMap<Stage, LabelLayer>();

export class LabelLayer {
  /** It spans the part of the screen that a phone's notch leaves. */
  readonly element = Object.assign(document.createElement("div"), { className: "stage-labels" });
  private readonly groups = new Map<object, readonly Pinned[]>();
  private asked = false;

  static of(stage: Stage): LabelLayer {
    const layer = layers.get(stage) ?? new LabelLayer(stage);
    layers.set(stage, layer);
    return layer;
  }

  private constructor(private readonly stage: Stage) {
    stage.host.append(this.element);
    stage.afterFrame.add(() => this.place());
    // A panel can open or grow while the table stands still and no frame is drawn.
    new MutationObserver(() => this.placeSoon()).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["class", "hidden"],
    });
    for (const end of ["transitionend", "animationend"]) addEventListener(end, () => this.placeSoon());
  }

  /** Replaces the labels that `owner` has. */
  set(owner: object, labels: readonly Pinned[]): void {
    if (labels.length > 0) this.groups.set(owner, labels);
    else this.groups.delete(owner);
    this.placeSoon();
  }

  private placeSoon(): void {
    if (this.asked || this.groups.size === 0) return;
    this.asked = true;
    requestAnimationFrame(() => {
      this.asked = false;
      this.place();
    });
  }

  /** It reads the page's layout first and writes afterwards, so that the browser lays the page out once. */
  private place(): void {
    if (this.groups.size === 0) return;
    const { camera, balls } = this.stage;
    const canvas = this.stage.canvas.getBoundingClientRect();
    const labels = [...this.groups.values()].flat();
    const inView = labels.flatMap((label) => {
      const wanted = this.wantedBy(label, canvas);
      return wanted ? [{ label, wanted }] : [];
    });
    const ballBoxes = [...balls]
      .filter(({ visible }) => visible)
      .flatMap(
        ({ position, geometry }) => ballSeen(position, geometry.parameters.radius, camera, canvas) ?? [],
      );
    const places = placeLabels(
      inView.map(({ wanted }) => wanted),
      [...ballBoxes, ...controlBoxes()],
      this.element.getBoundingClientRect(),
    );
    const placed = new Set<Pinned>();
    for (const [index, { label, wanted }] of inView.entries()) {
      const place = places[index];
      if (!place) continue;
      const [[x, y], [right, down]] = [place, label.offset ?? [0, 0]];
      if (label.staysMoved) label.offset = [right + x - wanted.at[0], down + y - wanted.at[1]];
      const [left, top] = [x - wanted.width / 2, y - wanted.height / 2];
      label.element.style.translate = `${Math.floor(left)}px ${Math.floor(top)}px`;
      placed.add(label);
    }
    for (const label of labels) label.element.style.visibility = placed.has(label) ? "visible" : "hidden";
  }

  private wantedBy(
    { element, at, offset = [0, 0], reach = USUAL_REACH, toward }: Pinned,
    canvas: Box,
  ): Wanted | null {
    const seen = pointSeen(at, this.stage.camera, canvas);
    const { width, height } = element.getBoundingClientRect();
    if (!seen || width === 0) return null;
    const ahead = toward && pointSeen(toward, this.stage.camera, canvas);
    return {
      at: [seen[0] + offset[0], seen[1] + offset[1]],
      width,
      height,
      reach,
      track: ahead ? [ahead[0] - seen[0], ahead[1] - seen[1]] : undefined,
    };
  }
}

function controlBoxes(): Box[] {
  return [...document.querySelectorAll(CONTROLS)]
    .filter((control) => getComputedStyle(control).visibility === "visible")
    .map((control) => control.getBoundingClientRect())
    .filter(({ width, height }) => width > 1 && height > 1);
}
