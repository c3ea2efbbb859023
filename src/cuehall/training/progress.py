"""What a player's matches, tests and real results in a game add up to. Each query takes a connection."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from typing import Any, Literal

from sqlalchemy import BigInteger, ColumnElement, Connection, and_, cast, func, select

from cuehall.carom.families import Family
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.game.records import ONLINE, replay_key
from cuehall.messages import Message
from cuehall.store.matches import OwnMatch, matches_of, weekly_totals
from cuehall.store.real.reading import real_totals_by_day
from cuehall.store.schema import entries, real_results, sets, tries
from cuehall.training.notebook.space import is_not_about_deleted

PAGE = 20
RECENT_SHOTS = 500
"""The results by family are over so many, so that they show the player as they are now."""
OWN_SOURCES = ("test", "match")
"""Of the tries that had no help."""
WEEKS_OF_TESTS = 52
_MONDAY = date(1969, 12, 29)
_WEEK, _MONDAY_TO_EPOCH = 7 * 86_400, 3 * 86_400
_PRIOR_SHOTS = 5
"""A family is taken to be like the player's others until it has had a few shots."""
_SCORED = func.count().filter(tries.c.scored)

LIVE_RESULTS = real_results.join(
    entries,
    and_(
        entries.c.player == real_results.c.player,
        entries.c.id == real_results.c.entry_id,
        entries.c.deleted_at.is_(None),
    ),
).join(
    sets, and_(sets.c.player == entries.c.player, sets.c.id == entries.c.set_id, sets.c.deleted_at.is_(None))
)


class Count(Message):
    scored: int = 0
    tries: int = 0

    def plus(self, scored: int, more: int) -> "Count":
        return Count(scored=self.scored + scored, tries=self.tries + more)


class WeekAverage(Message):
    monday: date
    average: float
    innings: int


class WeekCount(Count):
    monday: date


class FamilyCount(Message):
    family: Family | None
    """None for the shots that met no ball or no cushion, and for positions whose way is not known."""
    simulated: Count
    real: Count


class Progress(Message):
    averages: list[WeekAverage]
    """Of unaided matches. Each list has the oldest week first."""
    real_averages: list[WeekAverage]
    """Of matches on a real table."""
    tests: list[WeekCount]
    real: list[WeekCount]
    families: list[FamilyCount]
    weakest: Family | None


class MatchRow(Message):
    at: float
    mode: str
    level: str | None
    opponents: list[str]
    names: tuple[str | None, str | None]
    """White's and Yellow's, where Setup gave them."""
    side: int | None
    """The player's. In 2 Players it is None until they say, and the figures below are then White's."""
    result: Literal["won", "lost", "drew"]
    scores: tuple[int, int]
    """The player's first."""
    innings: int
    average: float
    high_run: int
    kept: Count
    """In pool: the shots that kept the table, of all the player's."""
    aids: list[str]
    """Of `hints`, `trajectory` and `take_backs`, those that were used."""
    table: str | None
    replay: str | None
    """One of the two leads to the review."""


class MatchPage(Message):
    matches: list[MatchRow]
    more: bool


def progress_of(connection: Connection, player: str, game: str, utc_offset: int, now: float) -> Progress:
    """The offset, in seconds, is that of the player's clock."""

    def week(at: ColumnElement[Any]) -> ColumnElement[int]:
        return (cast(at, BigInteger) + utc_offset + _MONDAY_TO_EPOCH) // _WEEK

    tested = select(week(tries.c.at).label("week"), _SCORED, func.count()).filter_by(
        player=player, discipline=game, source="test"
    )
    tested = tested.where(is_not_about_deleted(tries, player))
    tested = tested.where(tries.c.at > now - WEEKS_OF_TESTS * _WEEK).group_by("week").order_by("week")
    by_week, by_family = _real_counts(connection, player, game)
    families = _families(connection, player, game, by_family)
    return Progress(
        averages=[
            WeekAverage(monday=_monday(number), average=points / innings, innings=innings)
            for number, points, innings in weekly_totals(connection, player, game, week)
            if innings
        ],
        real_averages=_real_averages(connection, player, game),
        tests=[
            WeekCount(monday=_monday(number), scored=scored, tries=shots)
            for number, scored, shots in connection.execute(tested)
        ],
        real=[WeekCount(monday=monday, **dict(by_week[monday])) for monday in sorted(by_week)],
        families=families,
        weakest=_weakest(families),
    )


def weakest_family(connection: Connection, player: str, game: str) -> Family | None:
    return _weakest(_families(connection, player, game, _real_counts(connection, player, game)[1]))


def match_page(connection: Connection, player: str, game: str, skip: int) -> MatchPage:
    """The newest first."""
    found = matches_of(connection, player, game, most=PAGE + 1, skip=skip)
    return MatchPage(matches=[match_row(match) for match in found[:PAGE]], more=len(found) > PAGE)


def match_row(match: OwnMatch) -> MatchRow:
    record, online = match.record, match.record.mode == ONLINE
    side = match.side or 0
    own, other = record.sides[side], 1 - side
    used = {"hints": match.hints, "trajectory": match.trajectory, "take_backs": record.take_backs}
    return MatchRow(
        at=match.at,
        mode=record.mode,
        level=record.level,
        opponents=match.names[other],
        names=(record.sides[0].name, record.sides[1].name),
        side=match.side,
        result=record.result_for(side),
        scores=(own.score, record.sides[other].score),
        innings=own.innings,
        average=own.average,
        high_run=own.high_run,
        kept=Count(scored=own.kept, tries=own.shots),
        aids=[aid for aid, was in used.items() if was],
        table=None if online else match.table_id,
        replay=replay_key(match.table_id, record.number) if online else None,
    )


def _monday(week: int) -> date:
    return _MONDAY + timedelta(weeks=int(week))


def _monday_before(day: date) -> date:
    return day - timedelta(days=day.weekday())


def _real_averages(connection: Connection, player: str, game: str) -> list[WeekAverage]:
    points, innings = Counter[date](), Counter[date]()
    for day, scored, played in real_totals_by_day(connection, player, game):
        points[_monday_before(day)] += scored
        innings[_monday_before(day)] += played
    return [
        WeekAverage(monday=monday, average=points[monday] / played, innings=played)
        for monday, played in innings.items()
        if played
    ]


def _real_counts(
    connection: Connection, player: str, game: str
) -> tuple[dict[date, Count], dict[str | None, Count]]:
    result, by_week, by_family = (
        real_results.c,
        defaultdict[date, Count](Count),
        defaultdict[str | None, Count](Count),
    )
    query = select(result.day, entries.c.family, func.sum(result.scored), func.sum(result.tries))
    query = query.select_from(LIVE_RESULTS).where(result.player == player, entries.c.discipline == game)
    for day, family, scored, shots in connection.execute(query.group_by(result.day, entries.c.family)):
        monday = _monday_before(date.fromisoformat(day))
        by_week[monday] = by_week[monday].plus(scored, shots)
        by_family[family] = by_family[family].plus(scored, shots)
    return by_week, by_family


def _families(
    connection: Connection, player: str, game: str, real: dict[str | None, Count]
) -> list[FamilyCount]:
    own = select(tries.c.family, tries.c.scored).filter_by(player=player, discipline=game)
    own = own.where(tries.c.source.in_(OWN_SOURCES), is_not_about_deleted(tries, player))
    recent = own.order_by(tries.c.at.desc()).limit(RECENT_SHOTS).subquery().c
    query = select(recent.family, func.count().filter(recent.scored), func.count()).group_by(recent.family)
    simulated = {
        family: Count(scored=scored, tries=shots) for family, scored, shots in connection.execute(query)
    }
    return [
        FamilyCount(family=family, simulated=simulated.get(family, Count()), real=real.get(family, Count()))
        for family in (*DISCIPLINES[game].play.families, None)
        if family in simulated or family in real
    ]


def _weakest(families: list[FamilyCount]) -> Family | None:
    counts = {
        each.family: each.simulated.plus(each.real.scored, each.real.tries)
        for each in families
        if each.family
    }
    usual = sum(each.scored for each in counts.values()) / max(sum(each.tries for each in counts.values()), 1)

    def standing(family: Family) -> tuple[float, int]:
        count = counts[family]
        return (count.scored + _PRIOR_SHOTS * usual) / (count.tries + _PRIOR_SHOTS), -count.tries

    return min(
        (family for family, each in counts.items() if each.scored < each.tries), key=standing, default=None
    )
