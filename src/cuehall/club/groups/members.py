"""A group's members and tablets. Each function takes a connection and the player who asks."""

import secrets
from collections.abc import Iterable

from sqlalchemy import Connection, delete, func, insert, select, update

from cuehall.club.groups.reasons import GroupReason
from cuehall.club.groups.roles import (
    MEMBERS,
    MEMBERS_AND_TABLETS,
    TEACHERS,
    Membership,
    Role,
    member_with_id,
    members_of,
    require,
    require_to_change,
)
from cuehall.messages import Message
from cuehall.store.groups.leaving import close_deserted
from cuehall.store.privacy.erasure import note_erasure
from cuehall.store.records import enrol
from cuehall.store.schema import group_members, group_tables
from cuehall.training.notebook.entries import folded
from cuehall.training.notebook.space import lock_notebook

MOST_MEMBERS = 1_000
MOST_GROUPS = 50


class Member(Message):
    id: str
    name: str
    role: Role


def by_name(members: Iterable[Membership]) -> list[Membership]:
    return sorted(members, key=lambda one: one.name.casefold() if one.name.isascii() else folded(one.name))


def list_members(connection: Connection, player: str, group_id: str) -> list[Member]:
    require(connection, player, group_id, MEMBERS_AND_TABLETS)
    members = by_name(members_of(connection, group_id))
    return [Member(id=one.id, name=one.name, role=one.role) for one in members]


def list_tablets(connection: Connection, player: str, group_id: str) -> list[Member]:
    require(connection, player, group_id, TEACHERS)
    query = select(*group_members.c["id", "name", "role"]).filter_by(group_id=group_id, role="tablet")
    return [Member(**row) for row in connection.execute(query.order_by(group_members.c.joined_at)).mappings()]


def check_may_become(connection: Connection, player: str, role: Role) -> None:
    """One key is never both a tablet and a member, or anybody at the club could act as that member."""
    roles = connection.scalars(select(group_members.c.role).filter_by(player=player)).all()
    if role != "tablet" and "tablet" in roles:
        raise GroupReason.TABLET_ONLY_SCORES.error()
    if role == "tablet" and set(roles) - {"tablet"}:
        raise GroupReason.DEVICE_IS_MEMBER.error()
    if len(roles) >= MOST_GROUPS:
        raise GroupReason.TOO_MANY_GROUPS.error(most=MOST_GROUPS)


def add_member(connection: Connection, player: str, group_id: str, name: str, role: Role, now: float) -> None:
    """The group must be locked. It does not commit."""
    enrol(connection, player, now)
    lock_notebook(connection, player)
    check_may_become(connection, player, role)
    size = select(func.count()).select_from(group_members).filter_by(group_id=group_id)
    if connection.execute(size).scalar_one() >= MOST_MEMBERS:
        raise GroupReason.GROUP_FULL.error(most=MOST_MEMBERS)
    if role != "tablet":
        _check_name(connection, player, group_id, name)
    row = {"group_id": group_id, "player": player, "id": secrets.token_hex(8), "name": name, "role": role}
    connection.execute(insert(group_members), row | {"joined_at": now})


def change_name(connection: Connection, player: str, group_id: str, name: str) -> None:
    require_to_change(connection, player, group_id, MEMBERS)
    _check_name(connection, player, group_id, name)
    connection.execute(update(group_members).filter_by(group_id=group_id, player=player).values(name=name))
    connection.commit()


def make_teacher(connection: Connection, player: str, group_id: str, member_id: str, teacher: bool) -> None:
    """Or a plain member again, whose tables are then no longer shared."""
    require_to_change(connection, player, group_id, TEACHERS)
    member = member_with_id(connection, group_id, member_id)
    if member is None or member.role == "tablet":
        raise GroupReason.NO_SUCH_MEMBER.error()
    if not teacher:
        _keep_a_teacher(connection, group_id, member)
        connection.execute(delete(group_tables).filter_by(group_id=group_id, player=member.player))
    role = "teacher" if teacher else "member"
    connection.execute(update(group_members).filter_by(id=member_id).values(role=role))
    connection.commit()


def remove_member(connection: Connection, player: str, group_id: str, member_id: str) -> None:
    """Or a tablet. One that is already gone is no fault."""
    require_to_change(connection, player, group_id, TEACHERS)
    if member := member_with_id(connection, group_id, member_id):
        _remove(connection, group_id, member)


def leave(connection: Connection, player: str, group_id: str) -> None:
    _remove(connection, group_id, require_to_change(connection, player, group_id, MEMBERS))


def _remove(connection: Connection, group_id: str, member: Membership) -> None:
    """Their results stay their own, and the group sees them again only if they come back."""
    _keep_a_teacher(connection, group_id, member)
    connection.execute(delete(group_members).filter_by(id=member.id))
    close_deserted(connection, [group_id])
    note_erasure(connection)
    connection.commit()


def _keep_a_teacher(connection: Connection, group_id: str, going: Membership) -> None:
    if [one for one in members_of(connection, group_id) if one.role == "teacher"] == [going]:
        raise GroupReason.LAST_TEACHER.error()


def _check_name(connection: Connection, player: str, group_id: str, name: str) -> None:
    """The scoreboard and the standings tell members apart by name alone."""
    others = (one for one in members_of(connection, group_id) if one.player != player)
    if any(one.name.casefold() == name.casefold() for one in others):
        raise GroupReason.MEMBER_NAME_TAKEN.error()
