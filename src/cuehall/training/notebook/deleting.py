"""Deleting from the notebook, bringing back, and erasing after a day. Each query takes a connection first.

Deleting a set marks only the set's row, so it is quick however many positions the set has.
"""

from collections.abc import Sequence
from typing import Literal

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    func,
    literal,
    select,
    union,
    union_all,
    update,
)

from cuehall.game.records import ENTRY
from cuehall.messages import Message
from cuehall.store.privacy.erasure import note_erasure
from cuehall.store.schema import entries, misses, sets, tries
from cuehall.training.notebook.sets import name_of
from cuehall.training.notebook.space import check_room, lock_notebook
from cuehall.training.reasons import TrainingReason

UNDO_SECONDS = 86_400
MOST_LISTED = 100


class Deleted(Message):
    kind: Literal["sets", "entries"]
    id: str
    name: str


def delete_set(connection: Connection, player: str, set_id: str, now: float) -> None:
    query = update(sets).filter_by(player=player, id=set_id, deleted_at=None)
    connection.execute(query.values(deleted_at=now))
    connection.commit()


def delete_entry(connection: Connection, player: str, entry_id: str, now: float) -> None:
    query = update(entries).filter_by(player=player, id=entry_id, deleted_at=None)
    connection.execute(query.values(deleted_at=now))
    connection.commit()


def recently_deleted(connection: Connection, player: str, now: float) -> list[Deleted]:
    """What can be brought back, the latest first. A position waits until its set is back."""
    live_sets = select(sets.c.id).filter_by(player=player, deleted_at=None)
    both = union_all(
        select(literal("sets").label("kind"), sets.c.id, sets.c.name, sets.c.deleted_at).where(
            sets.c.player == player, sets.c.deleted_at >= now - UNDO_SECONDS, ~sets.c.filling
        ),
        select(literal("entries"), entries.c.id, entries.c.title, entries.c.deleted_at).where(
            entries.c.player == player,
            entries.c.deleted_at >= now - UNDO_SECONDS,
            entries.c.set_id.in_(live_sets),
        ),
    )
    rows = connection.execute(both.order_by(both.selected_columns.deleted_at.desc()).limit(MOST_LISTED))
    return [Deleted(kind=row.kind, id=row.id, name=row.name) for row in rows]


def restore_set(connection: Connection, player: str, set_id: str, now: float) -> None:
    """With the positions that it had when it was deleted."""
    lock_notebook(connection, player)
    row = connection.execute(select(sets).filter_by(player=player, id=set_id, filling=False)).first()
    if row is None or _has_expired(row.deleted_at, now):
        raise TrainingReason.NO_SUCH_SET.error()
    if row.deleted_at is not None:
        reveal_set(connection, player, set_id)
    connection.commit()


def reveal_set(connection: Connection, player: str, set_id: str) -> None:
    """If the notebook has room for its positions. It does not commit."""
    size = select(func.count()).select_from(entries).filter_by(player=player, deleted_at=None, set_id=set_id)
    check_room(connection, player, new_entries=connection.execute(size).scalar_one(), new_sets=1)
    query = update(sets).filter_by(player=player, id=set_id)
    connection.execute(query.values(deleted_at=None, filling=False))


def restore_entry(connection: Connection, player: str, entry_id: str, now: float) -> None:
    lock_notebook(connection, player)
    row = connection.execute(select(entries).filter_by(player=player, id=entry_id)).first()
    if row is None or _has_expired(row.deleted_at, now):
        raise TrainingReason.NO_SUCH_ENTRY.error()
    name_of(connection, player, row.set_id)
    check_room(connection, player, new_entries=int(row.deleted_at is not None))
    connection.execute(update(entries).filter_by(player=player, id=entry_id).values(deleted_at=None))
    connection.commit()


def players_with_expired(connection: Connection, now: float) -> Sequence[str]:
    each = (
        select(table.c.player).where(table.c.deleted_at < now - UNDO_SECONDS) for table in (sets, entries)
    )
    return connection.scalars(union(*each)).all()


def expired_entries(connection: Connection, player: str, now: float) -> Sequence[str]:
    return connection.scalars(select(entries.c.id).where(_is_expired(player, now))).all()


def erase_entries(connection: Connection, player: str, entry_ids: Sequence[str], now: float) -> None:
    """With their results, tries and misses. One that has been kept again meanwhile stays."""
    # One statement for each id, since for a list SQLite would go through all of the player's positions.
    query = delete(entries).where(entries.c.id == bindparam("entry"), _is_expired(player, now))
    subjects = [ENTRY + each for each in entry_ids if connection.execute(query, {"entry": each}).rowcount]
    for table in tries, misses:
        connection.execute(delete(table).filter_by(player=player).where(table.c.subject.in_(subjects)))
    connection.commit()


def erase_sets(connection: Connection, player: str, now: float) -> None:
    connection.execute(delete(sets).filter_by(player=player).where(sets.c.deleted_at < now - UNDO_SECONDS))
    note_erasure(connection)
    connection.commit()


def _is_expired(player: str, now: float) -> ColumnElement[bool]:
    old_sets = select(sets.c.id).filter_by(player=player).where(sets.c.deleted_at < now - UNDO_SECONDS)
    return (entries.c.player == player) & (
        (entries.c.deleted_at < now - UNDO_SECONDS) | entries.c.set_id.in_(old_sets)
    )


def _has_expired(deleted_at: float | None, now: float) -> bool:
    return deleted_at is not None and deleted_at < now - UNDO_SECONDS
