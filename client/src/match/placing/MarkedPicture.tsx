import { type Signal, useSignal } from "@preact/signals";
import { words } from "#words/placing";
import { followDrag } from "../../input/drag";
import { usualFace } from "../../scene/balls/faces";
import { clamp, type Point } from "../../scene/frame";
import { DISCIPLINE } from "../state/discipline";

export const CORNERS = 4;
export const BALLS = DISCIPLINE.balls;
export const MARKS = CORNERS + BALLS.length;
const ZOOM = 4;

interface Props {
  image: HTMLImageElement;
  /** Shares of the picture's width and height, as the line's points are. */
  marks: Signal<Point[]>;
  /** A cushion that the player is asked about. */
  line: Point[] | null;
}

export function MarkedPicture({ image, marks, line }: Props) {
  const held = useSignal<{ index: number; box: DOMRect } | null>(null);

  const press = (event: PointerEvent) => {
    if (event.button !== 0 || held.peek()) return;
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const pressed: Point = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    const gaps = marks
      .peek()
      .map(([x, y]) => Math.hypot((x - pressed[0]) * box.width, (y - pressed[1]) * box.height));
    const index = gaps.length < MARKS ? gaps.length : gaps.indexOf(Math.min(...gaps));
    if (index === gaps.length) marks.value = [...marks.peek(), pressed];
    held.value = { index, box };
    // The mark follows a finger at the magnifier's scale, so that it can be set to a pixel.
    const gain = event.pointerType === "touch" ? 1 / ZOOM : 1;
    const moved = ([x, y]: Point, dx: number, dy: number): Point => [
      clamp(x + (gain * dx) / box.width, 0, 1),
      clamp(y + (gain * dy) / box.height, 0, 1),
    ];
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
      <div
        class="picture"
        style={{ "--shape": image.naturalWidth / image.naturalHeight }}
        onPointerDown={press}
      >
        <img src={image.src} alt={words.picture} draggable={false} />
        {line && (
          <svg class="cushion" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
            <polyline points={line.join(" ")} />
          </svg>
        )}
        {marks.value.map(([x, y], index) => (
          <span
            key={index}
            class={index < CORNERS ? "mark corner" : "mark"}
            style={{ left: `${100 * x}%`, top: `${100 * y}%`, color: colorOf(index) }}
          />
        ))}
        {held.value && magnified && <Magnifier src={image.src} at={magnified} box={held.value.box} />}
      </div>
    </div>
  );
}

function colorOf(index: number): string {
  const ball = BALLS[index - CORNERS];
  return ball ? usualFace(ball).color : "var(--good)";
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
