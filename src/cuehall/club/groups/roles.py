"""Who is what in a group. Each function takes a connection first."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, select

from cuehall.store.schema import group_members

Role = Literal["teacher", "member", "tablet"]
"""A teacher is a member too. A paired tablet is not."""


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
