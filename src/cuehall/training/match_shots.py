"""A player's shots in their latest matches, kept as tries when they are first wanted.

A match does not keep them as it goes, since naming a shot's family would slow every shot of every table.
"""

from sqlalchemy import Connection, select, update

from cuehall.ai.solve import family_played
from cuehall.disciplines.position import Side
from cuehall.game.records import MATCH, TWO_PLAYERS, TryRecord, replay_key
from cuehall.match.state import Match, Turn
from cuehall.shots.equipment import on_usual_table
from cuehall.store.matches import OwnMatch, matches_of
from cuehall.store.records import forget_tries, keep_try
from cuehall.store.schema import matches, seats, tries
from cuehall.training.reasons import TrainingReason

LATEST_MATCHES = 10
MOST_SHOTS = 300
"""Of one match."""


def unread_matches(connection: Connection, player: str, game: str) -> list[OwnMatch]:
    latest = _latest(connection, player, game)
    first_shots = {
        f"{_key(own)}:1": own for own in latest if own.side is not None and own.record.sides[own.side].shots
    }
    read = set(
        connection.scalars(select(tries.c.id).filter_by(player=player).where(tries.c.id.in_(first_shots)))
    )
    return [own for shot, own in first_shots.items() if shot not in read]


def tries_in(match: Match, own: OwnMatch, player: str) -> list[TryRecord]:
    turns = [turn for turn in match.turns() if turn.player == player and turn.before.sheet.side == own.side]
    return [
        TryRecord(
            player,
            own.record.discipline,
            number,
            "match" if own.unaided else "aided_match",
            f"{MATCH}{_key(own)}:{number}",
            family_played(turn.before.shot(turn.stroke)),
            turn.outcome.points > 0,
            on_usual_table(turn.before.position, turn.before.size).model_dump_json(),
            miss_in(turn),
        )
        for number, turn in enumerate(reversed(turns[:MOST_SHOTS]), 1)
    ]


def miss_in(turn: Turn) -> str | None:
    """The shot as JSON, unless it scored."""
    return None if turn.outcome.points > 0 else turn.before.shot(turn.stroke).model_dump_json()


def keep_tries(connection: Connection, player: str, own: OwnMatch, records: list[TryRecord]) -> None:
    # While the shots were being read, the match may have been reopened or given another side.
    if own in _latest(connection, player, own.record.discipline):
        for record in records:
            keep_try(connection, _key(own), own.at, record)
        connection.commit()


def own_side(connection: Connection, player: str, table_id: str) -> Side | None:
    """Of a finished 2 Players match: the side that the player has said was theirs."""
    query = select(seats.c.own_side).join_from(seats, matches, seats.c.table_id == matches.c.table_id)
    row = connection.execute(
        query.where(seats.c.table_id == table_id, seats.c.player == player, matches.c.mode == TWO_PLAYERS)
    ).first()
    if row is None:
        raise TrainingReason.NO_MATCH_OF_TWO.error()
    side: Side | None = row.own_side
    return side


def say_own_side(connection: Connection, player: str, table_id: str, side: Side | None) -> None:
    if side != own_side(connection, player, table_id):
        connection.execute(update(seats).filter_by(table_id=table_id, player=player), {"own_side": side})
        forget_tries(connection, table_id, 1)
        connection.commit()


def _latest(connection: Connection, player: str, game: str) -> list[OwnMatch]:
    return matches_of(connection, player, game, most=LATEST_MATCHES, own_only=True)


def _key(own: OwnMatch) -> str:
    return replay_key(own.table_id, own.record.number)
