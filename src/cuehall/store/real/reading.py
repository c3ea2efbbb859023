"""Queries over a player's real results. Each takes a connection first."""

from collections.abc import Sequence
from datetime import date
from typing import Any, Literal

from sqlalchemy import Connection, Row, and_, func, select

from cuehall.match.career import Form
from cuehall.messages import Message
from cuehall.store.matches import RECENT_MATCHES
from cuehall.store.schema import group_members, real_scores, scoreboards, sides

_OWN = real_scores.c
_NEWEST_FIRST = _OWN.day.desc(), _OWN.added_at.desc(), _OWN.id


class RealScore(Message):
    """One match in a player's record."""

    id: str
    table: str | None
    """The scoreboard's. It is None for a result that was typed in, which has no opponent either."""
    game: str
    day: date
    waiting: bool
    """It counts once the player confirms it."""
    score: int
    innings: int
    high_run: int
    result: Literal["won", "lost", "drew"] | None
    opponent: str | None
    """None too if that player has been removed."""
    opponent_score: int | None
    target: int | None
    opponent_target: int | None


def real_scores_of(
    connection: Connection, player: str, game: str | None, most: int | None = None, skip: int = 0
) -> list[RealScore]:
    """Those that wait for the player first, and then the newest. With no game, those of every game."""
    other, waiting = real_scores.alias(), (_OWN.status == "waiting").label("waiting")
    query = (
        select(*_OWN["id", "day", "score", "innings", "high_run", "result", "target"], waiting)
        .add_columns(_OWN.table_id.label("table"), _OWN.discipline.label("game"))
        .add_columns(func.coalesce(other.c.name, sides.c.name).label("opponent"))
        .add_columns(sides.c.score.label("opponent_score"), sides.c.target.label("opponent_target"))
        .outerjoin_from(
            real_scores, sides, and_(sides.c.table_id == _OWN.table_id, sides.c.side != _OWN.side)
        )
        .outerjoin(other, and_(other.c.table_id == _OWN.table_id, other.c.side != _OWN.side))
        .where(_OWN.player == player, _OWN.status.in_(["waiting", "counted"]))
    )
    query = query.where(_OWN.discipline == game) if game else query
    rows = connection.execute(query.order_by(waiting.desc(), *_NEWEST_FIRST).limit(most).offset(skip))
    return [RealScore(**row) for row in rows.mappings()]


def real_totals_by_day(connection: Connection, player: str, game: str) -> list[tuple[date, int, int]]:
    """Each day's points and innings, the oldest first."""
    query = select(_OWN.day, func.sum(_OWN.score), func.sum(_OWN.innings))
    query = query.filter_by(player=player, discipline=game, status="counted")
    rows = connection.execute(query.group_by(_OWN.day).order_by(_OWN.day))
    return [(date.fromisoformat(day), points, innings) for day, points, innings in rows]


def real_form(connection: Connection, player: str, game: str) -> Form | None:
    """Over the latest matches in which the player came to the table."""
    query = select(_OWN.score, _OWN.innings).filter_by(player=player, discipline=game, status="counted")
    rows = connection.execute(
        query.where(_OWN.innings > 0).order_by(*_NEWEST_FIRST).limit(RECENT_MATCHES)
    ).all()
    points, innings = sum(row.score for row in rows), sum(row.innings for row in rows)
    return Form(average=points / innings, matches=len(rows), innings=innings) if rows else None


def typed_scores(connection: Connection) -> Sequence[Row[Any]]:
    """The whole hall's results from paper, the oldest first. `who` is a name in a group, or else the id."""
    name = select(func.min(group_members.c.name)).filter_by(player=_OWN.player).scalar_subquery()
    query = select(real_scores, func.coalesce(name, _OWN.player).label("who")).where(_OWN.table_id.is_(None))
    return connection.execute(query.order_by(_OWN.day, _OWN.added_at)).all()


def scoreboards_of(connection: Connection, player: str) -> list[dict[str, Any]]:
    """The matches that the player recorded or played in."""
    board, played = scoreboards.c, select(_OWN.table_id).filter_by(player=player)
    recorded = board.recorder == player
    query = select(board.table_id, board.day, func.coalesce(recorded, False).label("recorded"))
    rows = connection.execute(query.where(recorded | board.table_id.in_(played)).order_by(board.opened_at))
    return [dict(row) for row in rows.mappings()]
