/** What the photo's dialog and the video's share. */

import "./camera.css";
import type { Unsure } from "#messages/camera";
import { words } from "#words/camera";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { formatList } from "../../words/format";
import { ballName } from "../phrases";
import { DISCIPLINE, POCKETS } from "../state/discipline";
import type { Upload } from "./upload";

/** A pool ball goes by its number. */
export function ballLabel(ball: string): string {
  if (!POCKETS) return ballName(ball);
  return ball === DISCIPLINE.cue_balls[0] ? words.cueBall : ball;
}

/** The progress bar with its Cancel, or else why the last upload failed. */
export function Working({ upload }: { upload: Upload }) {
  const [progress, failure] = [upload.progress.value, upload.failure.value];
  if (!progress) return failure && <Warning role="alert" text={failure.text} />;
  const { step, share, shots } = progress;
  return (
    <div class="working">
      <div>
        {words.steps[step]} {shots > 0 && words.shotsSoFar({ shots })}
        {/* Each step has a bar of its own, since one that has had a value cannot become indeterminate. */}
        <progress key={step} aria-label={words.steps[step]} value={share ?? undefined} />
      </div>
      <Button onClick={upload.cancel}>{words.cancel}</Button>
    </div>
  );
}

/** A video has no marks on its balls to correct, so some doubts are put differently there. */
export function Doubts({ doubts, inVideo }: { doubts: Unsure[]; inVideo?: boolean }) {
  const known = inVideo ? { ...words.doubts, ...words.videoDoubts } : words.doubts;
  return doubts.map((doubt) => <Warning key={doubt.reason} role="status" text={doubtText(doubt, known)} />);
}

function Warning({ role, text }: { role: "alert" | "status"; text: string }) {
  return (
    <p class="doubt" role={role}>
      <Icon name="warning" />
      {text}
    </p>
  );
}

function doubtText(
  { reason, params }: Unsure,
  known: Record<string, string | ((params: never) => string)>,
): string {
  const message = known[reason] ?? words.doubts.other;
  const balls = params.balls ? formatList(`${params.balls}`.split(", ").map(ballLabel)) : "";
  return typeof message === "string" ? message : message({ ...params, balls } as never);
}
