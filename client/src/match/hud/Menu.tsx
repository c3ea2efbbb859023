import type { ComponentChildren } from "preact";
import { words } from "#words/match";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { LanguageSelect } from "../../ui/LanguageSelect";
import { usePage } from "../state/context";
import { HallLink, LevelList, ModeList, SoundButton } from "./Choices";
import { Slot } from "./Slot";

/** A phone's way to all that the desktop has in its top bar. */
export function Menu({
  lists,
  buttons,
  children,
}: Partial<Record<"lists" | "buttons" | "children", ComponentChildren>>) {
  const { openDialog, closeDialog } = usePage();
  return (
    <Dialog class="menu" title={words.menu} closeLabel={words.close} onClose={closeDialog}>
      <ModeList />
      <LevelList />
      {lists}
      <div class="actions">
        <Slot name="menu" />
        <Button icon="gear" onClick={() => openDialog("setup")}>
          {words.setup}
        </Button>
        <Button icon="help" onClick={() => openDialog("guide")}>
          {words.rules}
        </Button>
        {buttons}
        <SoundButton />
        <LanguageSelect />
        <HallLink />
      </div>
      {children}
    </Dialog>
  );
}
