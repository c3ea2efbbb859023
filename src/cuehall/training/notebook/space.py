"""What is in a player's notebook, and how much room it takes. Each query takes a connection first."""

from sqlalchemy import ColumnElement, Connection, Table, and_, func, or_, select, update

from cuehall.game.records import ENTRY
from cuehall.store.schema import entries, players, real_results, sets
from cuehall.training.fields import MOST_ENTRIES, MOST_SETS
from cuehall.training.reasons import TrainingReason

ROW_BYTES = 300
"""About what a row's keys and indexes take, beside its text."""


def is_live(player: str) -> ColumnElement[bool]:
    """Picks the player's positions that are not deleted, by themselves or with their set."""
    live_sets = select(sets.c.id).filter_by(player=player, deleted_at=None).correlate(None)
    return and_(entries.c.player == player, entries.c.deleted_at.is_(None), entries.c.set_id.in_(live_sets))


def is_not_about_deleted(table: Table, player: str) -> ColumnElement[bool]:
    """Picks the tries or misses that are not of a position which has been deleted from the notebook."""
    entry_id = func.substr(table.c.subject, len(ENTRY) + 1)
    kept = select(entries.c.id).where(is_live(player), entries.c.id == entry_id).exists()
    return or_(~table.c.subject.startswith(ENTRY), kept)


def lock_notebook(connection: Connection, player: str) -> None:
    """Until the commit, so that two requests cannot both take the last room."""
    connection.execute(update(players).filter_by(id=player).values(joined_at=players.c.joined_at))


def check_room(connection: Connection, player: str, new_entries: int = 0, new_sets: int = 0) -> None:
    kept = connection.scalar(select(func.count()).where(is_live(player))) or 0
    if new_entries > (room := max(MOST_ENTRIES - kept, 0)):
        raise TrainingReason.NOTEBOOK_FULL.error(most=MOST_ENTRIES, room=room)
    live_sets = select(func.count()).select_from(sets).filter_by(player=player, deleted_at=None)
    if new_sets and connection.execute(live_sets).scalar_one() + new_sets > MOST_SETS:
        raise TrainingReason.TOO_MANY_SETS.error(most=MOST_SETS)


def bytes_used(connection: Connection, player: str) -> int:
    """What is deleted counts for as long as it is stored."""
    rows = sum(
        connection.execute(select(func.count()).select_from(table).filter_by(player=player)).scalar_one()
        for table in (sets, real_results)
    )
    stored = connection.scalar(select(func.sum(entries.c.bytes)).filter_by(player=player))
    return ROW_BYTES * rows + int(stored or 0)
