"""The course as a page presents it, and how far a player has come. Each query takes a connection first."""

from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from cuehall.ai.aids.hint import Way, way_of
from cuehall.carom.course.book import LESSONS, LEVELS, Change, Direction, Lesson, Topic, lessons_of
from cuehall.carom.families import Family
from cuehall.disciplines.position import Position
from cuehall.game.records import LESSON
from cuehall.match.commands import SetUp
from cuehall.messages import Message, Point
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import simulate
from cuehall.store.schema import tries
from cuehall.training.lessons import Sketch, way_to_verdict
from cuehall.training.reasons import TrainingReason


class LessonName(Message):
    id: str
    family: Family
    topic: Topic

    @classmethod
    def of(cls, lesson: Lesson) -> "LessonName":
        return cls(id=lesson.id, family=lesson.family, topic=lesson.topic)


class LessonResult(LessonName):
    made: list[bool | None]
    """For each position: whether the player has ever made it in a test. None if they have not tried."""


class LessonCard(LessonResult):
    level: int
    sketch: Sketch


class Course(Message):
    lessons: list[LessonCard]
    next: str | None
    """None once every position has been made."""


class Move(Message):
    ball: str
    direction: Direction
    was: Point
    changes: list[Change]
    """To the standard stroke. With none, it still scores."""


class Step(Message):
    shot: SetUp
    way: Way
    move: Move | None
    """None for the reference position."""


class Teaching(LessonName):
    is_first: bool
    """Of its family in the course."""
    steps: list[Step]


class StepOf(NamedTuple):
    lesson: Lesson
    step: int

    @property
    def subject(self) -> str:
        return f"{LESSON}{self.lesson.id}:{self.step}"


STEPS = {
    step.subject: step
    for lesson in LESSONS.values()
    for step in (StepOf(lesson, number) for number in range(1 + len(lesson.variations)))
}
"""Every position of the course, by its subject in tests."""


def lesson_named(game: str, name: str | None) -> Lesson:
    lesson = LESSONS.get(name or "")
    if lesson is None or lesson.game != game:
        raise TrainingReason.NO_SUCH_LESSON.error()
    return lesson


def steps_of(lesson: Lesson) -> list[StepOf]:
    return [step for step in STEPS.values() if step.lesson is lesson]


def stroke_taught(name: str | None, position: Position) -> Stroke | None:
    """The stroke of that lesson, if the balls lie as in one of its positions."""
    lesson = LESSONS.get(name or "")
    if lesson is None or position not in lesson.positions:
        return None
    return lesson.shot(lesson.positions.index(position)).stroke


def step_copied(shot: Shot) -> str | None:
    """The subject of the course's position with these balls and this stroke. Lessons may share the balls."""
    for subject, (lesson, _) in STEPS.items():
        if lesson.game == shot.position.game and _shot_of(subject) == (shot.position, shot.stroke):
            return subject
    return None


def results_of(connection: Connection, player: str, game: str) -> dict[str, LessonResult]:
    """By lesson, in the course's order."""
    query = select(tries.c.subject, func.count().filter(tries.c.scored)).filter_by(player=player)
    rows = connection.execute(query.where(tries.c.subject.in_(STEPS)).group_by(tries.c.subject))
    made = {subject: scored > 0 for subject, scored in rows}
    return {
        lesson.id: LessonResult(
            **dict(LessonName.of(lesson)), made=[made.get(step.subject) for step in steps_of(lesson)]
        )
        for lesson in lessons_of(game)
    }


def next_steps(results: dict[str, LessonResult], average: float) -> list[StepOf]:
    """The untried positions of the first lesson that has any, or else those that were never made.

    The player starts at the level of their average, and the levels below it come last.
    """
    level = 1 + sum(average > goal for goal in LEVELS[:-1])
    in_order = sorted((LESSONS[name] for name in results), key=lambda lesson: lesson.level < level)
    for wanted in None, False:
        for lesson in in_order:
            if steps := [each for each in steps_of(lesson) if results[lesson.id].made[each.step] is wanted]:
                return steps
    return []


def course_of(results: dict[str, LessonResult], average: float) -> Course:
    cards = [
        LessonCard(**dict(result), level=LESSONS[name].level, sketch=_sketch(name))
        for name, result in results.items()
    ]
    return Course(lessons=cards, next=next((step.lesson.id for step in next_steps(results, average)), None))


def teaching_of(lesson: Lesson, average: float | None) -> Teaching:
    reference, table = lesson.positions[0], lesson.table
    moves = [
        Move(
            ball=ball,
            direction=lesson.direction(ball, by),
            was=reference.balls[ball],
            changes=lesson.changes(to),
        )
        for ball, by, to in lesson.variations
    ]
    steps = []
    for number, move in enumerate([None, *moves]):
        shot = lesson.shot(number)
        set_up = SetUp(
            position=shot.position, size=table.size, physics=table.physics.to_dict(), stroke=shot.stroke
        )
        steps.append(Step(shot=set_up, way=way_of(shot, average), move=move))
    first = next(each for each in lessons_of(lesson.game) if each.family == lesson.family)
    return Teaching(**dict(LessonName.of(lesson)), is_first=first is lesson, steps=steps)


@cache
def _shot_of(subject: str) -> tuple[Position, Stroke | None]:
    lesson, step = STEPS[subject]
    shot = lesson.shot(step)
    return shot.position, shot.stroke


@cache
def _sketch(name: str) -> Sketch:
    shot = LESSONS[name].shot(0)
    return Sketch.of(shot, way_to_verdict(simulate(shot)))
