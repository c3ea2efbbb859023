/** What analysing a video and calibrating from one share: the picker, the progress and the corrections. */

import "./video.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Unsure } from "#messages/camera";
import { words } from "#words/camera";
import { words as game } from "#words/match";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { FileButton } from "../../../ui/FileButton";
import { usePage } from "../../state/context";
import { Doubts, Working } from "../parts";
import { Corners } from "./Corners";
import type { Film } from "./film";

const SLOWED = [1, 2, 3, 4, 8];
const ABOUT_PACE = ["pace", "slow_motion"];

interface Props {
  film: Film;
  title: string;
  /** What to film, and any other way in. It is shown while there is nothing else to say. */
  intro: ComponentChildren;
  others?: ComponentChildren;
  /** Goes beside the words, once there is something to watch. */
  views?: ComponentChildren;
  /** Goes above the doubts. */
  lead?: ComponentChildren;
  doubts: Unsure[];
  children?: ComponentChildren;
}

export function FilmDialog({ film, title, intro, others, views, lead, doubts, children }: Props) {
  const { closeDialog } = usePage();
  const marking = useSignal(false);
  const { upload } = film;
  const [source, opened] = [film.source.value, film.opened.value];
  const isIdle = upload.progress.value === null;
  const asksPace = doubts.some(({ reason }) => ABOUT_PACE.includes(reason));
  const isMarking = marking.value && opened;
  return (
    <Dialog
      class={isMarking ? "beside-picture" : views ? "film beside-picture" : "film"}
      title={title}
      closeLabel={game.close}
      onClose={closeDialog}
    >
      {isMarking ? (
        <Corners film={film} opened={opened} onDone={() => (marking.value = false)} />
      ) : (
        <>
          {views}
          <div class="form">
            {isIdle && !lead && !upload.failure.value && intro}
            <Working upload={upload} />
            {lead}
            <Doubts doubts={doubts} inVideo />
            {asksPace && <SlowMotion film={film} />}
            {children}
            <div class="actions">
              {source && isIdle && !(lead && film.isWhole.value) && (
                <Button icon="refresh" onClick={() => film.read()}>
                  {words.again}
                </Button>
              )}
              {opened && <Button onClick={() => (marking.value = true)}>{words.markCorners}</Button>}
              <FileButton
                icon="video"
                kind={source ? "plain" : "primary"}
                accept="video/*,.mp4,.mov,.webm"
                aria-describedby="video-is-sent"
                onFile={film.open}
              >
                {source ? words.another : words.choose}
              </FileButton>
            </div>
            {opened && isIdle && !asksPace && <SlowMotion film={film} />}
            <p id="video-is-sent" class="aside">
              {words.videoIsSent}
            </p>
            {!views && isIdle && others}
          </div>
        </>
      )}
    </Dialog>
  );
}

function SlowMotion({ film }: { film: Film }) {
  return (
    <label class="labelled">
      {words.slowMotion}
      <select
        class="field"
        value={film.asked.value.slowed ?? 0}
        onChange={(event) => film.read({ slowed: Number(event.currentTarget.value) || null })}
      >
        <option value={0}>{words.detectPace}</option>
        {SLOWED.map((times) => (
          <option key={times} value={times}>
            {times === 1 ? words.realTime : words.slower({ times })}
          </option>
        ))}
      </select>
    </label>
  );
}
