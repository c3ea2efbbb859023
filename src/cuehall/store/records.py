"""Writing the games' records as rows, inside the transaction that appends their events.

The events' key has by then shut out every other writer at that table, so rows of a table need no lock.
"""

from dataclasses import asdict, dataclass
from importlib import import_module
from typing import Any, assert_never

from sqlalchemy import (
    Connection,
    FromClause,
    Select,
    Table,
    bindparam,
    case,
    delete,
    func,
    insert,
    select,
    update,
)

from cuehall.game import records
from cuehall.store.groups.attempts import keep_attempt
from cuehall.store.real.writing import keep_real_result, keep_scoreboard, withdraw_real_result
from cuehall.store.schema import (
    drill_counts,
    matches,
    metadata,
    misses,
    mistakes,
    names,
    players,
    seats,
    sides,
    tries,
)

TIMES_TO_MAKE = 2
"""A missed position is asked again until it has been made so often."""
DAYS_TO_WAIT = (1, 3, 7)
"""Before Today's practice asks it: after the miss, and after each time in a row that it is made."""


def _tries_of_miss(own: FromClause) -> Select[Any]:
    same = own.c.player == misses.c.player, own.c.subject == misses.c.subject
    return select().select_from(own).where(*same).correlate(misses)


_missed = tries.alias("missed")
_LAST_MISSED = _tries_of_miss(_missed).add_columns(func.max(_missed.c.at)).where(~_missed.c.scored)
MADE_IN_A_ROW = (
    _tries_of_miss(tries).add_columns(func.count()).where(tries.c.at > _LAST_MISSED.scalar_subquery())
).scalar_subquery()
"""Of a row of `misses`: how often it has been made since it was last missed."""

_RENEW_SEAT = update(seats).where(seats.c.table_id == bindparam("table"), seats.c.player == bindparam("who"))
_NAME_ID = select(names.c.id).where(names.c.player == bindparam("player"), names.c.name == bindparam("name"))


@dataclass(frozen=True, slots=True)
class Origin:
    """Where and when records came about."""

    table_id: str
    game: str
    at: float
    last_event: int


def keep_record(connection: Connection, origin: Origin, record: records.Record) -> None:
    match record:
        case records.SeatRecord():
            _keep_seat(connection, origin, record)
        case records.MatchRecord():
            _keep_match(connection, origin, record)
        case records.MatchReopened():
            connection.execute(delete(matches).filter_by(table_id=origin.table_id, number=record.number))
            forget_tries(connection, origin.table_id, record.number)
            withdraw_real_result(connection, origin.table_id)
        case records.ScoreboardRecord():
            enrol(connection, record.recorder, origin.at)
            keep_scoreboard(connection, origin.table_id, origin.at, record)
        case records.DrillRecord():
            _count_attempts(connection, record)
        case records.TryRecord():
            keep_try(connection, origin.table_id, origin.at, record)
        case records.HomeworkRecord():
            keep_attempt(connection, origin.table_id, origin.last_event, origin.at, record)
        case records.RackRecord():
            _keep_rack(connection, metadata.tables[record.kept_in], origin, asdict(record))
        case _:
            assert_never(record)


def keep_try(connection: Connection, occasion: str, at: float, record: records.TryRecord) -> None:
    """`occasion` names the test or the match. A try that is already kept stays as it is."""
    row = {"player": record.player, "subject": record.subject, "family": record.family, "at": at}
    row["discipline"] = record.discipline
    shot = {"id": f"{occasion}:{record.number}", "source": record.source, "scored": record.scored}
    connection.execute(upsert(connection, tries).on_conflict_do_nothing(), row | shot)
    same = misses.c.player == record.player, misses.c.subject == record.subject
    if record.scored:
        connection.execute(update(misses).where(*same).values(times_made=misses.c.times_made + 1, at=at))
        connection.execute(delete(misses).where(*same, len(DAYS_TO_WAIT) <= MADE_IN_A_ROW))
        return
    if record.miss:
        miss = {"player": record.player, "id": shot["id"], "at": at, "discipline": record.discipline}
        connection.execute(
            upsert(connection, mistakes).on_conflict_do_nothing(), miss | {"shot": record.miss}
        )
    due = record.source in ("test", "shown")
    counted = case((misses.c.times_made < TIMES_TO_MAKE, misses.c.times_made), else_=0)
    statement = upsert(connection, misses).on_conflict_do_update(
        index_elements=["player", "subject"], set_={"due": due, "at": at, "times_made": counted}
    )
    connection.execute(statement, row | {"position": record.position, "due": due, "times_made": 0})


def forget_tries(connection: Connection, table_id: str, number: int) -> None:
    """Removes what was read from a match's shots, and the misses among them."""
    key = f"{records.replay_key(table_id, number)}:"
    seated = select(seats.c.player).filter_by(table_id=table_id)
    for rows, named in (
        (tries, tries.c.id.startswith(key, autoescape=True)),
        (mistakes, mistakes.c.id.startswith(key, autoescape=True)),
        (misses, misses.c.subject.startswith(records.MATCH + key, autoescape=True)),
    ):
        connection.execute(delete(rows).where(rows.c.player.in_(seated), named))


def enrol(connection: Connection, player: str, now: float) -> None:
    """Makes the row that all of a player's data hangs on, unless it is there."""
    connection.execute(upsert(connection, players).on_conflict_do_nothing(), {"id": player, "joined_at": now})


def upsert(connection: Connection, table: Table) -> Any:
    """An INSERT that takes ON CONFLICT, which SQLAlchemy keeps with each dialect."""
    return import_module(f"sqlalchemy.dialects.{connection.dialect.name}").insert(table)


def _keep_seat(connection: Connection, origin: Origin, record: records.SeatRecord) -> None:
    row: dict[str, object] = {"seat": record.seat, "changed_at": origin.at}
    if record.name:
        name = {"player": record.player, "name": record.name}
        enrol(connection, record.player, origin.at)
        connection.execute(upsert(connection, names).on_conflict_do_nothing(), name)
        row["name_id"] = connection.scalar(_NAME_ID, name)
    if not connection.execute(_RENEW_SEAT, {"table": origin.table_id, "who": record.player, **row}).rowcount:
        enrol(connection, record.player, origin.at)
        key = {"table_id": origin.table_id, "player": record.player, "game": origin.game}
        connection.execute(insert(seats), key | row)


def _keep_match(connection: Connection, origin: Origin, record: records.MatchRecord) -> None:
    row = asdict(record) | {"finished_at": origin.at, "last_event": origin.last_event}
    row["replay"] = records.replay_key(origin.table_id, record.number)
    key = {"table_id": origin.table_id, "number": record.number}
    both: Any = row.pop("sides")
    connection.execute(insert(matches), key | row)
    connection.execute(insert(sides), [key | {"side": side} | one for side, one in enumerate(both)])
    if record.mode == records.REAL:
        keep_real_result(connection, origin.table_id, record)


def _count_attempts(connection: Connection, record: records.DrillRecord) -> None:
    # One statement, because the player may be trying the same drill at another table.
    sums = {name: drill_counts.c[name] + getattr(record, name) for name in ("attempts", "scored")}
    statement = upsert(connection, drill_counts).on_conflict_do_update(
        index_elements=["player", "drill"], set_=sums
    )
    connection.execute(statement, asdict(record))


def _keep_rack(connection: Connection, racks: Table, origin: Origin, row: dict[str, object]) -> None:
    if not connection.execute(update(racks).filter_by(table_id=origin.table_id), row).rowcount:
        connection.execute(insert(racks), {"table_id": origin.table_id, **row})
