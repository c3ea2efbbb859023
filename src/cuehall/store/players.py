"""Who has played, all that is stored of one player, and removing them. Each takes a connection first."""

import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    Table,
    delete,
    exists,
    func,
    insert,
    or_,
    select,
    tuple_,
    update,
)
from sqlalchemy.exc import IntegrityError

from cuehall.rooms.events import Closed
from cuehall.rooms.rules import Rooms
from cuehall.store.groups.leaving import group_rows_of, leave_groups
from cuehall.store.privacy.erasure import note_erasure
from cuehall.store.pruning import delete_table
from cuehall.store.real.writing import scoreboards_left_to_nobody
from cuehall.store.records import enrol
from cuehall.store.schema import (
    averages,
    club_groups,
    entries,
    events,
    group_members,
    lightning_racks,
    matches,
    metadata,
    names,
    one_time_codes,
    own_tables,
    players,
    real_scores,
    rooms,
    rush_racks,
    seats,
    tries,
)

UNNAMED = "unnamed-"
"""Begins the id that takes a removed player's place in a room. No token leads to it."""
TRIES = 5
ROWS_TO_A_COMMIT = 200
TURN_SECONDS = 0.025


@dataclass(frozen=True, slots=True)
class KnownPlayer:
    id: str
    names: list[str]
    """All that they have gone by in rooms and groups."""
    groups: list[str]
    matches: int
    """Simulated and real."""
    last_played: float


def known_players(connection: Connection, only: str | None = None) -> list[KnownPlayer]:
    """The latest first."""
    wanted = ~players.c.id.startswith(UNNAMED) if only is None else players.c.id == only
    named = defaultdict(list)
    query = select(names.c.player, names.c.name).join_from(names, players).where(wanted).order_by(names.c.id)
    for player, name in connection.execute(query):
        named[player].append(name)
    groups: dict[str, list[str]] = defaultdict(list)
    member = group_members.c
    joined = select(member.player, member.name, club_groups.c.name).join(club_groups).join(players)
    for player, name, group in connection.execute(joined.where(wanted).order_by(member.joined_at)):
        groups[player].append(group)
        if name not in named[player]:
            named[player].append(name)
    seated = (matches.c.table_id == seats.c.table_id) & seats.c.seat.is_not(None)
    last = (
        func.coalesce(func.max(matches.c.finished_at), 0),
        func.max(seats.c.changed_at),
        players.c.joined_at,
    )
    rows = connection.execute(
        select(players.c.id, func.count(matches.c.number), *last)
        .select_from(players.outerjoin(seats).outerjoin(matches, seated))
        .where(wanted)
        .group_by(players.c.id)
    )
    counts, times = Counter[str](), defaultdict[str, float](float)
    for player, count, *at in [*rows, *_real_matches(connection, wanted)]:
        counts[player] += count
        times[player] = max(times[player], *(each or 0 for each in at))
    found = [KnownPlayer(one, named[one], groups[one], counts[one], times[one]) for one in counts]
    return sorted(found, key=lambda one: (-one.last_played, one.id))


def _real_matches(connection: Connection, wanted: ColumnElement[bool]) -> Iterable[Row[str, int, float]]:
    """For each player, how many are in their record, and when the last was added."""
    own = real_scores.c
    query = select(own.player, func.count(), func.max(own.added_at)).join(players).where(wanted)
    return connection.execute(query.where(own.status == "counted").group_by(own.player))


def is_known(connection: Connection, player: str) -> bool:
    return bool(connection.scalar(select(exists().where(players.c.id == player))))


def introduce(connection: Connection, player: str, now: float) -> None:
    """Makes a player known who has stored nothing yet."""
    enrol(connection, player, now)
    connection.commit()


def has_history(connection: Connection, player: str) -> bool:
    """Whether anything would be lost with the player's key."""
    return any(
        connection.scalar(select(exists().where(own)))
        for table, own in owned_by(player)
        if table not in (players, one_time_codes, averages)
    )


def has_something_to_lose(connection: Connection, player: str) -> bool:
    """Whether the history is worth an offer to save it. Merely opening a game is not."""
    own = [
        exists().where(seats.c.player == player, seats.c.table_id == matches.c.table_id),
        exists().where(rush_racks.c.player == player, rush_racks.c.cleared),
        exists().where(lightning_racks.c.player == player, lightning_racks.c.won_at.is_not(None)),
        *(exists().where(table.c.player == player) for table in (entries, tries, real_scores, own_tables)),
        exists().where(group_members.c.player == player, group_members.c.role != "tablet"),
    ]
    return bool(connection.scalar(select(or_(*own))))


def count_positions(connection: Connection, player: str) -> int:
    """In the player's notebook."""
    query = select(func.count()).select_from(entries).filter_by(player=player, deleted_at=None)
    return connection.execute(query).scalar_one()


def rows_of(connection: Connection, player: str) -> dict[str, list[dict[str, Any]]]:
    """By the name of the database's table."""
    return {
        table.name: [dict(row) for row in connection.execute(select(table).where(own)).mappings()]
        for table, own in owned_by(player)
    } | group_rows_of(connection, player)


def forget(connection: Connection, player: str, now: float) -> None:
    """Deletes all that is the player's own. Rooms keep their matches, with an unnamed player in that seat.

    It works in short transactions, so that play goes on meanwhile. If it is cut short, the player
    is still listed, and a second call finishes the work. `privacy.erasure` then clears what the database
    itself keeps of the deleted rows.
    """
    for tries_left in reversed(range(TRIES)):
        try:
            _forget(connection, player, now)
            break
        except IntegrityError:
            # Somebody has just played at one of the tables.
            connection.rollback()
            if not tries_left:
                raise


def _forget(connection: Connection, player: str, now: float) -> None:
    turn_began = time.monotonic()

    def commit() -> None:
        """SQLite has no queue for its write lock, so other writers get it only if it is left free a while."""
        nonlocal turn_began
        connection.commit()
        if time.monotonic() - turn_began > TURN_SECONDS:
            time.sleep(TURN_SECONDS)
            turn_began = time.monotonic()

    leave_groups(connection, player)
    # These go first, since some of them point to the tables.
    for table, own in reversed(list(owned_by(player))):
        if table not in (players, seats, names):
            some = select(*table.primary_key).where(own).limit(ROWS_TO_A_COMMIT).correlate(None)
            while connection.execute(delete(table).where(tuple_(*table.primary_key).in_(some))).rowcount:
                commit()
    commit()
    for seat in connection.execute(select(seats).filter_by(player=player)).all():
        others = exists().where(seats.c.table_id == seat.table_id, seats.c.player != player)
        if seat.game.endswith(Rooms.suffix) and connection.scalar(
            select(others.where(seats.c.name_id.is_not(None)))
        ):
            leave_unnamed(connection, seat.table_id, player, seat.seat, now)
        else:
            for pointing in (rooms, matches):
                connection.execute(delete(pointing).filter_by(table_id=seat.table_id))
            delete_table(connection, seat.table_id)
        commit()
    for table_id in scoreboards_left_to_nobody(connection, player):
        connection.execute(delete(matches).filter_by(table_id=table_id))
        delete_table(connection, table_id)
        commit()
    if connection.execute(delete(players).filter_by(id=player)).rowcount:
        note_erasure(connection)
    connection.commit()


def leave_unnamed(connection: Connection, table_id: str, player: str, seat: Any, now: float) -> None:
    """Closes the room, and gives the player's seat in it to nobody."""
    unnamed, here = UNNAMED + secrets.token_hex(12), events.c.table_id == table_id
    enrol(connection, unnamed, now)
    if seat:
        # An event, so that servers which hold the room in memory drop the name too.
        head = connection.scalar(select(func.max(events.c.number)).where(here))
        body = Closed(at=now, unnamed=(seat, unnamed)).model_dump_json()
        connection.execute(
            insert(events), {"table_id": table_id, "number": head + 1, "at": now, "body": body}
        )
        connection.execute(delete(rooms).filter_by(table_id=table_id))
    connection.execute(
        update(seats).filter_by(table_id=table_id, player=player).values(player=unnamed, name_id=None)
    )
    connection.execute(
        update(events)
        .where(here, events.c.body.contains(player))
        .values(body=func.replace(events.c.body, player, unnamed))
    )


def owned_by(player: str) -> Iterator[tuple[Table, ColumnElement[bool]]]:
    """Each table that holds rows of a player, with the condition that picks them. One may come twice."""
    return _owned(players, players.c.id == player)


def _owned(parent: Table, own: ColumnElement[bool]) -> Iterator[tuple[Table, ColumnElement[bool]]]:
    """That table and each whose rows are deleted with its rows, with the condition that picks them."""
    yield parent, own
    for table in metadata.sorted_tables:
        for key in table.foreign_key_constraints:
            if key.referred_table is parent and key.ondelete == "CASCADE":
                owners = select(*(part.column for part in key.elements)).where(own)
                yield from _owned(table, tuple_(*key.columns).in_(owners))
