"""The club's tables, which teachers share from My table. Each function takes a connection and a player."""

from sqlalchemy import ColumnElement, Connection, and_, delete, select

from cuehall.club.groups.groups import id_for
from cuehall.club.groups.reasons import GroupReason
from cuehall.club.groups.roles import MEMBERS, TEACHERS, require, require_to_change
from cuehall.messages import Message
from cuehall.store.records import upsert
from cuehall.store.schema import club_groups, group_members, group_tables, own_tables
from cuehall.tables.constants import Physics
from cuehall.training.own_tables import OwnTable, OwnTables, choose_table, save_table
from cuehall.training.reasons import TrainingReason

_MEASURES = ("name", "length", "width", "ball", "rolling", "arrival")
_SHARED = group_tables.join(own_tables).join(club_groups, club_groups.c.id == group_tables.c.group_id)


class SharedTable(Message):
    id: str
    """A member's copy has it too."""
    group: str
    """Its name."""
    name: str
    length: float
    width: float
    own_table: str | None
    """Its id under My table, if it is the player's own."""
    outdated: bool
    """The player has a copy that differs from it."""


def shared_with(connection: Connection, player: str, group_id: str | None) -> list[SharedTable]:
    """By that group, or by any of the player's."""
    query = select(own_tables, group_tables.c.id.label("shared"), club_groups.c.name.label("group"))
    query = query.select_from(_SHARED).where(_may_see(player)).order_by(own_tables.c.added_at)
    if group_id:
        require(connection, player, group_id, MEMBERS)
        query = query.where(group_tables.c.group_id == group_id)
    copies = {row.id: row for row in connection.execute(select(own_tables).filter_by(player=player))}
    found = []
    for row in connection.execute(query):
        copy = copies.get(row.shared, row)
        found.append(
            SharedTable(
                id=row.shared,
                group=row.group,
                name=row.name,
                length=row.length,
                width=row.width,
                own_table=row.id if row.player == player else None,
                outdated=any(getattr(copy, name) != getattr(row, name) for name in (*_MEASURES, "physics")),
            )
        )
    return found


def share_table(connection: Connection, player: str, group_id: str, own_table: str) -> None:
    require_to_change(connection, player, group_id, TEACHERS)
    if not connection.scalar(select(own_tables.c.id).filter_by(player=player, id=own_table)):
        raise TrainingReason.NO_SUCH_OWN_TABLE.error()
    row = {"group_id": group_id, "player": player, "own_table": own_table}
    shared_id = id_for(group_id, f"{player}/{own_table}")
    connection.execute(upsert(connection, group_tables).on_conflict_do_nothing(), row | {"id": shared_id})
    connection.commit()


def withdraw_table(connection: Connection, player: str, group_id: str, shared_id: str) -> None:
    """Copies stay with those who made them."""
    require(connection, player, group_id, TEACHERS)
    connection.execute(delete(group_tables).filter_by(group_id=group_id, id=shared_id))
    connection.commit()


def use_table(connection: Connection, player: str, game: str, shared_id: str, now: float) -> OwnTables:
    """Copies it to the player's own tables, over any earlier copy, and chooses it for that game."""
    query = select(own_tables).select_from(_SHARED).where(_may_see(player), group_tables.c.id == shared_id)
    if (row := connection.execute(query).first()) is None:
        raise GroupReason.NO_SUCH_SHARED_TABLE.error()
    if row.player == player:
        return choose_table(connection, player, game, row.id)
    physics = Physics.model_validate_json(row.physics)
    measures = {name: getattr(row, name) for name in _MEASURES}
    copy = OwnTable.model_construct(id=shared_id, calibration=physics if row.calibrated else None, **measures)
    return save_table(connection, player, game, copy, physics, now)


def _may_see(player: str) -> ColumnElement[bool]:
    member = and_(group_members.c.player == player, group_members.c.role.in_(MEMBERS))
    return group_tables.c.group_id.in_(select(group_members.c.group_id).where(member))
