import "./marks.css";
import { type Signal, useSignal } from "@preact/signals";
import { words } from "#words/placing";
import { followDrag } from "../../input/drag";
import { usualFace } from "../../scene/balls/faces";
import { clamp, type Point } from "../../scene/frame";

export const CORNERS = 4;
const ZOOM = 4;
/** Pixels. Where marks can still be added, a press this close to one moves it instead. */
const GRAB = 10;

/** The corners come first, and have no ball. A place is in shares of the picture's width and height. */
export interface Mark {
  at: Point;
  ball?: string;
}

export interface Picture {
  src: string;
  /** Its width over its height. */
  shape: number;
}

interface Props {
  picture: Picture;
  marks: Signal<Mark[]>;
  /** What a press adds. With nothing to add, it moves the nearest mark. */
  next: Omit<Mark, "at"> | null;
  /** Whether a mark can be moved while there is one to add. By hand, two balls may be marked side by side. */
  grabs?: boolean;
  /** Cushions to point out. */
  lines: Point[][];
  /** The index of the mark that was last pressed. */
  chosen?: Signal<number | null>;
}

/** The corners with the long and the short side swapped. */
export const turned = (marks: Mark[]) => [
  ...marks.slice(1, CORNERS),
  ...marks.slice(0, 1),
  ...marks.slice(CORNERS),
];

/** For corners in the server's order. */
export const longSides = (marks: Mark[]) =>
  [0, 2].map((first) => marks.slice(first, first + 2).map(({ at }) => at));

export function MarkedPicture({ picture, marks, next, grabs, lines, chosen }: Props) {
  const held = useSignal<{ index: number; box: DOMRect } | null>(null);

  const press = (event: PointerEvent) => {
    if (event.button !== 0 || held.peek()) return;
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const pressed: Point = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    const gaps = marks
      .peek()
      .map(({ at: [x, y] }) => Math.hypot((x - pressed[0]) * box.width, (y - pressed[1]) * box.height));
    const adds = next && !(grabs && Math.min(...gaps) < GRAB);
    const index = adds ? gaps.length : gaps.indexOf(Math.min(...gaps));
    if (adds) marks.value = [...marks.peek(), { ...next, at: pressed }];
    held.value = { index, box };
    if (chosen) chosen.value = index;
    // The mark follows a finger at the magnifier's scale, so that it can be set to a pixel.
    const gain = event.pointerType === "touch" ? 1 / ZOOM : 1;
    const moved = ({ at: [x, y], ball }: Mark, dx: number, dy: number): Mark => ({
      ball,
      at: [clamp(x + (gain * dx) / box.width, 0, 1), clamp(y + (gain * dy) / box.height, 0, 1)],
    });
    const release = () => (held.value = null);
    followDrag(event, {
      move: (_, dx, dy) =>
        (marks.value = marks.peek().map((mark, each) => (each === index ? moved(mark, dx, dy) : mark))),
      end: release,
      cancel: release,
    });
  };

  const magnified = held.value && marks.value[held.value.index];
  return (
    <div class="picture-room">
      <div class="picture marked" style={{ "--shape": picture.shape }} onPointerDown={press}>
        <img src={picture.src} alt={words.picture} draggable={false} />
        <svg class="cushion" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          {lines.map((line, index) => (
            <polyline key={index} points={line.join(" ")} />
          ))}
        </svg>
        {marks.value.map(({ at: [x, y], ball }, index) => {
          const face = ball ? usualFace(ball) : null;
          return (
            <span
              key={index}
              class={`mark ${face ? "" : "corner"} ${face?.striped || face?.rings ? "striped" : ""}`}
              data-chosen={(face && chosen?.value === index) || undefined}
              style={{ left: `${100 * x}%`, top: `${100 * y}%`, color: face?.color ?? "var(--good)" }}
            >
              {face?.number && <b>{face.number}</b>}
            </span>
          );
        })}
        {held.value && magnified && <Magnifier src={picture.src} at={magnified.at} box={held.value.box} />}
      </div>
    </div>
  );
}

/** It keeps to the upper corner that is away from the finger. */
function Magnifier({ src, at: [x, y], box }: { src: string; at: Point; box: DOMRect }) {
  const [width, height] = [ZOOM * box.width, ZOOM * box.height];
  return (
    <div class={`magnifier ${x < 0.5 ? "right" : "left"}`}>
      <img src={src} alt="" style={{ width: `${width}px`, translate: `${-x * width}px ${-y * height}px` }} />
    </div>
  );
}
