/** One member's simulated attempts at one position, each of which can be replayed. */

import { useEffect, useState } from "preact/hooks";
import type { Attempt, Replay } from "#messages/groups";
import { words } from "#words/groups";
import { words as lessons } from "#words/lessons";
import { words as ui } from "#words/ui";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { formatDate } from "../../words/format";
import { strokePhrases } from "../../words/strokes";
import { Fetched } from "../server";
import { Diagram } from "./Diagram";

const { replay: text } = words;
const { strokeText } = strokePhrases(lessons.strokes);

export function Attempts({ title, path, onClose }: { title: string; path: string; onClose(): void }) {
  const [chosen, setChosen] = useState(0);
  return (
    <Dialog class="attempts" title={title} closeLabel={ui.close} onClose={onClose}>
      <Fetched<Attempt[]> path={path}>
        {(attempts) => (
          <div class="actions">
            {attempts.map(({ at, scored }, index) => (
              <Button
                key={index}
                icon={scored ? "check" : "close"}
                pressed={index === chosen}
                onClick={() => setChosen(index)}
              >
                {scored ? text.made : text.missed} ·{" "}
                {formatDate(1000 * at, { dateStyle: "short", timeStyle: "short" })}
              </Button>
            ))}
          </div>
        )}
      </Fetched>
      <Fetched<Replay> path={`${path}/${chosen}`}>
        {(replay) => <Player key={chosen} replay={replay} />}
      </Fetched>
    </Dialog>
  );
}

export function Player({ replay: { picture, notation } }: { replay: Replay }) {
  const end = picture.times.at(-1) ?? 0;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [time, setTime] = useState(still ? end : 0);
  const [playing, setPlaying] = useState(!still);
  useEffect(() => {
    if (!playing) return;
    const began = performance.now() - 1000 * (time < end ? time : 0);
    let frame = requestAnimationFrame(function draw() {
      const now = Math.min((performance.now() - began) / 1000, end);
      setTime(now);
      if (now < end) frame = requestAnimationFrame(draw);
      else setPlaying(false);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing]);
  return (
    <>
      <Diagram picture={picture} time={time} />
      <div class="actions">
        <IconButton
          icon={playing ? "pause" : "play"}
          label={playing ? text.pause : text.play}
          onClick={() => setPlaying(!playing)}
        />
        <input
          class="grow"
          type="range"
          aria-label={text.time}
          max={end}
          step="any"
          value={time}
          onInput={(event) => {
            setPlaying(false);
            setTime(event.currentTarget.valueAsNumber);
          }}
        />
      </div>
      <p class="aside figures">{strokeText(notation)}</p>
    </>
  );
}
