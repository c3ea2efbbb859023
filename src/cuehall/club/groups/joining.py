"""The link that members join by, and the one-time link that pairs a tablet.

Both carry their secret after the #, and pages send it only in a request's body, so no log holds it.
"""

import json
import secrets
from typing import Any

import segno
from sqlalchemy import Connection, Row, func, select, update

from cuehall.club.groups.members import add_member, check_may_become
from cuehall.club.groups.reasons import GroupReason
from cuehall.club.groups.roles import TEACHERS, lock_group, members_of, require, require_to_change, role_in
from cuehall.messages import Message
from cuehall.store.privacy.one_time_codes import issue_code, redeem_code
from cuehall.store.schema import club_groups

PAIRING_MINUTES = 10


class GroupLink(Message):
    address: str
    qr_code: str | None
    """The address of an image. None if no other device could open the link."""


class Invitation(Message):
    """What the holder of a link learns before joining."""

    name: str
    teachers: list[str]
    joined: str | None
    """The group's id, if the player is in it."""


def link_to(hall: str | None, origin: str, fragment: str) -> GroupLink:
    """`hall` is the address that others can reach, and `origin` that of the teacher's page."""
    address = f"{hall or origin}/groups#{fragment}"
    code = segno.make_qr(address).svg_data_uri(omitsize=True, light="#ffffff") if hall else None
    return GroupLink(address=address, qr_code=code)


def join_key(connection: Connection, player: str, group_id: str) -> str | None:
    require(connection, player, group_id, TEACHERS)
    key: str | None = connection.scalar(select(club_groups.c.join_key).filter_by(id=group_id))
    return key


def share_link(connection: Connection, player: str, group_id: str, shared: bool) -> None:
    """A group that is opened again after a withdrawal gets a new link."""
    require_to_change(connection, player, group_id, TEACHERS)
    key = func.coalesce(club_groups.c.join_key, secrets.token_urlsafe(16)) if shared else None
    connection.execute(update(club_groups).filter_by(id=group_id).values(join_key=key))
    connection.commit()


def invitation(connection: Connection, player: str, key: str) -> Invitation:
    group = _group_with(connection, key)
    joined = role_in(connection, player, group.id) in ("teacher", "member")
    if not joined:
        check_may_become(connection, player, "member")
    teachers = [one.name for one in members_of(connection, group.id) if one.role == "teacher"]
    return Invitation(name=group.name, teachers=teachers, joined=group.id if joined else None)


def join(connection: Connection, player: str, key: str, name: str, now: float) -> str:
    """Gives the group's id. A member who joins again stays as they are."""
    lock_group(connection, _group_with(connection, key).id)
    # The link may have been withdrawn while this waited for the lock.
    group_id: str = _group_with(connection, key).id
    if role_in(connection, player, group_id) not in ("teacher", "member"):
        add_member(connection, player, group_id, name, "member", now)
    connection.commit()
    return group_id


def pairing_code(connection: Connection, player: str, group_id: str, name: str, now: float) -> str:
    """For a tablet of that name. It replaces the teacher's earlier code."""
    require(connection, player, group_id, TEACHERS)
    return issue_code(connection, "pairing", player, json.dumps([group_id, name]), now, 60 * PAIRING_MINUTES)


def pair(connection: Connection, player: str, code: str, now: float) -> str | None:
    """Gives the group's id, or None if the code is no good, or its maker is no longer a teacher there."""
    # First, so that a teacher who opens the link on their own phone does not use it up.
    check_may_become(connection, player, "tablet")
    if (redeemed := redeem_code(connection, "pairing", code, now)) is None:
        return None
    group_id, name = json.loads(redeemed.content)
    lock_group(connection, group_id)
    if role_in(connection, redeemed.player, group_id) != "teacher":
        return None
    if role_in(connection, player, group_id) is None:
        add_member(connection, player, group_id, name, "tablet", now)
    connection.commit()
    return str(group_id)


def _group_with(connection: Connection, key: str) -> Row[*tuple[Any, ...]]:
    query = select(club_groups).filter_by(join_key=key)
    row = connection.execute(query).first() if key.isprintable() else None
    if row is None:
        raise GroupReason.GROUP_LINK_WITHDRAWN.error()
    return row
