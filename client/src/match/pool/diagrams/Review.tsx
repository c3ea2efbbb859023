/** A finished match, shot by shot, each beside the shot that the AI would have played. */

import "./review.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { POCKET_NAMES } from "#messages/match";
import type { ReviewedPoolShot } from "#messages/pool-coach";
import { words as game } from "#words/match";
import { words } from "#words/pool";
import { samplePath } from "../../../scene/playback/path";
import { IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { abortable, think } from "../../state/consult";
import { usePage, useSession } from "../../state/context";
import { nameOf } from "../../state/names";
import type { Feature } from "../../state/state";
import { strokeText } from "../hud/Hint";
import { chanceText, verdict, wayText } from "../phrases";
import { Diagram } from "./Diagram";

export default { dialogs: { review: Review } } satisfies Feature;

function Review() {
  const { session, settings, navigation, closeDialog } = usePage();
  const shots = session.view.value.sheet.tallies.reduce((sum, { shots }) => sum + shots, 0);
  const number = useSignal(1);
  const shot = useSignal<ReviewedPoolShot | null>(null);
  const path = `/api/tables/${session.table.value.id}/pool/review/${number.value}?average=${settings.average.value}`;
  useEffect(() => {
    shot.value = null;
    return abortable(async (signal) => {
      const found = await think<ReviewedPoolShot>(path, undefined, signal);
      if (!signal.aborted) shot.value = found;
    });
  }, [path]);
  const close = () => {
    navigation.amend({ review: undefined }, "replace");
    closeDialog();
  };
  return (
    <Dialog class="rack-review" title={words.review.title} closeLabel={game.close} onClose={close}>
      <div class="row figures">
        <IconButton
          icon="back"
          label={words.review.previous}
          data-repeats
          disabled={number.value <= 1}
          onClick={() => number.value--}
        />
        {words.review.shot({ shot: number.value, of: shots })}
        <IconButton
          icon="onward"
          label={words.review.next}
          data-repeats
          disabled={number.value >= shots}
          onClick={() => number.value++}
        />
      </div>
      {shot.value ? <Shot {...shot.value} /> : <span class="spinner" />}
    </Dialog>
  );
}

function Shot({ position, side, outcome, chance, best }: ReviewedPoolShot) {
  const view = useSession().view.value;
  const paths = Object.entries(best?.lines ?? {}).map(([ball, path]) => [ball, samplePath(path)]);
  return (
    <div class="reviewed">
      <Diagram
        balls={{ ...position.balls, ...(best?.place && { cue: best.place }) }}
        paths={Object.fromEntries(paths)}
        pocket={best?.pocket ? POCKET_NAMES.indexOf(best.pocket) : undefined}
        radius={3.4}
      />
      <div>
        <h3>
          <bdi>{nameOf(view, side)}</bdi>
        </h3>
        <p>
          {verdict(outcome, view)} {words.review.played({ chance })}
        </p>
        {best && <h3>{words.review.best}</h3>}
        {best && <p>{[wayText(best, false), chanceText(best), strokeText(best)].join(" · ")}</p>}
      </div>
    </div>
  );
}
