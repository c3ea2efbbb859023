import { type Entry, type EntrySet, MOST_NOTE, MOST_TITLE } from "#messages/training";
import { words } from "#words/notebook";
import { TextField } from "../../ui/TextField";
import { nameOf } from "./store";

export function SetSelect(props: {
  sets: EntrySet[];
  all?: boolean;
  value: string;
  onChange(id: string): void;
}) {
  return (
    <select
      class="field"
      aria-label={words.set}
      value={props.value}
      onChange={(event) => props.onChange(event.currentTarget.value)}
    >
      {props.all && <option value="">{words.all}</option>}
      {props.sets.map((set) => (
        <option key={set.id} value={set.id}>
          {words.setOption({ name: nameOf(set), size: set.size })}
        </option>
      ))}
    </select>
  );
}

export type Draft = Pick<Entry, "title" | "note" | "set_id">;

/** A position's title, note and set. */
export function Fields(props: { draft: Draft; sets: EntrySet[]; onChange(change: Partial<Draft>): void }) {
  const { sets, onChange: set } = props;
  const { title, note, set_id } = props.draft;
  return (
    <>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the field is inside */}
      <label class="labelled">
        {words.titleField}
        <TextField most={MOST_TITLE} value={title} onChange={(title) => set({ title })} />
      </label>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the field is inside */}
      <label class="labelled">
        {words.noteField}
        <TextField most={MOST_NOTE} rows={2} value={note} onChange={(note) => set({ note })} />
      </label>
      {sets.length > 1 && <SetSelect sets={sets} value={set_id} onChange={(id) => set({ set_id: id })} />}
    </>
  );
}
