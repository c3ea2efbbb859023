"""The match, rack or practice that a player left, which the hall's page offers to continue."""

from sqlalchemy import Connection, select

from cuehall.disciplines.registry import DISCIPLINES
from cuehall.match.rules import Matches
from cuehall.rooms.room import Room
from cuehall.rooms.rules import Rooms
from cuehall.server.games import match_at
from cuehall.server.hall import Hall
from cuehall.server.logs.writer import run_in_database
from cuehall.server.protocol.player import Unfinished
from cuehall.store.schema import events, seats

LOGS_READ = 5
"""Each one is loaded whole, so older ones are not looked at."""
_GAMES = [rules.name_for(discipline) for discipline in DISCIPLINES.values() for rules in (Matches, Rooms)]


async def find_unfinished(hall: Hall, player: str) -> Unfinished | None:
    seen = set()
    for table_id in await run_in_database(hall.log.query, _last_played, player):
        game_log = await hall.game_log(table_id)
        await game_log.catch_up()
        match, state = match_at(game_log), game_log.state
        game, mode = match.discipline.slug, match.terms.mode
        if isinstance(state, Room):
            if state.status == "playing":
                return Unfinished(game=game, mode="online", address={"room": state.code}, scores=match.scores)
        # A newer match in the same game and mode has taken the place of an older one.
        elif (game, mode) not in seen:
            seen.add((game, mode))
            if match.begun and not match.over:
                scores = None if match.practice else match.scores
                return Unfinished(
                    game=game, mode=mode, address={"mode": mode, "table": table_id}, scores=scores
                )
    return None


def _last_played(connection: Connection, player: str) -> list[str]:
    last_event = (
        select(events.c.at)
        .where(events.c.table_id == seats.c.table_id)
        .order_by(events.c.number.desc())
        .limit(1)
        .scalar_subquery()
    )
    seated = select(seats.c.table_id).where(
        seats.c.player == player, seats.c.game.in_(_GAMES), seats.c.seat.is_not(None)
    )
    return list(connection.scalars(seated.order_by(last_event.desc()).limit(LOGS_READ)))
