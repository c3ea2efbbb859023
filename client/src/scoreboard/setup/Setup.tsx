import "./setup.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Group, Member } from "#messages/groups";
import type { ListedBoard } from "#messages/scoreboard";
import { words } from "#words/scoreboard";
import { request } from "../../net/request";
import { SaveOffer } from "../../player/SaveOffer";
import { tellRefusal } from "../../session/attempt";
import { useFetched } from "../../session/fetched";
import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import { dateOf } from "../../words/days";
import { formatDate } from "../../words/format";
import { RealRecord } from "../record/RealRecord";
import { go, place } from "../state/address";
import { GAMES, type Game, gameNamed } from "../state/games";
import { matchAt, nameOf } from "../state/match";
import { post, unsent } from "../state/outbox";
import { TopBar } from "../TopBar";
import { change, changeSides, draft, openingOf } from "./draft";
import { Rules } from "./Rules";
import { Sides } from "./Sides";

/** It outlasts Setup, so that the next match can begin while the network is down. */
const groups = signal<(Group & { members: Member[] })[] | null>(null);

async function fetchGroups(): Promise<void> {
  const withMembers = async (group: Group) => ({
    ...group,
    members: await request<Member[]>(`/api/groups/${group.id}/members`),
  });
  groups.value = await Promise.all((await request<Group[]>("/api/groups")).map(withMembers));
}

export function Setup() {
  useEffect(() => {
    const { group } = place.peek();
    if (group) change({ group });
    fetchGroups().catch(tellRefusal);
  }, []);
  const own = groups.value ?? [];
  const isTablet = own.some(({ role }) => role === "tablet");
  const chosen = draft.value.group;
  const group = chosen === "" && !isTablet ? undefined : (own.find(({ id }) => id === chosen) ?? own[0]);
  const members = group?.members ?? [];

  const chooseGame = (game: Game["name"]) => {
    change({ game });
    changeSides(() => ({ target: gameNamed(game).usualTarget }));
  };
  const start = (event: Event) => {
    event.preventDefault();
    const opening = openingOf(group?.id ?? null, members);
    post(opening.id, { opening });
    go({ table: opening.id });
  };
  return (
    <div class="screen">
      <TopBar title={words.title} />
      <div class="setup">
        <form class="glass" aria-label={words.setup} onSubmit={start}>
          <Segmented
            class="games"
            label={words.game}
            options={GAMES.map(({ name, title }) => ({ value: name, label: title }))}
            value={draft.value.game}
            onChange={chooseGame}
          />
          {own.length > 0 && (
            <label class="setting">
              {words.group}
              <select
                class="field"
                value={group?.id ?? ""}
                onChange={(event) => change({ group: event.currentTarget.value })}
              >
                {own.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
                {!isTablet && <option value="">{words.noGroup}</option>}
              </select>
            </label>
          )}
          <Sides group={group} members={members} />
          <Rules />
          <Button kind="primary" type="submit" class="start">
            {words.startMatch}
          </Button>
        </form>
        <div class="lists">
          {groups.value && !isTablet && <SaveOffer />}
          <Latest />
          {groups.value && !isTablet && (
            <div class="glass">
              <RealRecord />
            </div>
          )}
        </div>
      </div>
    </div>
  );
}

/** Those with presses still to be sent come first, as this browser knows them. */
function Latest() {
  const tables = [...new Set(unsent.value.map(({ table }) => table))];
  const stored = useFetched<ListedBoard[]>("/api/scoreboards", tables.length) ?? [];
  const local = tables.flatMap((table): ListedBoard[] => {
    const match = matchAt(table);
    if (!match) return [];
    const { terms, people, tally } = match;
    const [white, yellow] = tally.sheet.tallies;
    return [{ ...terms, table, people, scores: [white.score, yellow.score], over: tally.ending !== null }];
  });
  const listed = [...local, ...stored.filter(({ table }) => !local.some((own) => own.table === table))];
  if (listed.length === 0) return null;
  return (
    <section class="glass latest">
      <h2>{words.latest}</h2>
      {listed.map(({ table, game, day, people, scores, over }) => (
        <Button key={table} onClick={() => go({ table })}>
          <span class="figures">
            <bdi>{nameOf(people, 0)}</bdi>
            <b>
              {scores[0]} : {scores[1]}
            </b>
            <bdi>{nameOf(people, 1)}</bdi>
          </span>
          <small>
            {gameNamed(game).title} · {over ? formatDate(dateOf(day)) : <em>{words.unfinished}</em>}
          </small>
        </Button>
      ))}
    </section>
  );
}
