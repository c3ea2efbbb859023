/** A set's link: as its owner makes and withdraws it, and as a pupil opens it. */

import { useMemo } from "preact/hooks";
import type { EntrySet, SharedSet as Shared } from "#messages/training";
import { words as game } from "#words/match";
import { words } from "#words/notebook";
import { randomId } from "../../net/player";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { AidButton } from "../controls/Aids";
import { LocalLinkNote, useLinkBase } from "../links";
import { openInPractice } from "../practice/open";
import { usePage } from "../state/context";
import { usePages } from "../state/fetched";
import { EntryCard } from "./EntryCard";
import { change, currentSet, NEW_SET_SECONDS, NOTEBOOK, nameOf } from "./store";

export function Sharing({ set, onClose }: { set: EntrySet; onClose(): void }) {
  const { sharing } = words;
  const base = useLinkBase();
  const link = set.share_key && base && `${base.page}?mode=practice&set=${set.share_key}`;
  const share = (shared: boolean) => () => change(`sets/${set.id}/share`, { shared });
  return (
    <Dialog title={sharing.title({ name: nameOf(set) })} closeLabel={game.close} onClose={onClose}>
      <p>{sharing.means}</p>
      {link ? (
        <>
          <input class="field" readOnly aria-label={sharing.link} value={link} />
          <LocalLinkNote base={base} />
          <div class="actions">
            <CopyButton text={link}>{sharing.copy}</CopyButton>
            <Button onClick={share(false)}>{sharing.withdraw}</Button>
          </div>
        </>
      ) : (
        <Button kind="primary" icon="link" disabled={!base} onClick={share(true)}>
          {sharing.make}
        </Button>
      )}
    </Dialog>
  );
}

/** The way back to the list from a position that a pupil is trying. */
export function SharedSetButton() {
  const { navigation, openDialog } = usePage();
  const { set } = navigation.address.value;
  return set ? (
    <AidButton icon="notebook" label={words.shared.back} onClick={() => openDialog("shared-set", set)} />
  ) : null;
}

export function SharedSet() {
  const state = usePage();
  const path = `shared/${encodeURIComponent(state.dialog.value?.topic ?? "")}`;
  const { items, last, showMore } = usePages(`${NOTEBOOK}/${path}?skip=`, (page: Shared) => page.entries);
  const id = useMemo(randomId, []);
  const close = () => {
    state.navigation.amend({ set: undefined }, "replace");
    state.closeDialog();
  };
  const copy = async () => {
    if (!(await change(`${path}/copy`, { id }, NEW_SET_SECONDS))) return;
    currentSet.value = id;
    close();
    state.openDialog("notebook");
  };
  if (!items || !last) return null;
  return (
    <Dialog class="notebook gallery" title={nameOf(last)} closeLabel={game.close} onClose={close}>
      <div class="row">
        <p>{words.shared.size(last)}</p>
        <Button kind="primary" icon="notebook" onClick={copy}>
          {words.shared.copy}
        </Button>
      </div>
      <div class="cards">
        {items.map((entry) => (
          <EntryCard
            key={entry.id}
            entry={entry}
            onOpen={() => openInPractice(state, entry.shot, entry.title)}
          />
        ))}
      </div>
      {last.more && <Button onClick={showMore}>{words.more}</Button>}
    </Dialog>
  );
}
