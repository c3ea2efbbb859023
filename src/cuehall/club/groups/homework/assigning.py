"""A teacher's changes to homework. It is a copy, so nothing that happens to its set changes it."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from pydantic import Field, field_validator
from sqlalchemy import Connection, Row, delete, func, insert, select, update

from cuehall.carom.course.book import LESSONS
from cuehall.club.groups.groups import Heading, id_for
from cuehall.club.groups.reasons import GroupReason
from cuehall.club.groups.roles import TEACHERS, Role, require, require_to_change, role_in
from cuehall.messages import Message
from cuehall.shots.equipment import Equipment
from cuehall.shots.shot import Shot
from cuehall.store.privacy.erasure import note_erasure
from cuehall.store.schema import assigned_positions, assignments
from cuehall.training.fields import Key
from cuehall.training.notebook.entries import entry_ids_in, rows_of, shot_in

MOST_ASSIGNMENTS = 1_000
MOST_POSITIONS = 100


class HomeworkTerms(Message):
    title: Heading
    due: date = Field(ge=date(1970, 1, 1), lt=date(2200, 1, 1))


class FromSet(Message):
    set_id: Key


class FromLesson(Message):
    lesson: str

    @field_validator("lesson")
    @classmethod
    def _known(cls, lesson: str) -> str:
        if lesson not in LESSONS:
            raise ValueError("the course has no such lesson")
        return lesson


class NewHomework(HomeworkTerms):
    key: Key
    source: FromSet | FromLesson


class ToAssign(NamedTuple):
    shot: Shot
    title: str
    note: str
    family: str | None


def assignment_for(
    connection: Connection, player: str, assignment_id: str, roles: tuple[Role, ...]
) -> Row[*tuple[Any, ...]]:
    """Refuses a player who has none of those roles in its group."""
    row = connection.execute(select(assignments).filter_by(id=assignment_id)).first()
    if row is None or role_in(connection, player, row.group_id) is None:
        raise GroupReason.NO_SUCH_HOMEWORK.error()
    require(connection, player, row.group_id, roles)
    return row


def positions_for(connection: Connection, player: str, group_id: str, new: NewHomework) -> list[ToAssign]:
    require(connection, player, group_id, TEACHERS)
    if isinstance(new.source, FromLesson):
        lesson = LESSONS[new.source.lesson]
        return [ToAssign(lesson.shot(step), "", "", lesson.family) for step in range(len(lesson.positions))]
    entry_ids = entry_ids_in(connection, player, new.source.set_id)
    if not 0 < len(entry_ids) <= MOST_POSITIONS:
        raise GroupReason.HOMEWORK_SIZE.error(most=MOST_POSITIONS)
    rows = rows_of(connection, player, entry_ids)
    return [ToAssign(shot_in(row), row.title, row.note, row.family) for row in rows]


def assign(
    connection: Connection,
    player: str,
    group_id: str,
    new: NewHomework,
    positions: Sequence[ToAssign],
    now: float,
) -> str:
    """Gives the assignment's id."""
    require_to_change(connection, player, group_id, TEACHERS)
    assignment_id = id_for(group_id, new.key)
    if connection.scalar(select(assignments.c.id).filter_by(id=assignment_id)):
        return assignment_id
    count = select(func.count()).select_from(assignments).filter_by(group_id=group_id)
    if connection.execute(count).scalar_one() >= MOST_ASSIGNMENTS:
        raise GroupReason.TOO_MUCH_HOMEWORK.error(most=MOST_ASSIGNMENTS)
    games = json.dumps(Counter(each.shot.position.game for each in positions))
    row = {"id": assignment_id, "group_id": group_id, "title": new.title, "due": new.due.isoformat()}
    connection.execute(insert(assignments), row | {"games": games, "added_at": now})
    rows = [
        {"assignment": assignment_id, "number": number} | _columns(each)
        for number, each in enumerate(positions, 1)
    ]
    connection.execute(insert(assigned_positions), rows)
    connection.commit()
    return assignment_id


def change_terms(connection: Connection, player: str, assignment_id: str, terms: HomeworkTerms) -> None:
    assignment_for(connection, player, assignment_id, TEACHERS)
    connection.execute(update(assignments).filter_by(id=assignment_id).values(terms.model_dump(mode="json")))
    connection.commit()


def delete_assignment(connection: Connection, player: str, assignment_id: str) -> None:
    """With its results."""
    assignment_for(connection, player, assignment_id, TEACHERS)
    connection.execute(delete(assignments).filter_by(id=assignment_id))
    note_erasure(connection)
    connection.commit()


def _columns(position: ToAssign) -> dict[str, object]:
    shot = position.shot
    table = Equipment(size=shot.geometry.size, physics=shot.physics)
    setup = {"position": shot.position.model_dump(mode="json"), "table": table.model_dump(mode="json")}
    return {
        "discipline": shot.position.game,
        "title": position.title,
        "note": position.note,
        "family": position.family,
        "setup": json.dumps(setup),
        "stroke": shot.stroke and shot.stroke.model_dump_json(),
    }
