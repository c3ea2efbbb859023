import { useSignal } from "@preact/signals";
import type { MatchPage, MatchRow } from "#messages/training";
import { words as game } from "#words/match";
import { words } from "#words/progress";
import { Button } from "../../ui/Button";
import { formatDate, formatList, formatNumber } from "../../words/format";
import { AidButton } from "../controls/Aids";
import { ownSides, sayOwnSide } from "../offline/OwnSide";
import { apart, pairedScore } from "../phrases";
import { usePage } from "../state/context";
import { OF_GAME, POCKETS } from "../state/discipline";
import { usePages } from "../state/fetched";
import { SIDE_WORDS } from "../state/names";
import type { Level } from "../state/types";
import { Saving } from "./Saving";

const FIGURES = POCKETS
  ? [game.race.racks, words.racks.keptShort, words.racks.run]
  : [words.score, words.ownAverage, words.highRun];

/** `onChange` is called when a match has come to count, or has ceased to. */
export function Matches({ onChange }: { onChange(): void }) {
  const changes = useSignal(0);
  const changed = () => {
    changes.value++;
    onChange();
  };
  const { items, last, showMore } = usePages(
    `/api/progress/matches?${OF_GAME}&skip=`,
    (page: MatchPage) => page.matches,
    changes.value,
  );
  return (
    <section class="match-list">
      <div class="row">
        <h3>{words.matches}</h3>
        <Saving />
      </div>
      {items?.length === 0 && <p class="aside">{words.noMatches}</p>}
      {items && items.length > 0 && (
        <table class="figures">
          <thead>
            <tr>
              {[words.date, words.against, ...FIGURES].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {items.map((match) => (
              <Row key={match.table ?? match.replay} match={match} onChange={changed} />
            ))}
          </tbody>
        </table>
      )}
      {last?.more && <Button onClick={showMore}>{words.more}</Button>}
    </section>
  );
}

function Row({ match, onChange }: { match: MatchRow; onChange(): void }) {
  const { navigation } = usePage();
  const [own, other] = [pairedScore(match.scores[0]), pairedScore(match.scores[1])];
  const aids = formatList(match.aids.map((aid) => words.aids[aid as keyof typeof words.aids]));
  const where = match.table ? { mode: match.mode, table: match.table } : { replay: match.replay ?? "" };
  const shared = match.mode === "two_players";
  return (
    <>
      <tr class={shared ? "shared" : ""}>
        <td>{formatDate(1000 * match.at)}</td>
        <td>
          <bdi>{opponentOf(match)}</bdi>
        </td>
        {match.side === null ? (
          <>
            <td>{words.scores({ white: own, yellow: other })}</td>
            <td colSpan={2}>
              <small class="aside">{words.noSide}</small>
            </td>
          </>
        ) : (
          <>
            <td>{words[match.result]({ own, other })}</td>
            <td>
              {POCKETS ? words.count(match.kept) : formatNumber(match.average, "fixed3")}
              {aids && <small class="aside">{words.notCounted({ aids })}</small>}
            </td>
            <td>{match.high_run}</td>
          </>
        )}
        <td>
          <AidButton
            label={words.review}
            icon="bulb"
            disabled={match.innings === 0}
            onClick={() => navigation.go({ ...where, review: "1" })}
          />
        </td>
      </tr>
      {shared && (
        <tr>
          <td colSpan={6}>
            <SideChoice match={match} onChange={onChange} />
          </td>
        </tr>
      )}
    </>
  );
}

function SideChoice({ match, onChange }: { match: MatchRow; onChange(): void }) {
  const sides = ownSides(match.names);
  const choose = (index: number) => sayOwnSide(match.table ?? "", sides[index]?.value ?? null).then(onChange);
  return (
    <label class="side-choice aside">
      {game.ownSide}
      <select
        class="field"
        value={sides.findIndex(({ value }) => value === match.side)}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {sides.map(({ label }, index) => (
          <option key={label} value={index}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

function opponentOf({ level, opponents, names, side }: MatchRow): string {
  if (level) return words.ai({ level: game.levels[level as Level] });
  if (side === null && names.some(Boolean))
    return names.map((name, at) => (name ? apart(name) : SIDE_WORDS.sides[at])).join(" – ");
  return formatList(opponents.map((name) => name || words.unnamed)) || game.modes.two_players;
}
