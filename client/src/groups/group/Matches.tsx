import type { Group, GroupMatch, GroupMatches } from "#messages/groups";
import { words } from "#words/groups";
import { Icon } from "../../ui/Icon";
import { dateOf } from "../../words/days";
import { formatDate, formatNumber } from "../../words/format";
import { gameName } from "../parts";
import { Paged } from "../server";

export function Matches({ group }: { group: Group }) {
  return (
    <Paged<GroupMatches, GroupMatch>
      path={`/api/groups/${group.id}/matches`}
      itemsOf={(page) => page.matches}
    >
      {(matches) =>
        matches.length === 0 ? (
          <p class="empty">{words.matches.none}</p>
        ) : (
          <ul class="cards">
            {matches.map((match) => (
              <Match key={match.table} match={match} />
            ))}
          </ul>
        )
      }
    </Paged>
  );
}

function Match({ match: { table, day, game, sides } }: { match: GroupMatch }) {
  return (
    <li class="panel match figures">
      <a class="aside whole" href={`/scoreboard?watch=${table}`}>
        {formatDate(dateOf(day))} · {gameName(game)}
      </a>
      {sides.map(({ name, won, score, target, innings, high_run }, side) => (
        <div key={side} class={won ? "won" : ""}>
          <span class="grow">
            <b>
              <bdi>{name ?? words.matches.unnamed}</bdi> {won && <Icon name="trophy" />}
              {won && <span class="visually-hidden">{words.matches.won}</span>}
            </b>
            <small>{words.matches.figures({ innings, high_run })}</small>
          </span>
          <span>
            <strong>{formatNumber(score)}</strong> / {formatNumber(target)}
          </span>
        </div>
      ))}
    </li>
  );
}
