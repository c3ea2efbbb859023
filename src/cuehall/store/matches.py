"""Queries over finished matches. Each takes a connection first, as `Log.query` gives it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, and_, case, exists, func, select, update

from cuehall.game.records import ONLINE, REAL, TWO_PLAYERS, Aid, MatchRecord, SideRecord
from cuehall.store.schema import matches, names, real_scores, seats, sides

Query = Select[*tuple[Any, ...]]
Week = Callable[[ColumnElement[Any]], ColumnElement[int]]
"""From a time to the number of its week."""
RECENT_MATCHES = 20

_SIDE_OF_SEAT = case((seats.c.seat.in_(["A1", "A2"]), 0), (seats.c.seat.in_(["B1", "B2"]), 1))
_OWN_SIDE = case((matches.c.mode == TWO_PLAYERS, seats.c.own_side), else_=_SIDE_OF_SEAT)
_UNAIDED = and_(~seats.c.hints, ~seats.c.trajectory, ~matches.c.take_backs)
_NEWEST_FIRST = matches.c.finished_at.desc(), matches.c.table_id, matches.c.number.desc()
_FIGURES = ("target", "score", "innings", "high_run", "shots", "name", "kept", "fouls")


@dataclass(frozen=True, slots=True)
class FinishedMatch:
    table_id: str
    at: float
    record: MatchRecord
    names: tuple[list[str], list[str]]
    """Of each side's players. Offline there are those that Setup gave, and a removed player's is empty."""


@dataclass(frozen=True, slots=True)
class OwnMatch(FinishedMatch):
    side: int | None
    """The player's. Where two shared one device, it is None until the player says which it was."""
    hints: bool
    trajectory: bool
    unaided: bool
    """It had no hint, Trajectory or take-back."""


class Totals(NamedTuple):
    played: int
    won: int
    points: int
    innings: int
    high_run: int

    @property
    def average(self) -> float:
        return self.points / max(1, self.innings)


def all_matches(connection: Connection) -> list[FinishedMatch]:
    """The hall's, oldest first."""
    query = _with_sides().order_by(*_NEWEST_FIRST)
    return [FinishedMatch(*common) for common, _ in _read(connection, query)][::-1]


def matches_of(
    connection: Connection,
    player: str,
    discipline: str | None = None,
    mode: str | None = None,
    most: int | None = None,
    skip: int = 0,
    *,
    own_only: bool = False,
) -> list[OwnMatch]:
    """Newest first. `own_only` leaves out those in which neither side is known to be the player's."""
    query = _with_sides().add_columns(_OWN_SIDE, seats.c.hints, seats.c.trajectory, _UNAIDED)
    query = query.where(_OWN_SIDE.is_not(None)) if own_only else query
    query = _played_by(query, player, discipline, mode).order_by(*_NEWEST_FIRST).limit(most).offset(skip)
    return [OwnMatch(*common, *own) for common, own in _read(connection, query)]


def totals_of(connection: Connection, player: str, discipline: str, mode: str | None = None) -> Totals:
    return _totals(connection, _own_sides(player, discipline, mode))


def recent_form(connection: Connection, player: str, discipline: str, most: int = RECENT_MATCHES) -> Totals:
    """Over the player's latest unaided matches of any mode in which they came to the table."""
    query = _own_sides(player, discipline, None).where(_UNAIDED, sides.c.shots > 0)
    return _totals(connection, query.order_by(*_NEWEST_FIRST).limit(most))


def weekly_totals(
    connection: Connection, player: str, discipline: str, week: Week
) -> list[tuple[int, int, int]]:
    """Each week's number, points and innings, over the player's unaided matches. The oldest first."""
    own = (
        _own_sides(player, discipline, None)
        .where(_UNAIDED)
        .add_columns(week(matches.c.finished_at).label("week"))
    )
    found = own.subquery().c
    query = select(found.week, func.sum(found.score), func.sum(found.innings)).group_by(found.week)
    return [
        (week, points, innings) for week, points, innings in connection.execute(query.order_by(found.week))
    ]


def note_aid(connection: Connection, table_id: str, player: str, aid: Aid) -> None:
    """The player has had that help. It is no event, which would make their next command stale."""
    over = exists().where(matches.c.table_id == table_id)
    connection.execute(update(seats).filter_by(table_id=table_id, player=player).where(~over), {aid: True})
    connection.commit()


def _with_sides() -> Query:
    match = matches.c
    query = select(match.table_id, match.finished_at, match.number, match.discipline, match.mode)
    query = query.add_columns(match.level, match.bank_points, match.ending, match.winner, match.take_backs)
    for number in 0, 1:
        side = sides.alias()
        on = and_(side.c.table_id == match.table_id, side.c.number == match.number, side.c.side == number)
        query = query.add_columns(*side.c[_FIGURES]).join_from(matches, side, on)
    return query


def _played_by(query: Query, player: str, discipline: str | None, mode: str | None) -> Query:
    query = query.join_from(matches, seats, seats.c.table_id == matches.c.table_id)
    query = query.where(seats.c.player == player, seats.c.seat.is_not(None))
    query = query.where(matches.c.discipline == discipline) if discipline else query
    return query.where(matches.c.mode == mode) if mode else query


def _own_sides(player: str, discipline: str, mode: str | None) -> Query:
    query = select(sides, matches.c.winner).join_from(matches, sides)
    return _played_by(query, player, discipline, mode).where(sides.c.side == _OWN_SIDE)


def _totals(connection: Connection, own_sides: Query) -> Totals:
    own = own_sides.subquery().c
    won = func.count().filter(own.winner == own.side)
    query = select(func.count(), won, func.sum(own.score), func.sum(own.innings), func.max(own.high_run))
    return Totals(*(figure or 0 for figure in connection.execute(query).one()))


def _read(connection: Connection, query: Query) -> Iterator[tuple[Any, Any]]:
    """For each row of `_with_sides`: the fields of a FinishedMatch, and the columns that were added."""
    rows = connection.execute(query).all()
    found = query.subquery().c
    online = select(found.table_id).where(found.mode == ONLINE)
    named: defaultdict[str, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for table_id, side, name in connection.execute(
        select(seats.c.table_id, _SIDE_OF_SEAT, func.coalesce(names.c.name, ""))
        .outerjoin_from(seats, names)
        .where(seats.c.seat.is_not(None), seats.c.table_id.in_(online))
        .order_by(seats.c.seat)
    ):
        named[table_id][side].append(name)
    real = real_scores.c.table_id.in_(select(found.table_id).where(found.mode == REAL))
    entrants = connection.execute(select(*real_scores.c["table_id", "side", "name"]).where(real))
    real_names = {(table_id, side): name for table_id, side, name in entrants}
    for row in rows:
        table_id, at, number, discipline, mode, level, bank_points, ending, winner, take_backs = row[:10]
        both = SideRecord(*row[10:18]), SideRecord(*row[18:26])
        record = MatchRecord(number, discipline, mode, level, bank_points, ending, winner, take_backs, both)
        given = tuple([side.name] if side.name else [] for side in both)
        if mode == REAL:
            given = tuple(given[side] or [real_names.get((table_id, side), "")] for side in (0, 1))
        yield (table_id, at, record, named[table_id] if mode == ONLINE else given), row[26:]
