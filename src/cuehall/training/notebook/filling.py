"""Adding a whole set in many short transactions. Each function takes a connection first.

The set is stored as deleted until its last position is in. So nobody sees a part of it, and one that is never
finished is erased like any deleted set.
"""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from cuehall.store.records import enrol, upsert
from cuehall.store.schema import entries, sets
from cuehall.training.notebook.deleting import reveal_set
from cuehall.training.notebook.entries import NewRow, entry_ids_in, rows_of
from cuehall.training.notebook.sets import shared_set
from cuehall.training.notebook.space import lock_notebook

_COPIED = ("title", "note", "search_text", "shot", "bytes", "discipline", "family", "way")


class Original(NamedTuple):
    """A shared set that is to be copied."""

    owner: str
    name: str
    entry_ids: Sequence[str]
    bytes: int


def original_of(connection: Connection, key: str) -> Original:
    owner, set_id, name = shared_set(connection, key)
    size = select(func.sum(entries.c.bytes)).filter_by(player=owner, deleted_at=None, set_id=set_id)
    return Original(owner, name, entry_ids_in(connection, owner, set_id), int(connection.scalar(size) or 0))


def copies_of(connection: Connection, owner: str, entry_ids: Sequence[str]) -> list[NewRow]:
    return [{name: getattr(row, name) for name in _COPIED} for row in rows_of(connection, owner, entry_ids)]


def is_added(connection: Connection, player: str, set_id: str) -> bool:
    """Whether an earlier try of the same request has finished."""
    return bool(connection.scalar(select(sets.c.id).filter_by(player=player, id=set_id, filling=False)))


def begin(connection: Connection, player: str, set_id: str, name: str, now: float) -> str:
    """Returns the start of its positions' ids. A second try gets the same, and so adds no position twice."""
    enrol(connection, player, now)
    row = {"player": player, "id": set_id, "name": name, "added_at": now, "deleted_at": now, "filling": True}
    connection.execute(upsert(connection, sets).on_conflict_do_nothing(), row)
    begun_at = connection.scalar(select(sets.c.added_at).filter_by(player=player, id=set_id))
    connection.commit()
    return hashlib.sha256(f"{set_id} {begun_at}".encode()).hexdigest()[:16]


def fill(
    connection: Connection, player: str, set_id: str, id_start: str, after: int, rows: Sequence[NewRow]
) -> None:
    """`after` is the number of positions that come before these."""
    if placed := [
        row | {"player": player, "id": f"{id_start}{rank:05}", "set_id": set_id, "rank": rank}
        for rank, row in enumerate(rows, after + 1)
    ]:
        connection.execute(upsert(connection, entries).on_conflict_do_nothing(), placed)
    connection.commit()


def finish(connection: Connection, player: str, set_id: str) -> None:
    lock_notebook(connection, player)
    if not is_added(connection, player, set_id):
        reveal_set(connection, player, set_id)
    connection.commit()
