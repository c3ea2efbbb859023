import { MOST_LETTERS } from "#messages/match";
import { words } from "#words/online";
import { plainName } from "../../player/name";
import { usePage } from "../state/context";
import type { State } from "../state/state";
import { onlineOf } from "./settings";

const ID = "player-name";

export function NameField({ onEnter }: { onEnter?: () => void }) {
  const { playerName } = onlineOf(usePage());
  return (
    <label class="stacked">
      <small>{words.name}</small>
      <input
        id={ID}
        class="field"
        required
        // Not maxLength, which counts some letters twice.
        pattern={`\\s*\\S.{0,${MOST_LETTERS - 1}}\\s*`}
        title={words.nameRule({ most: MOST_LETTERS })}
        autocomplete="nickname"
        onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && onEnter?.()}
        value={playerName.value}
        onChange={({ currentTarget }) => (playerName.value = currentTarget.value.normalize())}
        onInput={({ currentTarget }) => (playerName.value = currentTarget.value)}
      />
    </label>
  );
}

/** The player's name; or, if it will not do, nothing, and the field says why. */
export function checkedName(state: State): string | null {
  const field = document.getElementById(ID) as HTMLInputElement | null;
  const name = plainName(onlineOf(state).playerName.peek());
  // The field judges the name as it will be sent.
  if (field) field.value = name;
  return field?.reportValidity() === false ? null : name;
}
