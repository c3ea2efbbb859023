"""Which stored position a test asks next. Each query takes a connection first."""

from typing import NamedTuple

from sqlalchemy import Connection, case, func, select

from cuehall.carom.drills.book import BOOK
from cuehall.carom.families import Family
from cuehall.disciplines.position import Position
from cuehall.game.records import DRILL, ENTRY
from cuehall.match.reasons import MatchReason
from cuehall.shots.equipment import on_usual_table
from cuehall.store.schema import entries, misses
from cuehall.training.notebook.entries import shot_in
from cuehall.training.notebook.sets import name_of
from cuehall.training.notebook.space import is_live, is_not_about_deleted
from cuehall.training.quiz.question import Plan
from cuehall.training.reasons import TrainingReason

CANDIDATES = 4
"""The first that the coach can score from is asked."""
MISS_EVERY = 3
"""In a test that is about something else, every third position is an earlier miss, while there are any."""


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


def _entries(
    connection: Connection, player: str, game: str, asked: list[str], set_id: str | None
) -> list[Candidate]:
    """Those not yet asked come first, and among them the missed. A small set goes round again."""
    subject = ENTRY + entries.c.id
    missed = select(misses.c.subject).filter_by(player=player)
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
    query = query.where(is_not_about_deleted(misses, player))
    query = query.filter_by(due=True) if due_only else query
    query = query.filter_by(family=family) if family else query
    waiting = case((misses.c.due, misses.c.at), else_=-misses.c.at)
    rows = connection.execute(query.order_by(~misses.c.due, waiting, func.random()).limit(CANDIDATES))
    return [
        Candidate(row.subject, Position.model_validate_json(row.position), row.family, again=True)
        for row in rows
    ]
