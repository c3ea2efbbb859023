"""Which stored position a test asks next. Each query takes a connection first."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, case, func, select

from cuehall.carom.drills.book import BOOK
from cuehall.carom.families import Family
from cuehall.disciplines.position import Position
from cuehall.game.records import DRILL, ENTRY
from cuehall.match.reasons import MatchReason
from cuehall.shots.equipment import on_usual_table
from cuehall.store.records import TIMES_TO_MAKE
from cuehall.store.schema import entries, misses
from cuehall.training.course import STEPS, StepOf, lesson_named, steps_of
from cuehall.training.notebook.entries import shot_in
from cuehall.training.notebook.sets import name_of
from cuehall.training.notebook.space import is_live, is_not_about_deleted
from cuehall.training.quiz.question import Plan, Task
from cuehall.training.reasons import TrainingReason

CANDIDATES = 4
"""The first that the coach can score from is asked."""
MISS_EVERY = 3
"""In a test that is about something else, every third position is an earlier miss, while there are any."""
_STILL_MISSED = misses.c.times_made < TIMES_TO_MAKE
"""After that, only Today's practice asks it again."""


class Candidate(NamedTuple):
    subject: str
    position: Position
    """On its game's own table."""
    family: Family | None
    again: bool
    title: str = ""


def candidates(
    connection: Connection, player: str, game: str, plan: Plan, number: int, asked: list[str]
) -> list[Candidate]:
    """For the question of that number, after those `asked`. With none, the hall makes a position.

    A test is of one game, so it passes over a set's positions of other games.
    """
    match plan.source:
        case "drill":
            if (drill := BOOK.named(plan.drill or "")) is None or drill.position.game != game:
                raise MatchReason.NO_SUCH_DRILL.error()
            return [Candidate(DRILL + drill.name, drill.position, None, again=False)]
        case "lesson":
            steps = steps_of(lesson_named(game, plan.lesson))
            return [_of_course(steps[(number - 1) % len(steps)], again=False)]
        case "daily":
            return _for_task(connection, player, game, plan.task(number))
        case "set":
            found = _entries(connection, player, game, asked, plan.set_id)
            # A test that has begun goes on to its end, even if its positions are deleted meanwhile.
            if number == 1:
                name_of(connection, player, plan.set_id or "")
                if not found:
                    raise TrainingReason.SET_IS_EMPTY.error()
            return found
        case "misses":
            # A few misses go round again, and not the same one twice running if that can be helped.
            for passed_over in asked, asked[-1:], []:
                if found := _misses(connection, player, game, passed_over, None, due_only=False):
                    return found
            if number == 1:
                raise TrainingReason.NO_MISSES.error()
            return []
    if number % MISS_EVERY == 1 and (
        due := _misses(connection, player, game, asked, plan.family, due_only=True)
    ):
        return due
    if number % MISS_EVERY == 2 and plan.source == "mixed":
        return [each for each in _entries(connection, player, game, asked, None) if each.subject not in asked]
    return []


def _of_course(step: StepOf, *, again: bool) -> Candidate:
    return Candidate(step.subject, step.lesson.positions[step.step], step.lesson.family, again)


def _for_task(connection: Connection, player: str, game: str, task: Task | None) -> list[Candidate]:
    """A miss may have been deleted from the notebook since the practice was opened."""
    if task is None or task.subject is None:
        return []
    if (step := STEPS.get(task.subject)) and step.lesson.game == game:
        return [_of_course(step, again=task.part == "miss")]
    query = select(misses).filter_by(player=player, discipline=game, subject=task.subject)
    return _missed(connection, query.where(is_not_about_deleted(misses, player)))


def _entries(
    connection: Connection, player: str, game: str, asked: list[str], set_id: str | None
) -> list[Candidate]:
    """Those not yet asked come first, and among them the missed. A small set goes round again."""
    subject = ENTRY + entries.c.id
    missed = select(misses.c.subject).filter_by(player=player).where(_STILL_MISSED)
    last_asked = case({each: turn for turn, each in enumerate(asked)} or {"": 0}, value=subject, else_=-1)
    query = select(
        entries.c.id, entries.c.shot, entries.c.family, entries.c.title, subject.in_(missed).label("again")
    )
    query = query.where(is_live(player), entries.c.discipline == game)
    query = query.where(entries.c.set_id == set_id) if set_id else query
    query = query.order_by(last_asked, subject.not_in(missed), func.random()).limit(CANDIDATES)
    found = []
    for row in connection.execute(query):
        shot = shot_in(row)
        found.append(
            Candidate(
                ENTRY + row.id, on_usual_table(shot.position, shot.size), row.family, row.again, row.title
            )
        )
    return found


def _misses(
    connection: Connection, player: str, game: str, asked: list[str], family: Family | None, *, due_only: bool
) -> list[Candidate]:
    """Those of tests first, the longest waiting first; then those of matches, the latest first."""
    query = select(misses).filter_by(player=player, discipline=game).where(misses.c.subject.not_in(asked))
    query = query.where(_STILL_MISSED, is_not_about_deleted(misses, player))
    query = query.filter_by(due=True) if due_only else query
    query = query.filter_by(family=family) if family else query
    waiting = case((misses.c.due, misses.c.at), else_=-misses.c.at)
    return _missed(connection, query.order_by(~misses.c.due, waiting, func.random()).limit(CANDIDATES))


def _missed(connection: Connection, query: Select[Any]) -> list[Candidate]:
    return [
        Candidate(row.subject, Position.model_validate_json(row.position), row.family, again=True)
        for row in connection.execute(query)
    ]
