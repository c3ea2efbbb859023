"""The rows of a scoreboard's match, which are written with its events, and deleting matches of nobody's."""

from collections.abc import Sequence

from sqlalchemy import Connection, case, exists, insert, or_, select, update

from cuehall.game.records import MatchRecord, ScoreboardRecord
from cuehall.store.schema import real_scores, scoreboards

_NOT_REMOVED = real_scores.c.status != "removed"


def keep_scoreboard(connection: Connection, table_id: str, at: float, record: ScoreboardRecord) -> None:
    shared = {"table_id": table_id, "group_id": record.group_id, "day": record.day}
    connection.execute(insert(scoreboards), shared | {"recorder": record.recorder, "opened_at": at})
    for side, entrant in enumerate(record.entrants):
        if entrant:
            own = {"player": entrant.player, "name": entrant.name, "vouched": entrant.vouched}
            rest = {"id": table_id, "side": side, "discipline": record.discipline, "status": "playing"}
            connection.execute(insert(real_scores), shared | own | rest | {"added_at": at})


def keep_real_result(connection: Connection, table_id: str, record: MatchRecord) -> None:
    """A player who confirmed the result before it was corrected is asked again."""
    status = case((~_NOT_REMOVED, "removed"), (real_scores.c.vouched, "counted"), else_="waiting")
    for side, figures in enumerate(record.sides):
        values = {name: getattr(figures, name) for name in ("target", "score", "innings", "high_run")}
        own = update(real_scores).filter_by(table_id=table_id, side=side)
        connection.execute(own.values(status=status, result=record.result_for(side), **values))


def withdraw_real_result(connection: Connection, table_id: str) -> None:
    own = update(real_scores).filter_by(table_id=table_id).where(_NOT_REMOVED)
    connection.execute(own.values(status="playing"))


def scoreboards_left_to_nobody(connection: Connection, leaving: str) -> Sequence[str]:
    """Those that belong to no group and to no player, once that player has been removed."""
    board = scoreboards.c
    others = exists().where(real_scores.c.table_id == board.table_id, real_scores.c.player != leaving)
    query = select(board.table_id).where(
        board.group_id.is_(None), or_(board.recorder.is_(None), board.recorder == leaving), ~others
    )
    return connection.scalars(query).all()
