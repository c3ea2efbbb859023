import "./menu.css";
import type { ComponentChildren } from "preact";
import { words } from "#words/match";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { LanguageSelect } from "../../ui/LanguageSelect";
import { usePage } from "../state/context";
import { FullscreenButton, HallLink, LevelList, ModeList, SoundButton } from "./Choices";
import { Slot } from "./Slot";

/** A phone's way to all that the desktop has in its top bar. */
export function Menu({
  lists,
  training,
  buttons,
  children,
}: Partial<Record<"lists" | "training" | "buttons" | "children", ComponentChildren>>) {
  const { openDialog, closeDialog } = usePage();
  const tools = (
    <>
      <HallLink />
      <FullscreenButton />
      <SoundButton />
      <LanguageSelect />
    </>
  );
  return (
    <Dialog class="menu" title={words.menu} tools={tools} closeLabel={words.close} onClose={closeDialog}>
      <div class="lists">
        <ModeList />
        <LevelList />
        {lists}
      </div>
      {training}
      <div class="actions">
        <Slot name="menu" />
        <Button icon="gear" onClick={() => openDialog("setup")}>
          {words.setup}
        </Button>
        <Button icon="help" onClick={() => openDialog("guide")}>
          {words.rules}
        </Button>
        {buttons}
      </div>
      {children}
    </Dialog>
  );
}
