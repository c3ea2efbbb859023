import type { ComponentChildren } from "preact";
import { words } from "#words/match";
import { Button, IconButton } from "../../ui/Button";
import { LanguageSelect } from "../../ui/LanguageSelect";
import { usePage } from "../state/context";
import { HallLink, ModeList, SoundButton } from "./Choices";

export function TopBar({
  afterModes,
  children,
}: Partial<Record<"afterModes" | "children", ComponentChildren>>) {
  const { openDialog } = usePage();
  return (
    <header class="top-bar">
      <div class="bar glass">
        <HallLink />
        <ModeList />
        {afterModes}
      </div>
      <div class="bar glass secondary">
        {children}
        <Button kind="quiet" icon="gear" onClick={() => openDialog("setup")}>
          {words.setup}
        </Button>
        <SoundButton />
        <LanguageSelect />
        <IconButton kind="quiet" icon="help" label={words.guide} onClick={() => openDialog("guide")} />
      </div>
    </header>
  );
}
