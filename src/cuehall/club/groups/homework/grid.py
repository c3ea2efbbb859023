"""What teachers see of homework. Each function takes a connection and the player who asks."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, Row, select, union

from cuehall.aiming.notation import notation_of
from cuehall.club.groups.homework.assigning import assignment_for
from cuehall.club.groups.homework.doing import position_in, shot_of
from cuehall.club.groups.homework.marks import Figures, Mark, marks_of
from cuehall.club.groups.homework.pictures import Replay, picture_of
from cuehall.club.groups.members import by_name
from cuehall.club.groups.reasons import GroupReason
from cuehall.club.groups.roles import TEACHERS, Membership, member_with_id, members_of
from cuehall.files.spreadsheets import Cell, Spreadsheet
from cuehall.messages import Message
from cuehall.shots.simulate import simulate
from cuehall.store.schema import assigned_positions, events, homework_attempts, homework_results
from cuehall.training.quiz.rules import Tried

PAGE = 40
_MARK_HEADINGS = ("made in tests", "tried in tests", "made on a table", "tried on a table")


class GridRow(Message):
    member: str
    name: str
    marks: list[Figures]
    """At each position."""


class Grid(Message):
    rows: list[GridRow]
    more: bool


class Attempt(Message):
    at: float
    scored: bool


def grid_page(connection: Connection, player: str, assignment_id: str, skip: int) -> Grid:
    pupils = _pupils(connection, assignment_for(connection, player, assignment_id, TEACHERS))
    rows = _rows(connection, assignment_id, pupils[skip : skip + PAGE])
    return Grid(rows=rows, more=len(pupils) > skip + PAGE)


def grid_sheet(connection: Connection, player: str, assignment_id: str) -> Spreadsheet:
    """A row for each member, with the totals and then four columns for each position."""
    pupils = _pupils(connection, assignment_for(connection, player, assignment_id, TEACHERS))
    # Each heading begins with a number, so that no title is taken for a formula.
    titles = [f"{n}. {title}".strip() for n, title in enumerate(_titles(connection, assignment_id), 1)]
    columns = ["member", *(f"{title}: {kind}" for title in ["all", *titles] for kind in _MARK_HEADINGS)]

    def cells(row: GridRow) -> Iterator[Cell]:
        yield row.name
        for figures in map(sum, zip(*row.marks, strict=True)), *row.marks:
            mark = Mark(*figures)
            yield from mark[:2] if mark.test_tries else (None, None)
            yield from mark[2:] if mark.real_tries else (None, None)

    rows = _rows(connection, assignment_id, pupils)
    return Spreadsheet(columns, [dict(zip(columns, cells(row), strict=True)) for row in rows])


def attempts_of(
    connection: Connection, player: str, assignment_id: str, member_id: str, number: int
) -> list[Attempt]:
    """The oldest first."""
    rows = _attempts(connection, player, assignment_id, member_id, number)
    return [Attempt(at=row.at, scored=row.scored) for row in rows]


def replay_of(
    connection: Connection, player: str, assignment_id: str, member_id: str, number: int, index: int
) -> Replay:
    """As it was stored. The teacher gets this one shot, and not the id that would open the member's test."""
    rows = _attempts(connection, player, assignment_id, member_id, number)
    if index >= len(rows):
        raise GroupReason.NO_SUCH_ATTEMPT.error()
    body = select(events.c.body).filter_by(table_id=rows[index].table_id, number=rows[index].event)
    tried = Tried.model_validate_json(connection.execute(body).scalar_one())
    shot = shot_of(position_in(connection, assignment_id, number))
    notation = notation_of(simulate(shot.with_stroke(tried.stroke)))
    return Replay(stroke=tried.stroke, notation=notation, picture=picture_of(shot, tried.playback))


def _attempts(
    connection: Connection, player: str, assignment_id: str, member_id: str, number: int
) -> Sequence[Row[*tuple[Any, ...]]]:
    group_id = assignment_for(connection, player, assignment_id, TEACHERS).group_id
    if (member := member_with_id(connection, group_id, member_id)) is None:
        raise GroupReason.NO_SUCH_MEMBER.error()
    query = select(homework_attempts).filter_by(assignment=assignment_id, player=member.player, number=number)
    return connection.execute(query.order_by(homework_attempts.c.at, homework_attempts.c.event)).all()


def _pupils(connection: Connection, assignment: Row[*tuple[Any, ...]]) -> list[Membership]:
    """Today's members. A teacher is among them only with a result."""
    members = members_of(connection, assignment.group_id)
    teachers = [one.player for one in members if one.role == "teacher"]
    tried = (
        select(table.c.player).where(table.c.assignment == assignment.id, table.c.player.in_(teachers))
        for table in (homework_attempts, homework_results)
    )
    with_results = set(connection.scalars(union(*tried)))
    return by_name(one for one in members if one.role == "member" or one.player in with_results)


def _rows(connection: Connection, assignment_id: str, pupils: Sequence[Membership]) -> list[GridRow]:
    marks = marks_of(connection, assignment_id, [one.player for one in pupils])
    numbers = range(1, len(_titles(connection, assignment_id)) + 1)
    return [
        GridRow(member=one.id, name=one.name, marks=[marks[one.player, number] for number in numbers])
        for one in pupils
    ]


def _titles(connection: Connection, assignment_id: str) -> Sequence[str]:
    query = select(assigned_positions.c.title).filter_by(assignment=assignment_id)
    return connection.scalars(query.order_by(assigned_positions.c.number)).all()
