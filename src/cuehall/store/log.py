"""Every table's numbered events. What they mean is the games' business: here they are JSON text."""

import logging
import secrets
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar, TypeVarTuple, cast

from sqlalchemy import Connection, Engine, bindparam, delete, event, func, insert, select

from cuehall.game.records import Record
from cuehall.store import schema
from cuehall.store.connections import (
    DatabaseDownError,
    DiskFullError,
    TableGoneError,
    WriteConflictError,
    connected,
)
from cuehall.store.records import Origin, keep_record
from cuehall.store.rooms import RoomIndex, RoomRow, keep_room

__all__ = ["DatabaseDownError", "Entry", "Log", "TableGoneError", "WriteConflictError"]

Reply = TypeVar("Reply")
Arguments = TypeVarTuple("Arguments")

EVENTS_TO_A_PAGE = 100
TRIAL_BYTES = 65536
"""More than any one command writes, so that a trial write fails for want of space if a real one would."""
FULL_DISK_SECONDS = 15
"""For so long after a query found the disk full, smaller writes that succeed do not show that it has room."""

logger = logging.getLogger("cuehall")

_APPEND = insert(schema.events)
_GAME = select(schema.tables.c.game).where(schema.tables.c.id == bindparam("table"))
_EVENTS = (
    select(schema.events.c.body)
    .where(schema.events.c.table_id == bindparam("table"), schema.events.c.number > bindparam("after"))
    .order_by(schema.events.c.number)
)
_HEADS = select(
    schema.tables.c.id,
    select(func.max(schema.events.c.number))
    .where(schema.events.c.table_id == schema.tables.c.id)
    .scalar_subquery(),
).where(schema.tables.c.id.in_(bindparam("tables", expanding=True)))
_NAME = (
    select(schema.names.c.name)
    .join_from(schema.seats, schema.names)
    .where(schema.seats.c.table_id == bindparam("table"), schema.seats.c.player == bindparam("who"))
)
_LATEST = (
    select(schema.seats.c.table_id)
    .where(schema.seats.c.player == bindparam("who"), schema.seats.c.game == bindparam("game"))
    .order_by(schema.seats.c.changed_at.desc())
    .limit(1)
)


@dataclass(frozen=True, slots=True)
class Entry:
    """Events that are stored together or not at all, with the records that they bring about."""

    table_id: str
    game: str
    after: int
    """How many events the table had before; with 0 it is opened."""
    at: float
    events: Sequence[str]
    records: Sequence[Record]
    room: RoomRow | None = None


class Log:
    """Every method blocks, and may be called from any thread."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.rooms = RoomIndex(engine)
        self._written = False
        self._write_failure: str | None = None
        self._full_until = 0.0
        self.written_at = time.monotonic()
        """When this process last committed anything."""
        event.listen(engine, "commit", self._note_commit)

    def append(self, *entries: Entry) -> None:
        """Returns once all of the entries are on disk, or stores none of them."""
        # In one order, so that two servers never hold each other's keys.
        ordered = sorted(entries, key=lambda entry: entry.table_id)
        opened = [
            {"id": one.table_id, "game": one.game, "opened_at": one.at} for one in ordered if not one.after
        ]
        rows = [
            {"table_id": entry.table_id, "number": number, "at": entry.at, "body": body}
            for entry in ordered
            for number, body in enumerate(entry.events, entry.after + 1)
        ]
        with self._writing() as connection:
            if opened:
                connection.execute(insert(schema.tables), opened)
            connection.execute(_APPEND, rows)
            for entry in ordered:
                for record in entry.records:
                    origin = Origin(entry.table_id, entry.game, entry.at, entry.after + len(entry.events))
                    keep_record(connection, origin, record)
                if entry.room:
                    keep_room(connection, entry.table_id, entry.room, None if entry.after else entry.at)

    def append_each(self, entries: Sequence[Entry]) -> list[bool]:
        """In one commit where that can be. Says of each entry whether it was stored or met a conflict."""
        try:
            self.append(*entries)
        except WriteConflictError:
            return [False] if len(entries) == 1 else [self.append_each([entry])[0] for entry in entries]
        return [True] * len(entries)

    def game_at(self, table_id: str) -> str | None:
        with connected(self._engine) as connection:
            return cast(str | None, connection.scalar(_GAME, {"table": table_id}))

    def read(self, table_id: str, after: int = 0, most: int | None = None) -> Sequence[str]:
        """The events numbered from `after` + 1 on."""
        query = _EVENTS if most is None else _EVENTS.limit(most)
        with connected(self._engine) as connection:
            events = connection.scalars(query, {"table": table_id, "after": after}).all()
            if not events and connection.scalar(_GAME, {"table": table_id}) is None:
                raise TableGoneError
            return events

    def pages(self, table_id: str, after: int = 0, until: int | None = None) -> Iterator[Sequence[str]]:
        """As `read`, up to event number `until`. No connection is held between pages."""
        while until is None or after < until:
            most = EVENTS_TO_A_PAGE if until is None else min(EVENTS_TO_A_PAGE, until - after)
            if page := self.read(table_id, after, most):
                yield page
            if len(page) < most:
                return
            after += most

    def name_at(self, table_id: str, player: str) -> str:
        """Empty for a player who has been removed."""
        with connected(self._engine) as connection:
            return connection.scalar(_NAME, {"table": table_id, "who": player}) or ""

    def match_span(self, table_id: str, number: int) -> tuple[int, int] | None:
        """If that match is over: the last event of the match before it, or 0, and its own last event."""
        match = schema.matches.c
        query = select(match.number, match.last_event).filter_by(table_id=table_id)
        # Larger numbers would overflow the column's type, and so be the database's fault.
        if not 0 < number < 2**31:
            return None
        with connected(self._engine) as connection:
            ends = dict(connection.execute(query.where(match.number.in_([number - 1, number]))).all())
        return (ends.get(number - 1, 0), ends[number]) if number in ends else None

    def heads(self, table_ids: Collection[str]) -> dict[str, int]:
        """The number of each table's last event."""
        with connected(self._engine) as connection:
            return {row[0]: row[1] for row in connection.execute(_HEADS, {"tables": list(table_ids)})}

    def find_replay(self, key: str) -> tuple[str, int] | None:
        """The table and the number of the finished match with that `replay_key`."""
        query = select(schema.matches.c.table_id, schema.matches.c.number).filter_by(replay=key)
        # PostgreSQL takes no NUL in a text, and would answer with an error.
        if not key.isprintable():
            return None
        with connected(self._engine) as connection:
            found = connection.execute(query).first()
        return (found.table_id, found.number) if found else None

    def latest_table(self, player: str, game: str) -> str | None:
        with connected(self._engine) as connection:
            return cast(str | None, connection.scalar(_LATEST, {"who": player, "game": game}))

    def query(self, use: Callable[[Connection, *Arguments], Reply], *arguments: *Arguments) -> Reply:
        """Lends a connection to one of the store's queries. One that writes must commit."""
        try:
            with connected(self._engine) as connection:
                return use(connection, *arguments)
        except DatabaseDownError as error:
            self.report(error)
            raise

    def report(self, error: DatabaseDownError) -> None:
        """Tells `check` and the host's log that something other than a shot could not be stored."""
        self._note_failure(error)
        if isinstance(error, DiskFullError):
            self._full_until = time.monotonic() + FULL_DISK_SECONDS

    def check(self) -> None:
        """Raises DatabaseDownError, which names the cause, unless shots and notebooks can be stored.

        It only reads, unless nothing has been written yet or the last write failed.
        """
        if time.monotonic() < self._full_until:
            raise DiskFullError(self._write_failure)
        if self._written and not self._write_failure:
            self.game_at("")
            return
        trial = secrets.token_hex(16)
        with self._writing() as connection:
            connection.execute(insert(schema.tables), {"id": trial, "game": "", "opened_at": 0})
            body = secrets.token_hex(TRIAL_BYTES // 2)
            connection.execute(_APPEND, {"table_id": trial, "number": 1, "at": 0, "body": body})
            connection.execute(delete(schema.events).filter_by(table_id=trial))
            connection.execute(delete(schema.tables).filter_by(id=trial))

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        """A transaction, whose success or failure `check` and the host's log learn of."""
        try:
            with connected(self._engine) as connection:
                yield connection
                connection.commit()
        except DatabaseDownError as error:
            self._note_failure(error)
            raise
        if time.monotonic() < self._full_until:
            return
        if self._write_failure:
            logger.info("The database can be written again.")
        self._written, self._write_failure = True, None

    def _note_failure(self, error: DatabaseDownError) -> None:
        if str(error) != self._write_failure:
            logger.warning("The database cannot be written: %s", error)
        self._write_failure = str(error)

    def _note_commit(self, _: Connection) -> None:
        self.written_at = time.monotonic()
