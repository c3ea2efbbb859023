"""Who plays in a real match, and who may keep its score. Each function takes a connection and a player."""

from typing import Literal

from pydantic import Field
from sqlalchemy import Connection, select

from cuehall.club.groups.roles import member_with_id, role_in
from cuehall.club.scoreboard.reasons import ScoreboardReason
from cuehall.club.scoreboard.rules import Opened
from cuehall.club.scoreboard.terms import RealTerms
from cuehall.game.names import Name
from cuehall.game.records import Entrant, ScoreboardRecord
from cuehall.messages import Message
from cuehall.store.schema import group_members, real_scores, scoreboards
from cuehall.training.fields import Key

TRUSTED = "teacher", "tablet"
"""The roles that keep the score of any of a group's matches, and whose results need no confirming."""
LATEST_SHOWN = 8


class Who(Message):
    """One side: a member of the group, the recorder, or else a guest."""

    name: Name
    """A member's is taken from the group."""
    member: Key | None = None
    me: bool = False


class NewScoreboard(Message):
    id: Key = Field(min_length=22)
    """The page chooses it, so that a match can begin offline. Whoever knows it may watch."""
    terms: RealTerms
    group: Key | None = None
    sides: tuple[Who, Who]


class Person(Message):
    name: str | None
    """None for a player who has been removed."""
    credit: Literal["none", "at_once", "once_confirmed"]
    """How the result goes into their Progress."""


def opening_of(connection: Connection, recorder: str, new: NewScoreboard) -> Opened:
    role = role_in(connection, recorder, new.group) if new.group else None
    if new.group and not role:
        raise ScoreboardReason.RECORDER_NOT_IN_GROUP.error()

    def entrant(who: Who) -> Entrant | None:
        if not who.member:
            # In a group the recorder is chosen as a member.
            is_own = who.me and not new.group and not is_tablet(connection, recorder)
            return Entrant(recorder, who.name, True) if is_own else None
        member = member_with_id(connection, new.group, who.member) if new.group else None
        if member is None or member.role == "tablet":
            raise ScoreboardReason.SIDE_NOT_IN_GROUP.error()
        return Entrant(member.player, member.name, role in TRUSTED or member.player == recorder)

    white, yellow = map(entrant, new.sides)
    if white and yellow and white.player == yellow.player:
        raise ScoreboardReason.SAME_PLAYER_TWICE.error()
    return Opened(
        terms=new.terms,
        guests=(None if white else new.sides[0].name, None if yellow else new.sides[1].name),
        people=ScoreboardRecord(recorder, new.group, new.terms.game, str(new.terms.day), (white, yellow)),
    )


def is_tablet(connection: Connection, player: str) -> bool:
    """A paired tablet has no record of its own."""
    return connection.scalar(select(group_members.c.id).filter_by(player=player, role="tablet")) is not None


def is_keeper(connection: Connection, player: str, table_id: str) -> bool:
    """A group's match is closed to its recorder once they have left the group."""
    board = connection.execute(select(scoreboards).filter_by(table_id=table_id)).first()
    if board is None or board.group_id is None:
        return board is not None and bool(board.recorder == player)
    role = role_in(connection, player, board.group_id)
    return role in TRUSTED or (role is not None and board.recorder == player)


def people_at(connection: Connection, table_id: str, opened: Opened) -> tuple[Person, Person]:
    people = [Person(name=name, credit="none") for name in opened.guests]
    for row in connection.execute(select(real_scores).filter_by(table_id=table_id)):
        people[row.side] = Person(name=row.name, credit="at_once" if row.vouched else "once_confirmed")
    return people[0], people[1]


def latest_kept(connection: Connection, player: str) -> list[str]:
    """The latest matches whose score the player may keep, the newest first."""
    board = scoreboards.c
    trusted = (
        select(group_members.c.group_id).filter_by(player=player).where(group_members.c.role.in_(TRUSTED))
    )
    newest = select(board.day, board.opened_at, board.table_id).limit(LATEST_SHOWN)
    newest = newest.order_by(board.day.desc(), board.opened_at.desc())
    # A query for each, so that an index gives the order however many matches a group has.
    queries = [newest.filter_by(group_id=group_id) for group_id in connection.scalars(trusted).all()]
    found = {
        tuple(row)
        for query in (newest.filter_by(recorder=player), *queries)
        for row in connection.execute(query)
    }
    latest = sorted(found, reverse=True)[:LATEST_SHOWN]
    return [table_id for _, _, table_id in latest if is_keeper(connection, player, table_id)]
