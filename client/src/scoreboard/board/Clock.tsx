import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { words } from "#words/scoreboard";
import { serverNow } from "../../net/clock";
import { Icon } from "../../ui/Icon";
import type { Match } from "../state/match";
import { act, isClockRunning } from "./keys";

const TICK_MS = 200;
const WARNING_SECONDS = 10;
let audio: AudioContext | undefined;

/** Every press starts it again from the top. When it runs out it sounds, and the players decide what follows. */
export function Clock({ match, seconds }: { match: Match; seconds: number }) {
  const running = isClockRunning(match);
  const seenAt = useMemo(() => Date.now(), [match.presses.at(-1)?.id]);
  // A page that has just been opened saw the press late, and the server hears late of one made offline.
  const elapsed = () => Math.max((Date.now() - seenAt) / 1000, serverNow() - (match.pressedAt ?? Infinity));
  const read = () => (running ? Math.max(0, Math.ceil(seconds - elapsed())) : seconds);
  const drawn = useSignal(0);
  const left = read();
  useEffect(() => {
    if (!running || left === 0) return;
    const ticks = setInterval(() => {
      if (read() === left) return;
      if (match.keeper && [0, WARNING_SECONDS].includes(read())) beep(read() ? 0.15 : 0.8);
      clearInterval(ticks);
      drawn.value++;
    }, TICK_MS);
    return () => clearInterval(ticks);
  }, [seenAt, match.pressedAt, drawn.value]);
  return (
    <button
      type="button"
      class={`clock ${left === 0 ? "out" : left <= WARNING_SECONDS && running ? "low" : ""}`}
      style={{ "--share": left / seconds }}
      title={words.actions.clock}
      disabled={!match.keeper}
      onClick={() => act(match, "clock")}
    >
      <span class="visually-hidden">{words.actions.clock}</span>
      <b role="timer">{left}</b>
      <Icon name={running ? "pause" : "play"} />
    </button>
  );
}

function beep(seconds: number): void {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  tone.connect(new GainNode(audio, { gain: 0.3 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + seconds);
}
