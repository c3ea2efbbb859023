"""All of the hall's homework results as a spreadsheet, for its host."""

from collections.abc import Iterator
from datetime import date

from sqlalchemy import Connection, select

from cuehall.club.groups.homework.marks import Mark, marks_of
from cuehall.club.groups.members import by_name
from cuehall.club.groups.roles import members_of
from cuehall.files.spreadsheets import Cell, Spreadsheet
from cuehall.store.schema import assigned_positions, assignments, club_groups

COLUMNS = ["group", "homework", "due", "member", "number", "position", "game", *Mark._fields]


def homework_sheet(connection: Connection) -> Spreadsheet:
    """A row for each position at which one of today's members has a result."""
    return Spreadsheet(COLUMNS, list(_rows(connection)))


def _rows(connection: Connection) -> Iterator[dict[str, Cell]]:
    for group in connection.execute(select(club_groups).order_by(club_groups.c.added_at)).all():
        members = by_name(members_of(connection, group.id))
        query = select(assignments).filter_by(group_id=group.id).order_by(assignments.c.due)
        for homework in connection.execute(query).all():
            marks = marks_of(connection, homework.id, [one.player for one in members])
            in_order = select(assigned_positions).filter_by(assignment=homework.id)
            positions = connection.execute(in_order.order_by(assigned_positions.c.number)).all()
            shared = {
                "group": group.name,
                "homework": homework.title,
                "due": date.fromisoformat(homework.due),
            }
            for member in members:
                for each in positions:
                    if mark := marks.get((member.player, each.number)):
                        position = {"number": each.number, "position": each.title, "game": each.discipline}
                        yield shared | position | {"member": member.name} | mark._asdict()
