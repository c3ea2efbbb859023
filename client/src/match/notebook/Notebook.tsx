import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type Entry, type EntrySet, MOST_TITLE, type Page, type SetName } from "#messages/training";
import { words as game } from "#words/match";
import { words } from "#words/notebook";
import { words as practice } from "#words/practice";
import { randomId } from "../../net/player";
import { SaveOffer } from "../../player/SaveOffer";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { TextField } from "../../ui/TextField";
import { gameName, isOtherGame, openOnPageOf } from "../practice/other-games";
import { startQuiz } from "../quiz/start";
import { usePage } from "../state/context";
import { DISCIPLINE } from "../state/discipline";
import { usePages } from "../state/fetched";
import { BringBack } from "./BringBack";
import { EntryCard, useStudied } from "./EntryCard";
import { EntryDialog } from "./EntryDialog";
import { SetSelect } from "./Fields";
import { openSetFile, saveSetFile } from "./files";
import { Print } from "./print/Print";
import { Sharing } from "./Sharing";
import {
  change,
  clipped,
  currentSet,
  deleteWithUndo,
  keepingSet,
  NOTEBOOK,
  nameOf,
  practise,
  titleOf,
  useSets,
  version,
} from "./store";

type Over = { name: SetName } | { entry: string } | "sharing" | "print" | null;

export function Notebook() {
  const state = usePage();
  const sets = useSets();
  const search = useSignal("");
  const over = useSignal<Over>(null);
  const set = sets?.length === 1 ? sets[0] : sets?.find(({ id }) => id === currentSet.value);
  const show = (what: Over) => () => {
    over.value = what;
  };
  const open = over.value;
  return (
    <>
      <Dialog
        class="notebook gallery"
        title={words.title}
        closeLabel={game.close}
        onClose={state.closeDialog}
      >
        <div class="actions">
          {sets && sets.length > 0 && (
            <SetSelect
              sets={sets}
              all={sets.length > 1}
              value={set?.id ?? ""}
              onChange={(id) => (currentSet.value = id)}
            />
          )}
          <input
            class="field"
            type="search"
            aria-label={words.search}
            placeholder={words.search}
            value={search.value}
            onInput={(event) => (search.value = event.currentTarget.value)}
          />
          <Button icon="plus" onClick={show({ name: { id: randomId(), name: "" } })}>
            {words.newSet}
          </Button>
          <FileButton onFile={(file) => openSetFile(state, file)}>{words.openFile}</FileButton>
        </div>
        {set && <SetActions set={set} show={show} />}
        <BringBack />
        <SaveOffer />
        {sets && (
          <Entries set={search.value ? undefined : set} search={clipped(search.value)}>
            {(entry) => (
              <IconButton
                icon="pencil"
                label={words.detailsOf({ title: titleOf(entry) })}
                onClick={show({ entry: entry.id })}
              />
            )}
          </Entries>
        )}
      </Dialog>
      {set && open === "sharing" && <Sharing set={set} onClose={show(null)} />}
      {set && open === "print" && <Print set={set} onClose={show(null)} />}
      {open instanceof Object && "name" in open && <Naming set={open.name} onClose={show(null)} />}
      {open instanceof Object && "entry" in open && <EntryDialog id={open.entry} onClose={show(null)} />}
    </>
  );
}

function SetActions({ set, show }: { set: EntrySet; show(what: Over): () => void }) {
  const empty = set.size === 0;
  return (
    <div class="actions">
      <TestButtons set={set} />
      <Button icon="print" disabled={empty} onClick={show("print")}>
        {words.print}
      </Button>
      <Button icon="link" onClick={show("sharing")}>
        {words.share}
      </Button>
      <Button icon="download" disabled={empty} onClick={() => saveSetFile(set)}>
        {words.saveFile}
      </Button>
      <IconButton icon="pencil" label={words.rename} onClick={show({ name: set })} />
      <IconButton
        icon="trash"
        label={words.deleteSet}
        onClick={() => deleteWithUndo(`sets/${set.id}`, nameOf(set), words.deletedSet)}
      />
    </div>
  );
}

/** A test is of one game, so a set has a button for each game in it. */
function TestButtons({ set }: { set: EntrySet }) {
  const state = usePage();
  const games = set.size ? Object.keys(set.games) : [DISCIPLINE.name];
  const plan = { source: "set", set_id: set.id } as const;
  return (
    <>
      {games.map((game) => (
        <Button
          key={game}
          kind={isOtherGame(game) ? "plain" : "primary"}
          icon="bullseye"
          disabled={set.size === 0}
          onClick={() => (isOtherGame(game) ? openOnPageOf(state, game, { plan }) : startQuiz(state, plan))}
        >
          {games.some(isOtherGame) ? words.testOf({ game: gameName(game) }) : practice.testMe}
        </Button>
      ))}
    </>
  );
}

function Entries({
  set,
  search,
  children,
}: {
  set?: EntrySet;
  search: string;
  children(entry: Entry): ComponentChildren;
}) {
  const state = usePage();
  const query = new URLSearchParams({ ...(set && { set_id: set.id }), search, skip: "" });
  const { items, last, showMore } = usePages(
    `${NOTEBOOK}/entries?${query}`,
    (page: Page) => page.entries,
    version.value,
  );
  const entries = useStudied(items ?? []);
  if (items?.length === 0)
    return <p class="nothing">{search ? words.noneFound : set ? words.emptySet : words.empty}</p>;
  return (
    <>
      <div class="cards">
        {entries.map((entry) => (
          <EntryCard key={entry.id} entry={entry} onOpen={() => practise(state, entry)}>
            {children(entry)}
          </EntryCard>
        ))}
      </div>
      {last?.more && <Button onClick={showMore}>{words.more}</Button>}
    </>
  );
}

function Naming({ set, onClose }: { set: SetName; onClose(): void }) {
  const name = useSignal(set.name);
  const save = async (event: Event) => {
    event.preventDefault();
    if (!(await change("sets", { id: set.id, name: name.peek() }))) return;
    currentSet.value = set.id;
    if (!set.name) keepingSet.value = set.id;
    onClose();
  };
  return (
    <Dialog title={set.name ? words.rename : words.newSet} closeLabel={game.close} onClose={onClose}>
      <form class="actions" onSubmit={save}>
        <TextField
          autofocus
          required
          most={MOST_TITLE}
          label={words.setName}
          value={name.value}
          onChange={(text) => (name.value = text)}
        />
        <Button kind="primary" type="submit">
          {words.save}
        </Button>
      </form>
    </Dialog>
  );
}
