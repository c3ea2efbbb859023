"""Making, changing and deleting a group. Each function takes a connection and the player who asks."""

import hashlib
import secrets
from typing import Annotated

from pydantic import AfterValidator, Field
from sqlalchemy import Connection, delete, select, update

from cuehall.club.groups.members import add_member
from cuehall.club.groups.roles import TEACHERS, Role, require_to_change
from cuehall.game.names import Name
from cuehall.messages import Message
from cuehall.store.privacy.erasure import note_erasure
from cuehall.store.records import upsert
from cuehall.store.schema import assignments, club_groups, group_members
from cuehall.training.fields import Key, Title


def _not_empty(text: str) -> str:
    if not text:
        raise ValueError("must not be empty")
    return text


Heading = Annotated[Title, AfterValidator(_not_empty)]


class NewGroup(Message):
    key: Key
    name: Heading
    teacher: Name


class GroupSettings(Message):
    name: Heading
    season_month: int = Field(ge=1, le=12)
    """In which a season begins."""


class Group(Message):
    """As one of its members or tablets sees it."""

    id: str
    name: str
    season_month: int
    role: Role
    own_id: str
    """Among the members."""
    own_name: str


def id_for(owner: str, key: str) -> str:
    """The same for a request that is sent twice, and never one that somebody else has."""
    return hashlib.sha256(f"{owner}/{key}".encode()).hexdigest()[:22]


def groups_of(connection: Connection, player: str) -> list[Group]:
    """In the order in which the player joined them."""
    own = group_members.c
    query = select(*club_groups.c["id", "name", "season_month"], own.role, own.id.label("own_id"))
    query = query.add_columns(own.name.label("own_name")).join_from(group_members, club_groups)
    rows = connection.execute(query.where(own.player == player).order_by(own.joined_at))
    return [Group(**row) for row in rows.mappings()]


def create_group(connection: Connection, player: str, new: NewGroup, now: float) -> str:
    """Gives its id. It has a link to join by from the start."""
    group_id = id_for(player, new.key)
    row = {"id": group_id, "name": new.name, "join_key": secrets.token_urlsafe(16), "season_month": 1}
    statement = upsert(connection, club_groups).on_conflict_do_nothing().returning(club_groups.c.id)
    if connection.scalar(statement, row | {"added_at": now}):
        add_member(connection, player, group_id, new.teacher, "teacher", now)
    connection.commit()
    return group_id


def change_group(connection: Connection, player: str, group_id: str, settings: GroupSettings) -> None:
    require_to_change(connection, player, group_id, TEACHERS)
    connection.execute(update(club_groups).filter_by(id=group_id).values(**dict(settings)))
    connection.commit()


def delete_group(connection: Connection, player: str, group_id: str) -> None:
    """Its matches stay in their players' own records."""
    require_to_change(connection, player, group_id, TEACHERS)
    # One at a time, so that years of results do not hold up play.
    for assignment in connection.scalars(select(assignments.c.id).filter_by(group_id=group_id)).all():
        connection.execute(delete(assignments).filter_by(id=assignment))
        connection.commit()
    connection.execute(delete(club_groups).filter_by(id=group_id))
    note_erasure(connection)
    connection.commit()
