/** The table's corners, marked or corrected by hand on one frame. The video is then read from that frame on. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Opened } from "#messages/camera";
import { words } from "#words/camera";
import { words as placing } from "#words/placing";
import { abortable } from "../../../session/fetched";
import { Button, IconButton } from "../../../ui/Button";
import { Slider } from "../../../ui/Slider";
import { CORNERS, longSides, type Mark, MarkedPicture, turned } from "../MarkedPicture";
import type { Film } from "./film";
import { frameAt, timeText } from "./frames";

const PAUSE_MS = 150;
/** Seconds before the first shot, by when the phone is likely to have been put down. */
const BEFORE_THE_SHOT = 1;

export function Corners({ film, opened, onDone }: { film: Film; opened: Opened; onDone(): void }) {
  const { src = "", seconds = 0 } = film.source.peek() ?? {};
  const [asked, [shot]] = [film.asked.peek(), film.shots.peek()];
  const found = (shot ?? film.calibrated.peek())?.marks.corners;
  const marks = useSignal<Mark[]>((found ?? asked.corners ?? []).map((at) => ({ at })));
  const isOrdered = useSignal(Boolean(found || asked.long_first));
  const frame = useSignal({ time: asked.since ?? 0, src: opened.still });
  const wanted = useSignal(Math.max(frame.peek().time, shot && seconds ? shot.start - BEFORE_THE_SHOT : 0));

  useEffect(() => {
    const time = wanted.value;
    return abortable(async (signal) => {
      await new Promise((done) => setTimeout(done, PAUSE_MS));
      const image = signal.aborted || time === frame.peek().time ? null : await frameAt(src, time);
      if (image && !signal.aborted) frame.value = { time, src: image };
    });
  }, [wanted.value]);

  const count = marks.value.length;
  const read = () => {
    const corners = marks.peek().map(({ at }) => at);
    void film.read({ corners, long_first: isOrdered.peek(), since: frame.peek().time });
    onDone();
  };
  const undo = () => {
    marks.value = marks.peek().slice(0, -1);
    isOrdered.value = false;
  };
  return (
    <>
      <MarkedPicture
        picture={{ src: frame.value.src, shape: opened.picture[0] / opened.picture[1] }}
        marks={marks}
        next={count < CORNERS ? {} : null}
        lines={isOrdered.value ? longSides(marks.value) : []}
      />
      <div class="form">
        <p role="status">
          {count < CORNERS ? placing.corner({ number: count + 1 }) : placing.adjust}{" "}
          {isOrdered.value && words.checkSides}
        </p>
        {seconds > 0 && (
          <div class="labelled">
            {words.startAt} {timeText(wanted.value)}
            <Slider
              label={words.startAt}
              valueText={timeText(wanted.value)}
              max={Math.max(seconds - 1, 0.1)}
              step={0.1}
              value={wanted.value}
              onChange={(time) => (wanted.value = time)}
            />
          </div>
        )}
        <Button kind="primary" disabled={count < CORNERS} onClick={read}>
          {words.useCorners}
        </Button>
        <div class="actions">
          {isOrdered.value && (
            <Button onClick={() => (marks.value = turned(marks.peek()))}>{words.turn}</Button>
          )}
          <IconButton icon="undo" label={placing.undo} data-repeats disabled={count === 0} onClick={undo} />
          <Button onClick={onDone}>{words.cancel}</Button>
        </div>
      </div>
    </>
  );
}
