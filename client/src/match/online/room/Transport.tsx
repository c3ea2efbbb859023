import { words } from "#words/online";
import { IconButton } from "../../../ui/Button";
import { useSession } from "../../state/context";
import { toggle } from "../../state/settings";
import type { Recording } from "../recording";
import { RoomButton } from "./Room";

/** Plays, pauses and steps through a recorded match. */
export function Transport({ recording }: { recording: Recording }) {
  const session = useSession();
  const { shot, shots, playing, atEnd } = recording;
  const showing = session.phase.value !== "aiming";
  const running = playing.value && !atEnd;
  const play = () => {
    if (!atEnd) return toggle(playing);
    playing.value = true;
    recording.seek(session, 0);
  };
  return (
    <fieldset class="match-transport bar" aria-label={words.replay}>
      <IconButton
        icon="back"
        label={words.previous}
        disabled={shot.value === 0}
        onClick={() => recording.seek(session, shot.value - 1)}
      />
      <IconButton
        icon={running ? "pause" : "play"}
        label={running ? words.pause : words.play}
        onClick={play}
      />
      <IconButton
        icon="onward"
        label={words.next}
        disabled={atEnd && !showing}
        onClick={() => recording.seek(session, shot.value + (showing ? 0 : 1))}
      />
      <output class="figures">{words.progress({ shot: shot.value, of: shots })}</output>
      <RoomButton />
    </fieldset>
  );
}
