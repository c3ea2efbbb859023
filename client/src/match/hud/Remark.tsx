import "./remark.css";
import { useSignal } from "@preact/signals";
import { type ComponentChildren, Fragment, type FunctionComponent } from "preact";
import { words } from "#words/match";
import type { Announcement } from "../../session/announcer";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { formatList } from "../../words/format";
import { AidButton } from "../controls/Aids";
import { ballName } from "../phrases";
import { usePage, useSession } from "../state/context";
import { POCKETS } from "../state/discipline";
import { toggle } from "../state/settings";
import type { View } from "../state/types";
import { Slot } from "./Slot";

const SIGNS = { good: "check", miss: "close", foul: "warning", plain: null } as const;

interface Props {
  children?: ComponentChildren;
  /** Goes round the buttons, for a layout that keeps them together. */
  Group?: FunctionComponent<{ children: ComponentChildren }>;
}

/** What has just happened, with whatever the player can do about it. */
export function Remark({ children, Group = Fragment }: Props) {
  const { session, openDialog } = usePage();
  const playedOn = useSignal<View | null>(null);
  const view = session.view.value;
  const rolling = session.phase.value === "rolling";
  const frozen = session.myTurn.value && view.choices.includes("respot") && playedOn.value !== view;
  // In pool a touching ball may be played into, so nothing is said of it.
  const touching =
    !POCKETS && view.frozen.length > 0 && words.frozen({ balls: formatList(view.frozen.map(ballName)) });
  const mustPlayAway = session.myTurn.value && touching && !view.choices.includes("respot");
  const calls = [
    view.sheet.equalising && words.equalising,
    session.presentation.call?.(view),
    mustPlayAway && `${touching} ${words.playAway}`,
  ].filter(Boolean);
  const remarks = session.remarks.shown.value;
  return (
    <div class="remark">
      <p role="status">
        {remarks.map((remark) => (
          <Said key={remark} {...remark} />
        ))}
        {calls.length > 0 && !rolling && !view.ending && <span class="call">{calls.join(" ")} </span>}
        <span class="prompt">{frozen ? touching : !rolling && <Slot name="prompt" />}</span>
      </p>
      <Group>
        {frozen && (
          <Button onClick={() => session.send({ type: "respot" })}>
            {session.presentation.words.respot ?? words.respot}
          </Button>
        )}
        {frozen && <Button onClick={() => (playedOn.value = view)}>{words.playOn}</Button>}
        {rolling && <Hurry />}
        <Changes />
        {children}
        <Slot name="offers" />
        {!POCKETS && <Slot name="again" />}
        {view.ending && (
          <Button icon="trophy" onClick={() => openDialog("result")}>
            {words.result}
          </Button>
        )}
      </Group>
    </div>
  );
}

function Said({ text, tone = "plain", whose }: Announcement) {
  const sign = SIGNS[tone];
  return (
    <b class={tone}>
      {sign && <Icon name={sign} />}
      {whose && <bdi>{whose}</bdi>} {text}{" "}
    </b>
  );
}

function Hurry() {
  const { animator, mode, table } = useSession();
  // In a live room the others are watching the same shot. A replay has nobody to keep pace with.
  if (mode.value === "online" && table.value.you) return null;
  return (
    <>
      <AidButton
        icon="fast-forward"
        label={words.faster}
        pressed={animator.fast.value}
        onClick={() => toggle(animator.fast)}
      />
      <AidButton icon="skip" label={words.skip} onClick={() => animator.skip()} />
    </>
  );
}

/** What may be changed about the position before the stroke. */
function Changes() {
  const session = useSession();
  const { undoable, choices } = session.view.value;
  if (!session.myTurn.value) return null;
  return (
    <>
      {undoable && (
        <AidButton
          icon={undoable === "take_back" ? "redo" : "undo"}
          label={undoable === "take_back" ? words.redo : words.undoPlacing}
          onClick={() => session.send({ type: "undo" })}
        />
      )}
      {choices.includes("switch_break_spot") && (
        <AidButton
          icon="swap"
          label={words.switchSpot}
          onClick={() => session.send({ type: "switch_break_spot" })}
        />
      )}
    </>
  );
}
