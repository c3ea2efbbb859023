"""How members have done at the positions of one assignment."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from cuehall.store.schema import homework_attempts, homework_results


class Mark(NamedTuple):
    """One member's at one position."""

    test_scored: int
    test_tries: int
    real_scored: int
    real_tries: int


Figures = tuple[int, int, int, int]
"""A mark as it is sent."""


def marks_of(
    connection: Connection, assignment_id: str, players: Sequence[str]
) -> defaultdict[tuple[str, int], Mark]:
    """By the player and the position's number."""
    marks = defaultdict[tuple[str, int], Mark](lambda: Mark(0, 0, 0, 0))
    attempt, result = homework_attempts.c, homework_results.c
    tested = select(attempt.player, attempt.number, func.count().filter(attempt.scored), func.count())
    tested = tested.where(attempt.assignment == assignment_id, attempt.player.in_(players))
    for player, number, scored, tries in connection.execute(tested.group_by(attempt.player, attempt.number)):
        marks[player, number] = Mark(scored, tries, 0, 0)
    real = select(result.player, result.number, result.scored, result.tries)
    real = real.where(result.assignment == assignment_id, result.player.in_(players))
    for player, number, scored, tries in connection.execute(real):
        marks[player, number] = marks[player, number]._replace(real_scored=scored, real_tries=tries)
    return marks
