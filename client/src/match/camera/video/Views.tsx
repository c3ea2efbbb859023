/** A shot over the footage and on the 3D table, both at one time of the video. */

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Filmed } from "#messages/camera";
import { words } from "#words/camera";
import { words as game } from "#words/match";
import type { Look } from "../../../scene/looks";
import { IconButton } from "../../../ui/Button";
import { Segmented } from "../../../ui/Segmented";
import { Slider } from "../../../ui/Slider";
import { usePage } from "../../state/context";
import { FilmedTable } from "./FilmedTable";
import type { Film } from "./film";
import { Paths } from "./Paths";

/** Seconds of the video that are shown before the stroke. */
const LEAD = 0.7;
const VIEWS = (["video", "table"] as const).map((value) => ({ value, label: words.views[value] }));

export function Views({ film, shot, look }: { film: Film; shot: Filmed; look: Look }) {
  const { compact } = usePage();
  const video = useRef<HTMLVideoElement>(null);
  const [from, to] = [Math.max(shot.struck - LEAD, shot.start), shot.end];
  const [time, playing, plays] = [useSignal(from), useSignal(false), useSignal(true)];
  const view = useSignal<(typeof VIEWS)[number]["value"]>("video");
  const [wide = 1, high = 1] = film.opened.value?.picture ?? [];

  const seek = (wanted: number) => {
    playing.value = false;
    time.value = wanted;
    if (video.current) video.current.currentTime = wanted;
  };
  useLayoutEffect(() => seek(from), [shot]);
  useEffect(() => {
    if (!playing.value) return;
    const [footage, began] = [video.current, performance.now() / 1000 - time.peek()];
    const tick = () => {
      time.value = Math.min(footage ? footage.currentTime : performance.now() / 1000 - began, to);
      if (time.peek() < to && !footage?.ended) frame = requestAnimationFrame(tick);
      else playing.value = false;
    };
    let frame = requestAnimationFrame(tick);
    footage?.play().catch(() => (playing.value = false));
    return () => {
      cancelAnimationFrame(frame);
      footage?.pause();
    };
  }, [playing.value, plays.value]);

  const playOrPause = () => {
    const wanted = !playing.peek();
    if (wanted && time.peek() > to - 0.1) seek(from);
    playing.value = wanted;
  };
  const shows = (which: typeof view.value) => !compact.value || view.value === which;
  return (
    <div class="views">
      {/* It stays while the table is shown in its place, because it keeps the time. */}
      <div class="picture-room" hidden={!shows("video")}>
        <div class="picture" style={{ "--shape": wide / high }}>
          {plays.value ? (
            <video
              ref={video}
              src={film.source.value?.src}
              poster={shot.still ?? undefined}
              aria-label={words.views.video}
              muted
              playsInline
              onError={() => (plays.value = false)}
              // A browser that knows only the sound's codec reports no error.
              onLoadedMetadata={({ currentTarget }) => (plays.value = currentTarget.videoWidth > 0)}
            />
          ) : (
            <img src={shot.still ?? film.opened.value?.still} alt={words.views.video} />
          )}
          <Paths shot={shot} time={time} isStill={!plays.value} />
          {!plays.value && <p class="aside">{words.cannotPlay}</p>}
        </div>
      </div>
      {shows("table") && <FilmedTable shot={shot} time={time} look={look} />}
      <div class="transport">
        <IconButton
          icon={playing.value ? "pause" : "play"}
          label={playing.value ? game.watch.pause : game.watch.play}
          onClick={playOrPause}
        />
        <Slider
          label={game.watch.time}
          valueText={game.watch.seconds({ time: time.value - from })}
          max={to - from}
          step={0.01}
          value={time.value - from}
          onChange={(since) => seek(from + since)}
        />
        {compact.value && (
          <Segmented
            label={words.view}
            options={VIEWS}
            value={view.value}
            onChange={(next) => (view.value = next)}
          />
        )}
      </div>
    </div>
  );
}
