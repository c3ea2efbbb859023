"""Deleting the logs of abandoned tables. Each function takes a connection first."""

from collections.abc import Sequence
from math import inf

from sqlalchemy import Connection, LargeBinary, cast, delete, exists, func, select, true, update

from cuehall.store.schema import events, lightning_racks, metadata, names, rush_racks, seats, tables

_LAST_EVENT_AT = (
    select(events.c.at).where(events.c.table_id == tables.c.id).order_by(events.c.number.desc()).limit(1)
).scalar_subquery()


def abandoned(
    connection: Connection, before: float, inherited: bool, after_id: str, most: int
) -> Sequence[str]:
    """Tables with no event since `before` that nothing points to, in the order of their ids.

    Those from release 0.1.0 are among them only with `inherited`.
    """
    pointers = [
        exists().where(key.parent == tables.c.id)
        for table in metadata.sorted_tables
        for key in table.foreign_keys
        if key.references(tables) and table not in (events, seats) and key.ondelete != "CASCADE"
    ]
    pointers += [
        exists().where(rush_racks.c.table_id == tables.c.id, rush_racks.c.cleared),
        exists().where(lightning_racks.c.table_id == tables.c.id, lightning_racks.c.won_at.is_not(None)),
    ]
    query = select(tables.c.id).where(
        tables.c.id > after_id,
        tables.c.opened_at < before,
        true() if inherited else ~tables.c.inherited,
        *(~pointer for pointer in pointers),
        before > _LAST_EVENT_AT,
    )
    return connection.scalars(query.order_by(tables.c.id).limit(most)).all()


def prune(connection: Connection, table_id: str, before: float) -> None:
    """A table that has been played at or pointed to meanwhile stays whole: its foreign keys refuse."""
    used = connection.scalars(select(seats.c.name_id).filter_by(table_id=table_id)).all()
    delete_table(connection, table_id, before)
    connection.execute(
        delete(names).where(names.c.id.in_(used), ~exists().where(seats.c.name_id == names.c.id))
    )
    connection.commit()


def delete_table(connection: Connection, table_id: str, before: float = inf) -> None:
    old = events.c.table_id == table_id, events.c.at < before
    if connection.dialect.name == "sqlite":
        # Deleting one event can move the next and leave a copy behind, and a test's events hold titles.
        blank = func.zeroblob(func.length(cast(events.c.body, LargeBinary)))
        connection.execute(update(events).where(*old).values(body=blank))
    connection.execute(delete(events).where(*old))
    connection.execute(delete(seats).filter_by(table_id=table_id))
    connection.execute(delete(tables).filter_by(id=table_id))
