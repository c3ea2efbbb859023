"""The notebook's sets. Each function takes a connection first."""

import hashlib
import secrets
from collections import defaultdict

from sqlalchemy import Connection, func, insert, select, update

from cuehall.messages import Message
from cuehall.store.records import enrol
from cuehall.store.schema import entries, sets
from cuehall.training.fields import Key, Title
from cuehall.training.notebook.space import check_room, lock_notebook
from cuehall.training.reasons import TrainingReason


class SetName(Message):
    id: Key
    name: Title


class EntrySet(Message):
    id: str
    name: str
    size: int
    games: dict[str, int]
    """How many of its positions each game has, if it has any."""
    share_key: str | None


def sets_of(connection: Connection, player: str) -> list[EntrySet]:
    """The oldest first."""
    groups, games = (entries.c.set_id, entries.c.discipline), defaultdict[str, dict[str, int]](dict)
    counts = select(*groups, func.count()).filter_by(player=player, deleted_at=None).group_by(*groups)
    for set_id, game, count in connection.execute(counts):
        games[set_id][game] = count
    query = select(sets).filter_by(player=player, deleted_at=None).order_by(sets.c.added_at, sets.c.id)
    return [
        EntrySet(
            id=row.id,
            name=row.name,
            size=sum(games[row.id].values()),
            games=games[row.id],
            share_key=row.share_key,
        )
        for row in connection.execute(query)
    ]


def name_of(connection: Connection, player: str, set_id: str) -> str:
    name = connection.scalar(select(sets.c.name).filter_by(player=player, id=set_id, deleted_at=None))
    if name is None:
        raise TrainingReason.NO_SUCH_SET.error()
    return str(name)


def ensure_set(connection: Connection, player: str, wanted: SetName, now: float) -> str:
    """Makes the set unless it is there, and returns its id. It locks the notebook and does not commit.

    A deleted set is left as it is, so that it can be brought back. A new one takes its place, under an id
    that is the same each time.
    """
    enrol(connection, player, now)
    lock_notebook(connection, player)
    set_id, query = wanted.id, select(sets.c.deleted_at).filter_by(player=player)
    while row := connection.execute(query.filter_by(id=set_id)).first():
        if row.deleted_at is None:
            return set_id
        set_id = hashlib.sha256(set_id.encode()).hexdigest()[:16]
    check_room(connection, player, new_sets=1)
    connection.execute(insert(sets), {"player": player, "id": set_id, "name": wanted.name, "added_at": now})
    return set_id


def name_set(connection: Connection, player: str, wanted: SetName, now: float) -> None:
    """Makes it, or renames it."""
    if ensure_set(connection, player, wanted, now) != wanted.id:
        raise TrainingReason.NO_SUCH_SET.error()
    connection.execute(update(sets).filter_by(player=player, id=wanted.id).values(name=wanted.name))
    connection.commit()


def share_set(connection: Connection, player: str, set_id: str, shared: bool) -> None:
    """A set that is shared again after a withdrawal gets a new link."""
    name_of(connection, player, set_id)
    key = func.coalesce(sets.c.share_key, secrets.token_urlsafe(16)) if shared else None
    connection.execute(update(sets).filter_by(player=player, id=set_id).values(share_key=key))
    connection.commit()


def shared_set(connection: Connection, key: str) -> tuple[str, str, str]:
    """Its owner, its id and its name."""
    query = select(sets).filter_by(share_key=key, deleted_at=None)
    row = connection.execute(query).first() if key.isprintable() else None
    if row is None:
        raise TrainingReason.SET_NOT_SHARED.error()
    return row.player, row.id, row.name
