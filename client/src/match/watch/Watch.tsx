/** The last shot shown again, slowed down or scrubbed. It is only a showing: the table does not change. */

import "./watch.css";
import { effect, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words as game } from "#words/match";
import { ShotPlayer } from "../../scene/playback/player";
import { IconButton } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import { Slider } from "../../ui/Slider";
import { AidButton } from "../controls/Aids";
import { usePage, useSession } from "../state/context";
import type { Playback } from "../state/types";

const words = game.watch;
const RATES = [1, 2, 4, 10].map((slower) => ({
  value: 1 / slower,
  label: slower === 1 ? "1×" : `1/${slower}`,
}));

export function WatchButton() {
  const { lastShot, myTurn, phase, view, mode, watching } = useSession();
  const over = phase.value === "aiming" && view.value.ending !== null;
  if (!lastShot.value || !(over || (myTurn.value && mode.value !== "online"))) return null;
  return <AidButton icon="play" label={words.again} onClick={() => (watching.value = true)} />;
}

export function Watch() {
  const { lastShot, phase } = useSession();
  return phase.value === "watching" && lastShot.value ? (
    <WatchBar playback={lastShot.value.playback} />
  ) : null;
}

function WatchBar({ playback }: { playback: Playback }) {
  const { session, openDialog } = usePage();
  const { animator, phase, view } = session;
  const player = useRef<ShotPlayer | null>(null);
  const time = useSignal(0);
  const rate = useSignal(1);
  const paused = useSignal(false);
  const close = () => {
    session.watching.value = false;
  };

  useLayoutEffect(() => {
    const showing = new ShotPlayer(animator.balls, playback, {
      linger: true,
      onTime: (t) => (time.value = t),
      onImpact: (impact, seen) => seen && animator.mixer.impact(impact),
    });
    player.current = showing;
    // Both act at once, not when the bar is next drawn: by then the clock has run on, or a new shot has begun.
    const stopPacing = effect(() => {
      showing.rate = paused.value ? 0 : rate.value;
    });
    const unsubscribe = phase.subscribe((now) => {
      if (now === "watching" || player.current !== showing) return;
      showing.cancel();
      player.current = null;
      animator.balls.set(view.peek().position.balls);
    });
    const onKey = ({ key }: KeyboardEvent) =>
      key === "Escape" && !document.querySelector("dialog[open]") && close();
    addEventListener("keydown", onKey);
    return () => {
      showing.cancel();
      stopPacing();
      unsubscribe();
      removeEventListener("keydown", onKey);
    };
  }, [playback]);

  const ended = time.value >= playback.duration;
  const running = !paused.value && !ended;
  const playOrPause = () => {
    if (ended) player.current?.seek(0);
    paused.value = running;
  };
  const scrub = (t: number) => {
    paused.value = true;
    player.current?.seek(t);
  };
  return (
    <section class="watch-bar bar glass" aria-label={words.again}>
      <IconButton
        icon={running ? "pause" : "play"}
        label={running ? words.pause : words.play}
        onClick={playOrPause}
      />
      <Slider
        label={words.time}
        valueText={words.seconds({ time: time.value })}
        max={playback.duration}
        step={0.01}
        value={time.value}
        onChange={scrub}
      />
      <span class="figures">{words.seconds({ time: time.value })}</span>
      <Segmented
        label={words.rate}
        options={RATES}
        value={rate.value}
        onChange={(chosen) => (rate.value = chosen)}
      />
      <IconButton icon="link" label={words.share} onClick={() => openDialog("share", "last")} />
      <IconButton icon="close" label={words.stop} onClick={close} />
    </section>
  );
}
