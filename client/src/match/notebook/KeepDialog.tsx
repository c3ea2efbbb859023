import { signal, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { words as game } from "#words/match";
import { words } from "#words/notebook";
import { words as practice } from "#words/practice";
import { randomId } from "../../net/player";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { shotAt, type Which, WhichShot } from "../practice/share/Share";
import { usePage } from "../state/context";
import { featureState } from "../state/state";
import { type Draft, Fields } from "./Fields";
import { keep } from "./keep";
import { setToKeepIn, useSets } from "./store";

const BLANK: Draft = { title: "", note: "", set_id: "" };
/** It outlasts the dialog, so that a press outside loses no note. */
const draftOf = featureState(() => signal(BLANK));

export function KeepDialog() {
  const state = usePage();
  const { session, navigation, closeDialog } = state;
  const [sets, draft, id] = [useSets(), draftOf(state), useMemo(randomId, [])];
  const which = useSignal<Which>(session.view.peek().last_shot && session.lastShot.peek() ? "last" : "now");
  const withStroke = useSignal(
    which.peek() === "last" || session.aiming.sight.peek()?.trajectory?.verdict === "scores",
  );
  useEffect(() => {
    if (sets) draft.value = { ...draft.peek(), set_id: setToKeepIn(sets).id };
  }, [sets]);

  const submit = async (event: Event) => {
    event.preventDefault();
    const { position, stroke } = await shotAt(session, which.peek());
    const { set_id, ...wording } = draft.peek();
    const into = setToKeepIn(sets?.filter((set) => set.id === set_id) ?? []);
    if (!(await keep(state, { id, into, position, stroke: withStroke.peek() ? stroke : null, ...wording })))
      return;
    draft.value = BLANK;
    closeDialog();
    navigation.amend({ position: id }, "replace");
  };
  return (
    <Dialog title={words.keepTitle} closeLabel={game.close} onClose={closeDialog}>
      <form class="form" onSubmit={submit}>
        <WhichShot which={which} />
        <Fields
          draft={draft.value}
          sets={sets ?? []}
          onChange={(change) => (draft.value = { ...draft.peek(), ...change })}
        />
        <div class="actions">
          <label class="tick">
            <input
              type="checkbox"
              checked={withStroke.value}
              onChange={(event) => (withStroke.value = event.currentTarget.checked)}
            />
            {words.withStroke}
          </label>
          <Button kind="primary" type="submit" icon="bookmark" disabled={!sets}>
            {practice.keep}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
