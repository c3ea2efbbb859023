import "./training.css";
import { words as hud } from "#words/hud";
import { words as game } from "#words/match";
import { words } from "#words/training";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { usePage } from "../state/context";
import type { Feature } from "../state/state";
import { OPENERS, open, TRAINING_NAMES } from "./links";

export default { dialogs: { training: TrainingDialog } } satisfies Feature;

function TrainingDialog() {
  const state = usePage();
  return (
    <Dialog class="training gallery" title={hud.training} closeLabel={game.close} onClose={state.closeDialog}>
      {(["introduction", ...TRAINING_NAMES] as const).map((name) => (
        <article key={name}>
          <Icon name={OPENERS[name][0]} />
          <button type="button" onClick={() => open(state, name)}>
            {OPENERS[name][1]}
          </button>
          <p>{words[name]}</p>
        </article>
      ))}
    </Dialog>
  );
}
