"""Homework as a member sees and does it. Each function takes a connection and the player who asks."""

import json
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from typing import Any

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, Row, delete, select, union

from cuehall.aiming.notation import notation_of
from cuehall.club.groups.homework.assigning import assignment_for
from cuehall.club.groups.homework.marks import Figures, marks_of
from cuehall.club.groups.homework.pictures import Picture, Replay, picture_of
from cuehall.club.groups.reasons import GroupReason
from cuehall.club.groups.roles import MEMBERS, require
from cuehall.disciplines.position import Position
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.messages import Message, Point
from cuehall.shots.equipment import Equipment
from cuehall.shots.playback import playback_of
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import simulate
from cuehall.store.records import upsert
from cuehall.store.schema import (
    assigned_positions,
    assignments,
    club_groups,
    group_members,
    homework_attempts,
    homework_results,
)
from cuehall.training.cards import places_of
from cuehall.training.course import step_copied
from cuehall.training.notebook.results import MOST_TRIES
from cuehall.training.quiz.question import HOMEWORK, Plan, Question
from cuehall.training.reasons import TrainingReason

PAGE = 30
OVERDUE_SHOWN = timedelta(days=30)


class Assignment(Message):
    id: str
    group_id: str
    group: str
    """Its name."""
    title: str
    due: date
    size: int
    games: dict[str, int]
    """How many of its positions each game has, by the address of the game's page."""
    done: int
    """The positions at which the player has a result of either kind."""


class AssignmentPage(Message):
    assignments: list[Assignment]
    more: bool


class Task(Message):
    number: int
    title: str
    note: str
    position: Position
    places: dict[str, Point]
    """In diamonds."""
    picture: Picture
    has_stroke: bool
    mark: Figures
    """The player's own."""


class Homework(Message):
    assignment: Assignment
    tasks: list[Task]


class TableResult(Message):
    scored: int = Field(ge=0)
    tries: int = Field(ge=0, le=MOST_TRIES)
    """With 0 the result is removed."""


def assignments_in(connection: Connection, player: str, group_id: str, skip: int) -> AssignmentPage:
    """The one that is due last comes first."""
    require(connection, player, group_id, MEMBERS)
    found = _assignments(connection, player, assignments.c.group_id == group_id, PAGE + 1, skip)
    return AssignmentPage(assignments=found[:PAGE], more=len(found) > PAGE)


def waiting_for(connection: Connection, player: str, now: float) -> list[Assignment]:
    """For the hall's page: what is not finished, in the groups where the player is no teacher."""
    oldest = datetime.fromtimestamp(now, UTC).date() - OVERDUE_SHOWN
    groups = select(group_members.c.group_id).filter_by(player=player, role="member")
    wanted = assignments.c.group_id.in_(groups) & (assignments.c.due >= oldest.isoformat())
    return [each for each in reversed(_assignments(connection, player, wanted)) if each.done < each.size]


def open_homework(connection: Connection, player: str, assignment_id: str) -> Homework:
    assignment_for(connection, player, assignment_id, MEMBERS)
    [assignment] = _assignments(connection, player, assignments.c.id == assignment_id)
    marks, tasks = marks_of(connection, assignment_id, [player]), []
    query = select(assigned_positions).filter_by(assignment=assignment_id)
    for row in connection.execute(query.order_by(assigned_positions.c.number)):
        shot = shot_of(row)
        tasks.append(
            Task(
                number=row.number,
                title=row.title,
                note=row.note,
                position=shot.position,
                places=places_of(shot),
                picture=picture_of(shot),
                has_stroke=shot.stroke is not None,
                mark=marks[player, row.number],
            )
        )
    return Homework(assignment=assignment, tasks=tasks)


def stroke_shown(connection: Connection, player: str, assignment_id: str, number: int) -> Replay | None:
    """The stroke that was kept with the position, or that its lesson teaches."""
    assignment_for(connection, player, assignment_id, MEMBERS)
    shot = shot_of(position_in(connection, assignment_id, number))
    if shot.stroke is None:
        return None
    result = simulate(shot)
    return Replay(
        stroke=shot.stroke, notation=notation_of(result), picture=picture_of(shot, playback_of(result))
    )


def enter_result(
    connection: Connection, player: str, assignment_id: str, number: int, result: TableResult, now: float
) -> None:
    """It replaces the player's earlier result at that position."""
    position_in(connection, assignment_for(connection, player, assignment_id, MEMBERS).id, number)
    if result.scored > result.tries:
        raise TrainingReason.MORE_SCORED_THAN_TRIED.error()
    key, values = {"assignment": assignment_id, "player": player, "number": number}, dict(result, at=now)
    if result.tries:
        statement = upsert(connection, homework_results)
        connection.execute(statement.on_conflict_do_update(index_elements=[*key], set_=values), key | values)
    else:
        connection.execute(delete(homework_results).filter_by(**key))
    connection.commit()


def plan_for(connection: Connection, player: str, assignment_id: str, game: str) -> Plan:
    """A test of the homework's positions of that game."""
    size = json.loads(assignment_for(connection, player, assignment_id, MEMBERS).games).get(game)
    if not size:
        raise TrainingReason.SET_IS_EMPTY.error()
    return Plan(source="homework", homework=assignment_id, size=size)


def question_for(connection: Connection, player: str, assignment_id: str, game: str, number: int) -> Question:
    """Every member is asked the same, unmirrored and on the same table, so that results can be compared."""
    assignment_for(connection, player, assignment_id, MEMBERS)
    query = select(assigned_positions).filter_by(assignment=assignment_id, discipline=game)
    in_order = connection.execute(query.order_by(assigned_positions.c.number)).all()
    if number > len(in_order):
        raise TrainingReason.TEST_OVER.error()
    row = in_order[number - 1]
    subject = f"{HOMEWORK}{assignment_id}:{row.number}"
    copy_of = step_copied(shot_of(row))
    return Question(
        subject=subject, copy_of=copy_of, family=row.family, title=row.title, **json.loads(row.setup)
    )


def position_in(connection: Connection, assignment_id: str, number: int) -> Row[*tuple[Any, ...]]:
    query = select(assigned_positions).filter_by(assignment=assignment_id, number=number)
    if (row := connection.execute(query).first()) is None:
        raise GroupReason.NO_SUCH_HOMEWORK.error()
    return row


def shot_of(row: Row[*tuple[Any, ...]]) -> Shot:
    setup, stroke = json.loads(row.setup), row.stroke and Stroke.model_validate_json(row.stroke)
    return Equipment(**setup["table"]).shot(Position(**setup["position"]), stroke)


def _assignments(
    connection: Connection, player: str, wanted: ColumnElement[bool], most: int | None = None, skip: int = 0
) -> list[Assignment]:
    query = select(assignments, club_groups.c.name).join(club_groups).where(wanted)
    query = query.order_by(assignments.c.due.desc(), assignments.c.added_at.desc()).limit(most).offset(skip)
    rows = connection.execute(query).all()
    tried = (
        select(table.c.assignment, table.c.number).where(
            table.c.player == player, table.c.assignment.in_([row.id for row in rows])
        )
        for table in (homework_attempts, homework_results)
    )
    done, found = Counter(connection.scalars(union(*tried))), []
    for row in rows:
        games = {DISCIPLINES[game].slug: size for game, size in json.loads(row.games).items()}
        found.append(
            Assignment(
                id=row.id,
                group_id=row.group_id,
                group=row.name,
                title=row.title,
                due=row.due,
                size=sum(games.values()),
                games=games,
                done=done[row.id],
            )
        )
    return found
