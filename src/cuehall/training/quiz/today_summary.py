"""What improved in a day's practice, and what the next one holds."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta

from sqlalchemy import ColumnElement, Connection, func, select

from cuehall.carom.families import Family
from cuehall.messages import Message
from cuehall.store.schema import events, tries
from cuehall.training.course import STEPS, LessonName, LessonResult, results_of
from cuehall.training.notebook.space import is_not_about_deleted
from cuehall.training.progress import OWN_SOURCES, RECENT_SHOTS, Count
from cuehall.training.quiz.question import QUESTIONS, Plan, Task
from cuehall.training.quiz.rules import Standing
from cuehall.training.quiz.today import plan_for, practices_of

LEAST_SHOTS = (2, 3)
"""Of a family, in this practice and before it. Fewer are not compared."""
LEAST_GAIN = 0.15
"""In the share that was made."""


class FamilyGain(Message):
    family: Family
    now: Count
    before: Count


class Outlook(Message):
    is_tomorrow: bool
    """Otherwise this was an earlier day's practice, and the next one is today's."""
    misses: int
    lesson: LessonName | None
    weakest: Family | None


class DaySummary(Message):
    scored_before: int | None
    """In the previous practice, if that was played to its end."""
    misses: Count
    """The earlier misses that were asked."""
    lesson: LessonResult | None
    gains: list[FamilyGain]
    next: Outlook


def summary_of(
    connection: Connection,
    player: str,
    table_id: str,
    standing: Standing,
    today: date,
    utc_offset: int,
    average: float,
) -> DaySummary:
    plan, game = standing.plan, standing.question.position.game
    assert plan.day is not None
    opened = connection.scalar(select(events.c.at).filter_by(table_id=table_id, number=1))
    asked_again = [
        answer.scored
        for task, answer in zip(plan.tasks, standing.answers, strict=False)
        if task.part == "miss" and task.subject == answer.subject
    ]
    lesson = _lesson_in(plan.tasks)
    next_day = max(plan.day + timedelta(days=1), today) if plan.day < date.max else today
    return DaySummary(
        scored_before=_scored_before(connection, player, game, opened or 0),
        misses=Count(scored=sum(asked_again), tries=len(asked_again)),
        lesson=results_of(connection, player, game).get(lesson.id) if lesson else None,
        gains=_gains(connection, player, game, table_id, opened or 0),
        next=_outlook(plan_for(connection, player, game, next_day, utc_offset, average), next_day > today),
    )


def _outlook(plan: Plan, is_tomorrow: bool) -> Outlook:
    return Outlook(
        is_tomorrow=is_tomorrow,
        misses=sum(task.part == "miss" for task in plan.tasks),
        lesson=_lesson_in(plan.tasks),
        weakest=next((task.family for task in plan.tasks if task.part == "weakest"), None),
    )


def _lesson_in(tasks: Iterable[Task]) -> LessonName | None:
    steps = (STEPS.get(task.subject or "") for task in tasks if task.part == "lesson")
    return next((LessonName.of(step.lesson) for step in steps if step), None)


def _played_at(table_id: str) -> ColumnElement[bool]:
    return tries.c.id.in_([f"{table_id}:{number}" for number in range(1, QUESTIONS + 1)])


def _scored_before(connection: Connection, player: str, game: str, opened: float) -> int | None:
    earlier = practices_of(player, game).where(events.c.at < opened).order_by(events.c.at.desc())
    previous = connection.scalar(earlier.limit(1))
    counts = select(func.count().filter(tries.c.scored), func.count()).filter_by(player=player)
    scored, shots = connection.execute(counts.where(_played_at(previous or ""))).one()
    return int(scored) if shots == QUESTIONS else None


def _gains(connection: Connection, player: str, game: str, table_id: str, opened: float) -> list[FamilyGain]:
    own = select(tries.c.family, tries.c.scored).filter_by(player=player, discipline=game)
    own = own.where(tries.c.family.is_not(None), tries.c.source.in_(OWN_SOURCES))
    own = own.where(is_not_about_deleted(tries, player)).order_by(tries.c.at.desc()).limit(RECENT_SHOTS)
    now, before = defaultdict[Family, Count](Count), defaultdict[Family, Count](Count)
    for counts, when in (now, _played_at(table_id)), (before, tries.c.at < opened):
        for family, scored in connection.execute(own.where(when)):
            counts[family] = counts[family].plus(scored, 1)
    return [
        FamilyGain(family=family, now=count, before=before[family])
        for family, count in now.items()
        if count.tries >= LEAST_SHOTS[0]
        and before[family].tries >= LEAST_SHOTS[1]
        and count.scored / count.tries - before[family].scored / before[family].tries >= LEAST_GAIN
    ]
