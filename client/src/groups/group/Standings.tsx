import { CAROM_GAMES, type Group, type Standings } from "#messages/groups";
import { words } from "#words/groups";
import { formatNumber } from "../../words/format";
import { Gradually, gameName, Sheet, type Slug } from "../parts";
import { go, place } from "../place";
import { Fetched, SaveSheet } from "../server";

const SLUGS = Object.keys(CAROM_GAMES) as [Slug, ...Slug[]];
const { standings: text } = words;

export function StandingsTab({ group }: { group: Group }) {
  const { game, season } = place.value;
  const slug = SLUGS.find((known) => known === game) ?? SLUGS[0];
  const choose = (key: "game" | "season") => (event: { currentTarget: HTMLSelectElement }) =>
    go({ ...place.value, [key]: event.currentTarget.value }, "replace");
  const path = `/api/groups/${group.id}/standings`;
  const query = new URLSearchParams({
    game: CAROM_GAMES[slug],
    utc_offset: `${-60 * new Date().getTimezoneOffset()}`,
    ...(season && { season }),
  });
  const nameOf = (year: number) => (group.season_month === 1 ? `${year}` : `${year}–${year + 1}`);
  return (
    <div class="standings-tab">
      <select class="field" aria-label={text.game} value={slug} onChange={choose("game")}>
        {SLUGS.map((each) => (
          <option key={each} value={each}>
            {gameName(each)}
          </option>
        ))}
      </select>
      <Fetched<Standings> path={`${path}?${query}`}>
        {({ season, seasons, rows }) => (
          <>
            <select class="field" aria-label={text.season} value={season} onChange={choose("season")}>
              {seasons.map((year) => (
                <option key={year} value={year}>
                  {nameOf(year)}
                </option>
              ))}
            </select>
            <SaveSheet
              path={`${path}/xlsx?game=${CAROM_GAMES[slug]}&season=${season}`}
              name={`${group.name} ${gameName(slug)} ${nameOf(season)}`}
            />
            <div class="stack">
              <Gradually items={rows}>{(shown) => <Rows rows={shown} own={group.own_id} />}</Gradually>
              <p class="aside">{text.means}</p>
            </div>
          </>
        )}
      </Fetched>
    </div>
  );
}

function Rows({ rows, own }: { rows: Standings["rows"]; own: string }) {
  return (
    <Sheet label={words.tabs.standings} class="standings">
      <thead>
        <tr>
          {[words.members.member, text.matches, text.wins, text.average, text.highRun].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ member, name, matches, wins, average, high_run }, index) => (
          <tr key={member} aria-current={member === own}>
            <th scope="row">
              <span class="rank">{matches > 0 && formatNumber(index + 1)}</span>
              <bdi>{name}</bdi>
            </th>
            <td>{formatNumber(matches)}</td>
            <td>{formatNumber(wins)}</td>
            <td class="average">{average === null ? "–" : formatNumber(average, "fixed3")}</td>
            <td>{matches ? formatNumber(high_run) : "–"}</td>
          </tr>
        ))}
      </tbody>
    </Sheet>
  );
}
