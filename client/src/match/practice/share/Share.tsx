import "./share.css";
import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Shared, ToShare } from "#messages/practice";
import { words as game } from "#words/match";
import { words } from "#words/share";
import { copyText } from "../../../browser/clipboard";
import { saveText } from "../../../browser/download";
import { isRefusal, request } from "../../../net/request";
import { inWords } from "../../../session/attempt";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { FileButton } from "../../../ui/FileButton";
import { Segmented } from "../../../ui/Segmented";
import { LocalLinkNote, useLinkBase } from "../../links";
import { usePage } from "../../state/context";
import type { Session } from "../../state/session";
import { linkTo, openFile } from "./links";

export type Which = keyof typeof words.shots;

export function Share() {
  const state = usePage();
  const { session, dialog, closeDialog } = state;
  const which = useSignal<Which>(dialog.peek()?.topic === "last" ? "last" : "now");
  const shared = useSignal<Shared | null>(null);
  const said = useSignal({ text: "", bad: false });
  const field = useRef<HTMLInputElement>(null);
  const complain = (error: unknown) => {
    said.value = { text: isRefusal(error) ? inWords(error) : words.unreadable, bad: true };
  };

  useSignalEffect(() => {
    let wanted = true;
    shared.value = null;
    share(session, which.value).then((answer) => {
      if (wanted) shared.value = answer;
    }, complain);
    return () => {
      wanted = false;
    };
  });

  const base = useLinkBase();
  const address = shared.value && base ? linkTo(base.page, shared.value.link) : "";
  const copy = async () => {
    const copied = await copyText(address);
    if (!copied) field.current?.select();
    said.value = { text: copied ? words.copied : words.notCopied, bad: !copied };
  };
  return (
    <Dialog class="share" title={words.shareTitle} closeLabel={game.close} onClose={closeDialog}>
      <WhichShot which={which} />
      <div class="row">
        <input
          ref={field}
          class="field"
          readOnly
          aria-label={words.link}
          value={address}
          onFocus={() => field.current?.select()}
        />
        <Button kind="primary" icon="copy" disabled={!address} onClick={copy}>
          {words.copyLink}
        </Button>
      </div>
      <LocalLinkNote base={base} />
      <div class="actions">
        <Button
          icon="download"
          disabled={!address}
          onClick={() => shared.value && saveText(shared.value.file, words.fileName)}
        >
          {words.save}
        </Button>
        <FileButton onFile={(file) => openFile(state, file).catch(complain)}>{words.open}</FileButton>
      </div>
      <p role="status" class={said.value.bad ? "warning" : ""}>
        {said.value.text || words.linkMeans}
      </p>
    </Dialog>
  );
}

export function WhichShot({ which }: { which: Signal<Which> }) {
  if (!usePage().session.lastShot.value) return null;
  return (
    <Segmented<Which>
      label={words.which}
      options={(["now", "last"] as const).map((value) => ({ value, label: words.shots[value] }))}
      value={which.value}
      onChange={(chosen) => (which.value = chosen)}
    />
  );
}

export async function shotAt(session: Session, which: Which): Promise<ToShare> {
  const last = which === "last" ? session.lastShot.peek() : null;
  if (!last) await session.aiming.settle();
  if (last) return { position: last.from, stroke: last.stroke };
  const [{ position }, { place }] = [session.view.peek(), session.declared.peek()];
  const balls = { ...position.balls, ...(place && { [position.cue_ball]: place }) };
  return { position: { ...position, balls }, stroke: session.aiming.stroke.peek() };
}

async function share(session: Session, which: Which): Promise<Shared> {
  return request(`/api/tables/${session.table.peek().id}/share`, await shotAt(session, which));
}
