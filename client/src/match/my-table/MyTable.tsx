import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { SharedTable } from "#messages/groups";
import { MOST_FILE_BYTES } from "#messages/practice";
import {
  BALLS,
  LENGTHS,
  MOST_TITLE,
  type OwnTable,
  type Physics,
  SHAPES,
  SIZES,
  TYPED_LENGTHS,
} from "#messages/training";
import { words as game } from "#words/match";
import { words } from "#words/my-table";
import { base64Of } from "../../browser/upload";
import { randomId } from "../../net/player";
import { attemptsOut } from "../../session/attempt";
import { useFetched } from "../../session/fetched";
import { offerUndo } from "../../session/guard";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { NumberField } from "../../ui/NumberField";
import { Segmented } from "../../ui/Segmented";
import { TextField } from "../../ui/TextField";
import { formatList } from "../../words/format";
import { gameName, isOtherGame } from "../practice/other-games";
import { useAutosave } from "../state/autosave";
import { think } from "../state/consult";
import { usePage } from "../state/context";
import { DISCIPLINE } from "../state/discipline";
import { Dials } from "./Dials";
import { OWN_TABLES, ownTablesOf } from "./tables";

const USUAL_SIZE = SIZES[DISCIPLINE.name];

export function MyTable() {
  const state = usePage();
  const { all, ask } = ownTablesOf(state);
  useEffect(() => void ask(""), []);
  const { tables = [], chosen = null } = all.value ?? {};
  const table = tables.find(({ id }) => id === chosen);
  const shared = (useFetched<SharedTable[]>(`${OWN_TABLES}/shared`) ?? []).filter(({ id, own_table }) =>
    tables.every((own) => own.id !== (own_table ?? id)),
  );
  const choose = (id: string) =>
    ask(shared.some((each) => each.id === id) ? "/shared" : "/chosen", { id: id || null });
  const add = () => {
    const name = words.newName({ number: tables.length + 1 });
    void ask("", {
      id: randomId(),
      name,
      ...USUAL_SIZE,
      rolling: 1,
      arrival: null,
      calibration: null,
    });
  };
  return (
    <Dialog
      class={table ? "my-table" : ""}
      title={words.title}
      closeLabel={game.close}
      onClose={state.closeDialog}
    >
      <div class="actions">
        <select
          class="field"
          aria-label={words.table}
          value={chosen ?? ""}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="">{words.halls}</option>
          {tables.map(({ id, name }, index) => (
            <option key={id} value={id}>
              {name || words.newName({ number: index + 1 })}
            </option>
          ))}
          {shared.map(({ id, name, group }) => (
            <option key={id} value={id}>
              {name} ({group})
            </option>
          ))}
        </select>
        <Button
          kind={table ? "plain" : "primary"}
          icon="plus"
          disabled={!all.value || attemptsOut.value > 0}
          onClick={add}
        >
          {words.add}
        </Button>
      </div>
      {table ? <Editor key={table.id} table={table} /> : <p>{words.hallsMeans(USUAL_SIZE)}</p>}
    </Dialog>
  );
}

function Editor({ table }: { table: OwnTable }) {
  const state = usePage();
  const { all, ask } = ownTablesOf(state);
  const choices = all.value?.choices ?? {};
  const otherGames = Object.keys(choices).filter((game) => isOtherGame(game) && choices[game] === table.id);
  const draft = useSignal(table);
  const saved = useAutosave(draft, (changed) => ask("", changed));
  const set = (change: Partial<OwnTable>) => {
    draft.value = { ...draft.peek(), ...change };
  };
  const remove = async () => {
    await saved();
    const gone = draft.peek();
    const restore = async () => {
      for (const game of otherGames) await think(`${OWN_TABLES}?game=${game}`, gone);
      await ask("", gone);
    };
    if (await ask(`/${gone.id}/delete`, {})) offerUndo(words.deleted(gone), restore);
  };
  const calibrate = async (file: File) => {
    const content = await base64Of(file.slice(0, MOST_FILE_BYTES + 1));
    const calibration = await think<Physics>(`${OWN_TABLES}/calibration`, { content });
    if (calibration) set({ calibration });
  };
  return (
    <>
      {otherGames.length > 0 && (
        <p class="aside">{words.alsoChosen({ games: formatList(otherGames.map(gameName)) })}</p>
      )}
      <Measures draft={draft} set={set} />
      {draft.value.calibration ? <p>{words.calibrated}</p> : <Dials table={draft.value} set={set} />}
      <div class="actions">
        {draft.value.calibration && (
          <Button onClick={() => set({ calibration: null })}>{words.useDials}</Button>
        )}
        <Button icon="video" onClick={async () => (await saved()) && state.openDialog("calibrate")}>
          {words.fromVideo}
        </Button>
        <FileButton onFile={calibrate}>{words.openFile}</FileButton>
        <IconButton icon="trash" label={words.delete} onClick={remove} />
      </div>
    </>
  );
}

function Measures({ draft, set }: { draft: Signal<OwnTable>; set(change: Partial<OwnTable>): void }) {
  const { name, length, width, ball } = draft.value;
  return (
    <div class="measures">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the field is inside */}
      <label class="labelled wide">
        {words.name}
        <TextField most={MOST_TITLE} value={name} onChange={(name) => set({ name })} />
      </label>
      <div class="labelled wide">
        {words.size}
        <Segmented<number>
          label={words.size}
          options={LENGTHS.map((value) => ({ value, label: words.metres({ length: value }) }))}
          value={length}
          onChange={(metres) => set({ length: metres, width: metres / 2 })}
        />
      </div>
      <div class="labelled">
        {words.length}
        <NumberField
          label={words.length}
          min={TYPED_LENGTHS[0]}
          max={TYPED_LENGTHS[1]}
          value={length}
          onChange={(metres) => set({ length: metres, width: metres * (width / length) })}
        />
      </div>
      <div class="labelled">
        {words.width}
        <NumberField
          label={words.width}
          min={SHAPES[0] * length}
          max={SHAPES[1] * length}
          value={width}
          onChange={(metres) => set({ width: metres })}
        />
      </div>
      <div class="labelled">
        {words.ball}
        <NumberField
          label={words.ball}
          min={1000 * BALLS[0]}
          max={1000 * BALLS[1]}
          value={1000 * ball}
          onChange={(mm) => set({ ball: mm / 1000 })}
        />
      </div>
    </div>
  );
}
