"""A group's real matches and what follows from them. Each function takes a connection and a player."""

from datetime import UTC, date, datetime

from sqlalchemy import ColumnElement, Connection, and_, func, select

from cuehall.club.groups.members import by_name
from cuehall.club.groups.reasons import GroupReason
from cuehall.club.groups.roles import MEMBERS, MEMBERS_AND_TABLETS, member_with_id, members_of, require
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.files.spreadsheets import Spreadsheet
from cuehall.match.terms import MOST_TARGET, USUAL_INNINGS, fair_targets
from cuehall.messages import Message
from cuehall.store.schema import club_groups, matches, real_scores, scoreboards, sides

PAGE = 30
_SCORE = real_scores.c


class Standing(Message):
    member: str
    name: str
    matches: int = 0
    wins: int = 0
    points: int = 0
    innings: int = 0
    average: float | None = None
    high_run: int = 0


class Standings(Message):
    season: int
    """The year in which it begins."""
    seasons: list[int]
    """The latest first."""
    rows: list[Standing]
    """The best average first."""


class Suggestion(Message):
    averages: tuple[float | None, float | None]
    """None for a member with no match of that game in the group."""
    targets: tuple[int, int] | None
    """None unless both have an average."""


class MatchSide(Message):
    name: str | None
    """None for a player who has been removed."""
    score: int
    target: int
    innings: int
    high_run: int
    won: bool


class GroupMatch(Message):
    table: str
    day: date
    game: str
    """As in its page's address."""
    sides: list[MatchSide]


class GroupMatches(Message):
    matches: list[GroupMatch]
    more: bool


def standings_of(
    connection: Connection, player: str, group_id: str, game: str, season: int | None, local_time: float
) -> Standings:
    """With no season, the present one."""
    require(connection, player, group_id, MEMBERS)
    month = _season_month(connection, group_id)
    days = [datetime.fromtimestamp(local_time, UTC).date()]
    for end in func.min, func.max:
        if day := connection.scalar(select(end(scoreboards.c.day)).filter_by(group_id=group_id)):
            days.append(date.fromisoformat(day))
    years = [_season_of(day, month) for day in days]
    season = season or years[0]

    first, after = (date(year, month, 1).isoformat() for year in (season, season + 1))
    query = select(
        _SCORE.player,
        func.count().label("matches"),
        func.count().filter(_SCORE.result == "won").label("wins"),
        func.sum(_SCORE.score).label("points"),
        func.sum(_SCORE.innings).label("innings"),
        func.max(_SCORE.high_run).label("high_run"),
    ).where(_counted(group_id, game), _SCORE.day >= first, _SCORE.day < after)
    totals = {}
    for row in connection.execute(query.group_by(_SCORE.player)):
        figures = row._asdict() | {"average": row.points / row.innings if row.innings else None}
        totals[figures.pop("player")] = figures
    members = by_name(members_of(connection, group_id))
    rows = [Standing(member=one.id, name=one.name, **totals.get(one.player, {})) for one in members]
    rows.sort(key=lambda row: (row.average is None, -(row.average or 0), -row.wins))
    return Standings(season=season, seasons=[*range(max(years), min(years) - 1, -1)], rows=rows)


def standings_sheet(standings: Standings, game: str) -> Spreadsheet:
    columns = ["game", "season", *list(Standing.model_fields)[1:]]
    rows = [{"game": game, "season": standings.season, **row.model_dump()} for row in standings.rows]
    return Spreadsheet(columns, rows)


def suggest_targets(
    connection: Connection, player: str, group_id: str, game: str, white: str, yellow: str
) -> Suggestion:
    """Each is what that member makes in the same number of innings."""
    require(connection, player, group_id, MEMBERS_AND_TABLETS)
    one, two = (_average(connection, group_id, game, member_id) for member_id in (white, yellow))
    if one is None or two is None:
        return Suggestion(averages=(one, two), targets=None)
    # Fewer innings for strong players, or the largest target would make both the same.
    innings = max(1, min(USUAL_INNINGS, int(MOST_TARGET / max(one, two, 1))))
    return Suggestion(averages=(one, two), targets=fair_targets((one, two), innings))


def matches_in(connection: Connection, player: str, group_id: str, skip: int) -> GroupMatches:
    """Those that are finished, the newest first."""
    require(connection, player, group_id, MEMBERS)
    board = scoreboards.c
    query = select(board.table_id, board.day, matches.c.discipline, matches.c.winner)
    query = query.join_from(scoreboards, matches, matches.c.table_id == board.table_id)
    query = query.where(board.group_id == group_id).order_by(board.day.desc(), board.opened_at.desc())
    rows = connection.execute(query.limit(PAGE + 1).offset(skip)).all()
    entrant = and_(_SCORE.table_id == sides.c.table_id, _SCORE.side == sides.c.side)
    figures = select(sides, func.coalesce(_SCORE.name, sides.c.name).label("shown")).outerjoin(
        real_scores, entrant
    )
    figures = figures.where(sides.c.table_id.in_([row.table_id for row in rows])).order_by(sides.c.side)
    both = connection.execute(figures).all()
    found = [
        GroupMatch(
            table=row.table_id,
            day=row.day,
            game=DISCIPLINES[row.discipline].slug,
            sides=[
                MatchSide(
                    name=side.shown,
                    won=side.side == row.winner,
                    **{name: getattr(side, name) for name in ("score", "target", "innings", "high_run")},
                )
                for side in both
                if side.table_id == row.table_id
            ],
        )
        for row in rows[:PAGE]
    ]
    return GroupMatches(matches=found, more=len(rows) > PAGE)


def _counted(group_id: str, game: str) -> ColumnElement[bool]:
    return and_(_SCORE.group_id == group_id, _SCORE.discipline == game, _SCORE.status == "counted")


def _season_month(connection: Connection, group_id: str) -> int:
    return int(connection.execute(select(club_groups.c.season_month).filter_by(id=group_id)).scalar_one())


def _season_of(day: date, month: int) -> int:
    return day.year - (day.month < month)


def _average(connection: Connection, group_id: str, game: str, member_id: str) -> float | None:
    """As in the standings of the last season in which the member played, so a new one begins with targets."""
    if (member := member_with_id(connection, group_id, member_id)) is None:
        raise GroupReason.NO_SUCH_MEMBER.error()
    own, month = (
        (_counted(group_id, game), _SCORE.player == member.player),
        _season_month(connection, group_id),
    )
    if (last := connection.scalar(select(func.max(_SCORE.day)).where(*own))) is None:
        return None
    first = date(_season_of(date.fromisoformat(last), month), month, 1).isoformat()
    query = select(func.sum(_SCORE.score), func.sum(_SCORE.innings)).where(*own, _SCORE.day >= first)
    points, innings = connection.execute(query).one()
    return points / innings if innings else None
