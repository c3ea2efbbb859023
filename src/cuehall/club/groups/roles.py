"""Who is what in a group. Each function takes a connection first."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, select, update

from cuehall.club.groups.reasons import GroupReason
from cuehall.store.schema import club_groups, group_members

Role = Literal["teacher", "member", "tablet"]
"""A teacher is a member too. A paired tablet is not."""
TEACHERS: tuple[Role, ...] = ("teacher",)
MEMBERS: tuple[Role, ...] = ("teacher", "member")
MEMBERS_AND_TABLETS: tuple[Role, ...] = (*MEMBERS, "tablet")


class Membership(NamedTuple):
    id: str
    """What pages know the member by. They never learn the player."""
    player: str
    name: str
    role: Role


_MEMBERSHIPS = select(*group_members.c[Membership._fields])


def role_in(connection: Connection, player: str, group_id: str) -> Role | None:
    """None for a stranger or a former member, and if there is no such group."""
    query = select(group_members.c.role).filter_by(group_id=group_id, player=player)
    role: Role | None = connection.scalar(query)
    return role


def members_of(connection: Connection, group_id: str) -> list[Membership]:
    """Teachers and members, in the order in which they joined. It does not check who is asking."""
    query = _MEMBERSHIPS.filter_by(group_id=group_id).where(group_members.c.role != "tablet")
    return [Membership(*row) for row in connection.execute(query.order_by(group_members.c.joined_at))]


def member_with_id(connection: Connection, group_id: str, member_id: str) -> Membership | None:
    """A teacher, a member or a paired tablet."""
    row = connection.execute(_MEMBERSHIPS.filter_by(group_id=group_id, id=member_id)).first()
    return Membership(*row) if row else None


def require(connection: Connection, player: str, group_id: str, roles: tuple[Role, ...]) -> Membership:
    """Refuses any other role. A stranger is not told whether the group exists."""
    row = connection.execute(_MEMBERSHIPS.filter_by(group_id=group_id, player=player)).first()
    if row is None:
        raise GroupReason.NO_SUCH_GROUP.error()
    if row.role not in roles:
        raise (GroupReason.TABLET_ONLY_SCORES if row.role == "tablet" else GroupReason.TEACHERS_ONLY).error()
    return Membership(*row)


def lock_group(connection: Connection, group_id: str) -> None:
    """Until the commit, so that two requests cannot take the same name, or each remove the other teacher."""
    connection.execute(update(club_groups).filter_by(id=group_id).values(added_at=club_groups.c.added_at))


def require_to_change(
    connection: Connection, player: str, group_id: str, roles: tuple[Role, ...]
) -> Membership:
    lock_group(connection, group_id)
    return require(connection, player, group_id, roles)
