"""The open rooms: found by code, listed for the lobby, counted by address, and watched for deadlines."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

from sqlalchemy import Connection, Engine, bindparam, delete, func, insert, select, update

from cuehall.store.connections import connected
from cuehall.store.schema import names, rooms, seats, tables

_AT_TABLE = rooms.c.table_id == bindparam("table")
_RENEW = update(rooms).where(_AT_TABLE)
_UNFINISHED = rooms.c.status != "finished"
_BY_CODE = select(rooms.c.table_id).where(rooms.c.code == bindparam("wanted"))
_DUE = select(rooms.c.table_id).where(rooms.c.due_at <= bindparam("now")).order_by(rooms.c.due_at).limit(200)
_COUNT = select(func.count()).where(rooms.c.address == bindparam("where"), _UNFINISHED)
_HELD = (
    select(rooms.c.code)
    .join(seats, seats.c.table_id == rooms.c.table_id)
    .where(seats.c.player == bindparam("who"), seats.c.seat.is_not(None), _UNFINISHED)
    .order_by(seats.c.changed_at.desc())
)
_PUBLIC = (
    select(rooms.c.table_id, rooms.c.card)
    .where(rooms.c.public, _UNFINISHED)
    .order_by(rooms.c.status != "waiting", rooms.c.opened_at.desc())
)
_NAMES = (
    select(seats.c.table_id, seats.c.seat, names.c.name)
    .join_from(seats, names)
    .where(seats.c.table_id.in_(bindparam("tables", expanding=True)), seats.c.seat.is_not(None))
)


@dataclass(frozen=True, slots=True)
class RoomRow:
    code: str
    public: bool
    status: str
    """`waiting`, `playing` or `finished`; `closed` takes the row away."""
    due_at: float
    card: str
    address: str = ""
    """Of whoever opened it. It is written only then."""


def keep_room(connection: Connection, table_id: str, row: RoomRow, opened_at: float | None) -> None:
    news = {"status": row.status, "due_at": row.due_at, "card": row.card}
    if opened_at is not None:
        fixed = {"code": row.code, "public": row.public, "address": row.address, "opened_at": opened_at}
        connection.execute(insert(rooms), {"table_id": table_id, **fixed, **news})
    elif row.status == "closed":
        connection.execute(delete(rooms).where(_AT_TABLE), {"table": table_id})
    else:
        connection.execute(_RENEW, {"table": table_id, **news})


class RoomIndex:
    """Every method blocks, and may be called from any thread."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def table_of(self, code: str) -> str | None:
        with connected(self._engine) as connection:
            return cast(str | None, connection.scalar(_BY_CODE, {"wanted": code}))

    def public_cards(self, most: int, game: str | None = None) -> list[dict[str, Any]]:
        """Those with a free seat first, and then the newest."""
        query = _PUBLIC.join(tables).where(tables.c.game == game) if game else _PUBLIC
        with connected(self._engine) as connection:
            cards = {row.table_id: json.loads(row.card) for row in connection.execute(query.limit(most))}
            for table_id, seat, name in connection.execute(_NAMES, {"tables": list(cards)}):
                cards[table_id]["seats"][seat] = name
        return list(cards.values())

    def unfinished_from(self, address: str) -> int:
        with connected(self._engine) as connection:
            return connection.scalar(_COUNT, {"where": address}) or 0

    def held_by(self, player: str, game: str | None = None) -> Sequence[str]:
        """The codes of the unfinished rooms in which the player has a seat, the latest first."""
        query = _HELD.where(seats.c.game == game) if game else _HELD
        with connected(self._engine) as connection:
            return connection.scalars(query, {"who": player}).all()

    def due(self, now: float) -> Sequence[str]:
        """The tables whose deadlines have passed."""
        with connected(self._engine) as connection:
            return connection.scalars(_DUE, {"now": now}).all()
