"""What a player does to their own real results. Each function takes a connection and the player."""

from datetime import UTC, datetime, timedelta

from pydantic import Field
from sqlalchemy import Connection, delete, func, select, update

from cuehall.club.groups.reasons import GroupReason
from cuehall.club.scoreboard.people import is_tablet
from cuehall.club.scoreboard.reasons import ScoreboardReason
from cuehall.club.scoreboard.terms import Day
from cuehall.disciplines.discipline import Options
from cuehall.disciplines.registry import DISCIPLINES, CaromGame
from cuehall.messages import Message
from cuehall.store.real.reading import RealScore, real_scores_of
from cuehall.store.records import enrol, upsert
from cuehall.store.schema import real_scores
from cuehall.training.fields import Key
from cuehall.training.progress import PAGE

MOST_TYPED = 10_000
MOST_FIGURE = 9_999
_TYPED = real_scores.c.table_id.is_(None)


class TypedScore(Message):
    id: Key
    game: CaromGame
    day: Day
    score: int = Field(ge=0, le=MOST_FIGURE)
    innings: int = Field(ge=1, le=MOST_FIGURE)
    high_run: int = Field(ge=0, le=MOST_FIGURE)


class RealScorePage(Message):
    scores: list[RealScore]
    more: bool


def score_page(connection: Connection, player: str, game: str | None, skip: int) -> RealScorePage:
    found = real_scores_of(connection, player, game, PAGE + 1, skip)
    return RealScorePage(scores=found[:PAGE], more=len(found) > PAGE)


def type_in(connection: Connection, player: str, typed: TypedScore, now: float) -> None:
    if is_tablet(connection, player):
        raise GroupReason.TABLET_ONLY_SCORES.error()
    # Where a foul costs a point, a run can be longer than the score.
    penalties = DISCIPLINES[typed.game].foul_cost(Options()) * typed.innings
    if not typed.high_run - penalties <= typed.score <= typed.high_run * typed.innings:
        raise ScoreboardReason.HIGH_RUN_IMPOSSIBLE.error()
    # No time zone is a whole day ahead of UTC.
    if typed.day > datetime.fromtimestamp(now, UTC).date() + timedelta(days=1):
        raise ScoreboardReason.DAY_NOT_YET.error()
    others = select(func.count()).where(real_scores.c.player == player, real_scores.c.id != typed.id, _TYPED)
    if connection.execute(others).scalar_one() >= MOST_TYPED:
        raise ScoreboardReason.TOO_MANY_TYPED_SCORES.error(most=MOST_TYPED)
    enrol(connection, player, now)
    row = typed.model_dump(mode="json", exclude={"game"}) | {"player": player, "discipline": typed.game}
    row |= {"side": 0, "added_at": now, "vouched": True, "status": "counted"}
    connection.execute(upsert(connection, real_scores).on_conflict_do_nothing(), row)
    connection.commit()


def confirm(connection: Connection, player: str, score_id: str) -> None:
    own = update(real_scores).filter_by(player=player, id=score_id)
    finished = own.where(real_scores.c.status.in_(["waiting", "counted"]))
    if not connection.execute(finished.values(status="counted")).rowcount:
        raise ScoreboardReason.NO_SUCH_REAL_SCORE.error()
    connection.commit()


def remove(connection: Connection, player: str, score_id: str) -> None:
    """The match itself stays, and so does the opponent's result. Removing twice is harmless."""
    connection.execute(delete(real_scores).filter_by(player=player, id=score_id).where(_TYPED))
    connection.execute(update(real_scores).filter_by(player=player, id=score_id).values(status="removed"))
    connection.commit()
