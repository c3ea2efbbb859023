import { words } from "#words/match";
import { IconButton } from "../../ui/Button";
import { usePage } from "../state/context";
import { CLOSE_PLAY } from "../state/limits";
import { toggle } from "../state/settings";
import { closeBalls } from "../table/cameras";

export function CloseUpButton() {
  const { session, settings } = usePage();
  if (!CLOSE_PLAY) return null;
  return (
    <IconButton
      class="close-up"
      icon="magnifier"
      label={words.closeUp}
      title={undefined}
      data-explain="closeUp"
      pressed={settings.closeUp.value}
      disabled={!closeBalls(session.view.value.position)}
      onClick={() => toggle(settings.closeUp)}
    />
  );
}
