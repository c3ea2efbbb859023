import { CAROM_GAMES, type Group, type SharedTable } from "#messages/groups";
import type { OwnTables } from "#messages/training";
import { words } from "#words/groups";
import { Button } from "../../ui/Button";
import { gameName } from "../parts";
import { change, Fetched } from "../server";

const { tables: text } = words;

interface Props {
  group: Group;
  shared: SharedTable[];
  own: OwnTables;
}

export function Tables({ group }: { group: Group }) {
  return (
    <Fetched<SharedTable[]> path={`/api/groups/${group.id}/tables`}>
      {(shared) => (
        <Fetched<OwnTables> path="/api/own-tables">
          {(own) => (
            <div class="columns">
              <Shared group={group} shared={shared} own={own} />
              {group.role === "teacher" && <Unshared group={group} shared={shared} own={own} />}
            </div>
          )}
        </Fetched>
      )}
    </Fetched>
  );
}

function Shared({ group, shared, own }: Props) {
  if (shared.length === 0) return <p class="empty">{text.none}</p>;
  return (
    <div class="stack">
      {shared.map((table) => (
        <section key={table.id} class="panel">
          <h2 dir="auto">{table.name || words.untitled}</h2>
          <p class="aside">
            {text.size(table)}. {table.outdated ? text.outdated : text.use}
          </p>
          <div class="actions">
            {Object.entries(CAROM_GAMES).map(([slug, game]) => {
              const used = own.choices[game] === (table.own_table ?? table.id) && !table.outdated;
              const press = () =>
                change(`/api/own-tables/${used ? "chosen" : "shared"}?game=${game}`, {
                  id: used ? null : table.id,
                });
              return (
                <Button key={slug} pressed={used} onClick={press}>
                  {gameName(slug)}
                </Button>
              );
            })}
            {group.role === "teacher" && (
              <Button
                kind="quiet"
                onClick={() => change(`/api/groups/${group.id}/tables/${table.id}/withdraw`)}
              >
                {text.withdraw}
              </Button>
            )}
          </div>
        </section>
      ))}
    </div>
  );
}

function Unshared({ group, shared, own }: Props) {
  const tables = own.tables.filter(({ id }) => shared.every((each) => (each.own_table ?? each.id) !== id));
  return (
    <section class="panel">
      <h2>{text.yours}</h2>
      <p class="aside">{text.how}</p>
      <ul class="rows">
        {tables.map((table) => (
          <li key={table.id}>
            <span class="grow">
              <b dir="auto">{table.name || words.untitled}</b>
              <small>{text.size(table)}</small>
            </span>
            <Button onClick={() => change(`/api/groups/${group.id}/tables`, { id: table.id })}>
              {text.share}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
