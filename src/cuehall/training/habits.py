"""The mistakes that a player keeps making. Each query takes a connection and a player first.

A miss in a test or a match is stored with its shot, and its mistake is named when it is first wanted.
"""

from collections import Counter
from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from sqlalchemy import Connection, Row, delete, select, update

from cuehall.ai.aids.keys import answer_key
from cuehall.ai.aids.remedy import Remedy
from cuehall.ai.diagnosis.mistakes import Mistake
from cuehall.carom.families import Family
from cuehall.messages import Message
from cuehall.shots.shot import Shot
from cuehall.store.records import enrol, upsert
from cuehall.store.schema import mistakes

KEPT, LAST_OF_A_FAMILY, LAST_OF_ALL, FEWEST = 80, 10, 30, 8
"""Misses."""
MOST_HABITS = 3
_USUAL_SHARE, _BY_ACCIDENT = 0.25, 0.02
"""A habit is a count that a player who makes that mistake in a quarter of misses reaches so seldom."""


class Habit(Message):
    family: Family | None
    """None for a habit in shots of all families."""
    mistake: Mistake
    times: int
    misses: int
    """The latest, of that family."""


class Habits(Message):
    habits: list[Habit]
    """The clearest first."""
    misses: int
    """Those whose mistake has been named."""
    waiting: int
    """Those whose mistake has not."""
    needed: int
    """More misses, before any habit can show."""


class Unnamed(NamedTuple):
    id: str
    shot: Shot


def habits_of(connection: Connection, player: str, game: str) -> Habits:
    latest = _latest(connection, player, game)
    named = [(row.family, row.mistake) for row in latest if row.mistake]
    return Habits(
        habits=habits_in(named),
        misses=len(named),
        waiting=len(latest) - len(named),
        needed=max(FEWEST - len(latest), 0),
    )


def habits_in(misses: Sequence[tuple[Family | None, Mistake]]) -> list[Habit]:
    """Of misses with their families, the latest first."""
    groups: dict[Family | None, list[Mistake]] = {
        family: [mistake for its, mistake in misses if its == family][:LAST_OF_A_FAMILY]
        for family, _ in misses
        if family
    }
    groups[None] = [mistake for _, mistake in misses[:LAST_OF_ALL]]
    found = [
        Habit(family=family, mistake=mistake, times=times, misses=len(group))
        for family, group in groups.items()
        for mistake, times in Counter(group).items()
        if len(group) >= FEWEST and _by_accident(times, len(group)) < _BY_ACCIDENT
    ]

    def adds_to_its_families(habit: Habit) -> bool:
        known = {each.family for each in found if each.family and each.mistake == habit.mistake}
        rest = [mistake for family, mistake in misses[:LAST_OF_ALL] if family not in known]
        return _by_accident(rest.count(habit.mistake), len(rest)) < _BY_ACCIDENT

    found = [each for each in found if each.family or adds_to_its_families(each)]
    return sorted(found, key=lambda each: _by_accident(each.times, each.misses))[:MOST_HABITS]


def unnamed_misses(connection: Connection, player: str, game: str, most: int) -> list[Unnamed]:
    waiting = [row for row in _latest(connection, player, game) if row.shot]
    return [Unnamed(row.id, Shot.model_validate_json(row.shot)) for row in waiting[:most]]


def name_mistake(connection: Connection, player: str, miss: Unnamed, remedy: Remedy | None) -> None:
    """Of a stored miss, if that is still waiting. With no remedy it was not a miss."""
    own = mistakes.c.player == player, mistakes.c.id == miss.id, mistakes.c.shot.is_not(None)
    connection.execute(
        update(mistakes).where(*own).values(shot=None, **_named(remedy))
        if remedy
        else delete(mistakes).where(*own)
    )
    _drop_old(connection, player, miss.shot.position.game)


def keep_mistake(connection: Connection, player: str, shot: Shot, remedy: Remedy, now: float) -> None:
    """Of a miss in Practice. The very same shot counts once, however often it is asked about."""
    game = shot.position.game
    enrol(connection, player, now)
    row = {"player": player, "id": answer_key(shot), "discipline": game, "at": now}
    connection.execute(upsert(connection, mistakes).on_conflict_do_nothing(), row | _named(remedy))
    _drop_old(connection, player, game)


def _named(remedy: Remedy) -> dict[str, object]:
    return {"family": remedy.family, "mistake": remedy.mistakes[0]}


def _latest(connection: Connection, player: str, game: str) -> Sequence[Row[tuple[str, ...]]]:
    query = select(mistakes).filter_by(player=player, discipline=game)
    return connection.execute(query.order_by(mistakes.c.at.desc(), mistakes.c.id.desc()).limit(KEPT)).all()


def _drop_old(connection: Connection, player: str, game: str) -> None:
    kept = [row.id for row in _latest(connection, player, game)]
    old = delete(mistakes).filter_by(player=player, discipline=game).where(mistakes.c.id.not_in(kept))
    connection.execute(old)
    connection.commit()


def _by_accident(times: int, misses: int) -> float:
    share = _USUAL_SHARE
    return sum(comb(misses, n) * share**n * (1 - share) ** (misses - n) for n in range(times, misses + 1))
