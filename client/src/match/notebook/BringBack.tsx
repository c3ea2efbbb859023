import type { Deleted } from "#messages/training";
import { words } from "#words/notebook";
import { Button } from "../../ui/Button";
import { useFetched } from "../state/fetched";
import { change, currentSet, NOTEBOOK, nameOf, titleOf, version } from "./store";

/** What was deleted within the last day, on any of the player's devices. */
export function BringBack() {
  const [latest, ...earlier] = useFetched<Deleted[]>(`${NOTEBOOK}/deleted`, version.value) ?? [];
  if (!latest) return null;
  return (
    <div class="bring-back">
      {buttonFor(latest)}
      {earlier.length > 0 && (
        <details>
          <summary>{words.deletedEarlier({ size: earlier.length })}</summary>
          <div class="actions">{earlier.map(buttonFor)}</div>
        </details>
      )}
    </div>
  );
}

function buttonFor({ kind, id, name }: Deleted) {
  const shown = kind === "sets" ? nameOf({ name }) : titleOf({ title: name });
  const restore = async () => {
    if ((await change(`${kind}/${id}/restore`)) && kind === "sets") currentSet.value = id;
  };
  return (
    <Button key={`${kind}/${id}`} icon="undo" onClick={restore}>
      <span class="clipped">{words.bringBack({ name: shown })}</span>
    </Button>
  );
}
