import { words } from "#words/match";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { LanguageSelect } from "../../ui/LanguageSelect";
import { AnglesButton } from "../controls/Aids";
import { figuresText } from "../phrases";
import { usePage } from "../state/context";
import { nameOf } from "../state/names";
import { SIDES } from "../state/types";
import { CameraList, HallLink, LevelList, ModeList, SoundButton } from "./Choices";
import { Slot } from "./Slot";

/** A phone's way to all that the desktop has in its top bar. */
export function Menu() {
  const { session, openDialog, closeDialog } = usePage();
  const view = session.view.value;
  return (
    <Dialog class="menu" title={words.menu} closeLabel={words.close} onClose={closeDialog}>
      <ModeList />
      <LevelList />
      <CameraList />
      <div class="actions">
        <Slot name="menu" />
        <Button icon="gear" onClick={() => openDialog("setup")}>
          {words.setup}
        </Button>
        <Button icon="help" onClick={() => openDialog("guide")}>
          {words.rules}
        </Button>
        {session.aided.value && <AnglesButton />}

        <SoundButton />
        <LanguageSelect />
        <HallLink />
      </div>
      {view.terms.mode !== "practice" && (
        <div class="pair aside figures">
          {SIDES.map((side) => (
            <p key={side}>
              <bdi>{nameOf(view, side)}</bdi>: {figuresText(view.sheet.tallies[side])}
            </p>
          ))}
        </div>
      )}
    </Dialog>
  );
}
