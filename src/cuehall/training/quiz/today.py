"""Today's practice: a test whose ten positions are chosen from the player's history when it is opened.

Days are the player's own: `utc_offset` is the seconds that their clock is ahead. Each query takes a
connection first.
"""

from datetime import UTC, date, datetime, time

from sqlalchemy import Connection, Select, case, select

from cuehall.disciplines.registry import DISCIPLINES
from cuehall.store.records import DAYS_TO_WAIT, MADE_IN_A_ROW
from cuehall.store.schema import events, misses, seats
from cuehall.training.course import next_steps, results_of
from cuehall.training.notebook.space import is_not_about_deleted
from cuehall.training.progress import weakest_family
from cuehall.training.quiz.question import QUESTIONS, Plan, Task
from cuehall.training.quiz.rules import Quizzes

MOST_MISSES = 6
"""Beside a whole lesson there is room for four."""
OF_A_FAMILY = (2, 4)
"""The least and the most positions of the weakest family."""
_DAY = 86_400


def local_day(at: float, utc_offset: int) -> date:
    return datetime.fromtimestamp(at + utc_offset, UTC).date()


def practices_of(player: str, game: str) -> Select[str]:
    """The ids of the player's daily practices. A test's first event holds its plan."""
    own = select(seats.c.table_id).filter_by(player=player, game=DISCIPLINES[game].slug + Quizzes.suffix)
    opened = own.join(events, (events.c.table_id == seats.c.table_id) & (events.c.number == 1))
    return opened.where(events.c.body.contains('"source":"daily"'))


def practice_on(connection: Connection, player: str, game: str, day: date) -> str | None:
    """If two devices opened one at the same moment, both get the first."""
    recent = practices_of(player, game).where(seats.c.changed_at > _start_of(day, 0) - _DAY)
    query = recent.where(events.c.body.contains(f'"day":"{day}"')).order_by(events.c.at, events.c.table_id)
    return connection.scalar(query.limit(1))


def plan_for(
    connection: Connection, player: str, game: str, day: date, utc_offset: int, average: float
) -> Plan:
    """Misses that are due, the next lesson, the weakest family, and then positions of any family."""
    steps = next_steps(results_of(connection, player, game), average)
    lesson = [Task(part="lesson", subject=step.subject, family=step.lesson.family) for step in steps]
    least, most = OF_A_FAMILY
    room = min(QUESTIONS - least - len(lesson), MOST_MISSES)
    due = _due(connection, player, game, _start_of(day, utc_offset), [step.subject for step in steps], room)
    tasks = [*(Task(part="miss", subject=subject) for subject in due), *lesson]
    if weakest := weakest_family(connection, player, game):
        tasks += [Task(part="weakest", family=weakest)] * most
    elif lesson:
        tasks += [Task(part="fresh", family=lesson[0].family)] * least
    return Plan(source="daily", day=day, tasks=(*tasks, *[Task(part="fresh")] * QUESTIONS)[:QUESTIONS])


def _due(
    connection: Connection, player: str, game: str, day_start: float, taken: list[str], most: int
) -> list[str]:
    """Those that are nearest to being learnt come first, so that their intervals hold under a backlog.

    Then come the longest waiting misses of tests. One place is kept for the latest miss of a match.
    """
    days = case(dict(enumerate(DAYS_TO_WAIT)), value=MADE_IN_A_ROW, else_=DAYS_TO_WAIT[-1])
    query = select(misses.c.subject).filter_by(player=player, discipline=game)
    query = query.where(misses.c.at < day_start - (days - 1) * _DAY, misses.c.subject.not_in(taken))
    query = query.where(is_not_about_deleted(misses, player))
    is_started = misses.c.due | (misses.c.times_made > 0)
    started = query.where(is_started).order_by(MADE_IN_A_ROW.desc(), misses.c.at, misses.c.subject)
    of_matches = query.where(~is_started).order_by(misses.c.at.desc(), misses.c.subject)
    first, rest = (connection.scalars(each.limit(most)).all() for each in (started, of_matches))
    return [*first[: most - bool(rest)], *rest][:most]


def _start_of(day: date, utc_offset: int) -> float:
    return datetime.combine(day, time(), UTC).timestamp() - utc_offset
