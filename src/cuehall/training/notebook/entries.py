"""The notebook's positions: keeping and changing them. Each function takes a connection first."""

import json
import unicodedata
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, func, select, update

from cuehall.disciplines.position import Position
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.files.links import pinned
from cuehall.files.reasons import FileReason
from cuehall.messages import Message
from cuehall.shots.shot import Shot
from cuehall.store.records import upsert
from cuehall.store.schema import entries
from cuehall.training.fields import Key, Note, Title, tidy
from cuehall.training.notebook.sets import SetName, ensure_set, name_of
from cuehall.training.notebook.space import ROW_BYTES, check_room, is_live, lock_notebook
from cuehall.training.reasons import TrainingReason

NewRow = dict[str, Any]
_PLAIN_LETTERS = str.maketrans("ıđ", "id")


class Wording(Message):
    title: Title
    note: Note


class Edit(Message):
    """Only what the player changed, so that it overwrites nothing that was written on another device."""

    title: Title | None = None
    note: Note | None = None
    note_was: str | None = None
    """The note that the player began from."""
    set_id: Key | None = None


def folded(text: str) -> str:
    """Without case and accents, as a search compares it."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN_LETTERS)
    return letters.translate({ord(each): None for each in set(letters) if unicodedata.combining(each)})


def check_game(position: Position) -> None:
    """The notebook keeps only the carom games' positions."""
    if DISCIPLINES[position.game].pockets_balls:
        raise FileReason.SHOT_FOR_OTHER_GAME.error()


def new_row(shot: Shot, wording: Wording) -> NewRow:
    row = _columns(wording.title, wording.note, json.dumps(pinned(shot)))
    check_game(shot.position)
    return row | {"discipline": shot.position.game, "family": None, "way": None}


def shot_in(row: Row[*tuple[Any, ...]]) -> Shot:
    return Shot.from_dict(json.loads(row.shot))


def row_of(connection: Connection, player: str, entry_id: str) -> Row[*tuple[Any, ...]]:
    row = connection.execute(select(entries).filter_by(id=entry_id).where(is_live(player))).first()
    if row is None:
        raise TrainingReason.NO_SUCH_ENTRY.error()
    return row


def rows_of(connection: Connection, player: str, entry_ids: Sequence[str]) -> list[Row[*tuple[Any, ...]]]:
    """In the order given, without any that have been erased."""
    query = select(entries).filter_by(player=player).where(entries.c.id.in_(entry_ids))
    found = {row.id: row for row in connection.execute(query)}
    return [found[each] for each in entry_ids if each in found]


def entry_ids_in(connection: Connection, player: str, set_id: str) -> Sequence[str]:
    name_of(connection, player, set_id)
    query = select(entries.c.id).filter_by(player=player, deleted_at=None, set_id=set_id)
    return connection.scalars(query.order_by(entries.c.rank, entries.c.id)).all()


def add(connection: Connection, player: str, into: SetName, entry_id: str, row: NewRow, now: float) -> str:
    """At the end of the set, whose id it returns. One that is kept stays, and a deleted one comes back."""
    set_id = ensure_set(connection, player, into, now)
    if not connection.scalar(select(entries.c.id).filter_by(id=entry_id).where(is_live(player))):
        check_room(connection, player, new_entries=1)
        place = {"deleted_at": None, "set_id": set_id, "rank": _next_rank(connection, player, set_id)}
        statement = upsert(connection, entries).on_conflict_do_update(
            index_elements=["player", "id"], set_=place
        )
        connection.execute(statement, row | place | {"player": player, "id": entry_id})
    connection.commit()
    return set_id


def growth(connection: Connection, player: str, entry_id: str, change: Edit) -> int:
    """By how many bytes the change would make the position larger."""
    row = _row_to_edit(connection, player, entry_id)
    return max(int(_edited(row, change)["bytes"] - row.bytes), 0)


def edit(connection: Connection, player: str, entry_id: str, change: Edit) -> None:
    """A position that is moved goes to the end of its new set."""
    lock_notebook(connection, player)
    row = _row_to_edit(connection, player, entry_id)
    if change.note_was is not None and row.note not in (change.note, tidy(change.note_was)):
        raise TrainingReason.NOTE_CHANGED.error(note=row.note)
    values = _edited(row, change)
    if change.set_id and change.set_id != row.set_id:
        row_of(connection, player, entry_id)
        name_of(connection, player, change.set_id)
        values |= {"set_id": change.set_id, "rank": _next_rank(connection, player, change.set_id)}
    connection.execute(update(entries).filter_by(player=player, id=entry_id).values(values))
    connection.commit()


def _row_to_edit(connection: Connection, player: str, entry_id: str) -> Row[*tuple[Any, ...]]:
    """Even one that another device has just deleted, so that it is brought back with the new text."""
    if not (found := rows_of(connection, player, [entry_id])):
        raise TrainingReason.NO_SUCH_ENTRY.error()
    return found[0]


def _edited(row: Row[*tuple[Any, ...]], change: Edit) -> NewRow:
    title = row.title if change.title is None else change.title
    return _columns(title, row.note if change.note is None else change.note, row.shot)


def _columns(title: str, note: str, shot: str) -> NewRow:
    texts = {"title": title, "note": note, "search_text": folded(f"{title}\n{note}"), "shot": shot}
    return texts | {"bytes": ROW_BYTES + sum(len(text.encode()) for text in texts.values())}


def _next_rank(connection: Connection, player: str, set_id: str) -> int:
    query = select(func.max(entries.c.rank)).filter_by(player=player, deleted_at=None, set_id=set_id)
    return int(connection.scalar(query) or 0) + 1
