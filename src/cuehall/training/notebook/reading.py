"""The notebook as a page shows it: a page of positions, or one with its neighbours."""

import json
from typing import Any

from sqlalchemy import Connection, Row, func, select, tuple_

from cuehall.carom.families import Family
from cuehall.match.commands import SetUp
from cuehall.messages import Message
from cuehall.store.schema import entries
from cuehall.training.lessons import Sketch
from cuehall.training.notebook.entries import folded, row_of, shot_in
from cuehall.training.notebook.sets import name_of, shared_set
from cuehall.training.notebook.space import is_live

PAGE = 24


class Entry(Sketch):
    """Its way is None until the position has been studied."""

    id: str
    set_id: str
    title: str
    note: str
    shot: SetUp
    """Without constants, so that it opens on the table that the player has chosen."""
    family: Family | None


class Page(Message):
    entries: list[Entry]
    more: bool


class SharedSet(Page):
    name: str
    size: int


class Opened(Message):
    entry: Entry
    set_name: str
    number: int
    """In its set, from 1."""
    size: int
    previous: str | None
    next: str | None


def page_of(connection: Connection, player: str, set_id: str | None, search: str, skip: int) -> Page:
    """Of one set, or of them all. Each word of the search must be in the title or the note."""
    query = select(entries).where(is_live(player))
    query = query.filter_by(set_id=set_id) if set_id else query
    query = query.where(
        *(entries.c.search_text.contains(word, autoescape=True) for word in folded(search).split())
    )
    query = query.order_by(entries.c.set_id, entries.c.rank, entries.c.id).offset(skip).limit(PAGE + 1)
    rows = connection.execute(query).all()
    return Page(entries=[entry_in(row) for row in rows[:PAGE]], more=len(rows) > PAGE)


def shared_page(connection: Connection, key: str, skip: int) -> SharedSet:
    owner, set_id, name = shared_set(connection, key)
    size = select(func.count()).select_from(entries).filter_by(player=owner, deleted_at=None, set_id=set_id)
    page = page_of(connection, owner, set_id, "", skip)
    return SharedSet(name=name, size=connection.scalar(size) or 0, **dict(page))


def open_entry(connection: Connection, player: str, entry_id: str) -> Opened:
    row = row_of(connection, player, entry_id)
    rank, key = entries.c.rank, entries.c.id
    in_set = select(key).filter_by(player=player, deleted_at=None, set_id=row.set_id)
    earlier, later = (
        in_set.where(tuple_(rank, key) < (row.rank, row.id)),
        in_set.where(tuple_(rank, key) > (row.rank, row.id)),
    )
    before, after = (
        connection.scalar(each.with_only_columns(func.count(key))) or 0 for each in (earlier, later)
    )
    return Opened(
        entry=entry_in(row),
        set_name=name_of(connection, player, row.set_id),
        number=before + 1,
        size=before + 1 + after,
        previous=connection.scalar(earlier.order_by(rank.desc(), key.desc()).limit(1)),
        next=connection.scalar(later.order_by(rank, key).limit(1)),
    )


def entry_in(row: Row[*tuple[Any, ...]]) -> Entry:
    shot = shot_in(row)
    return Entry(
        id=row.id,
        set_id=row.set_id,
        title=row.title,
        note=row.note,
        shot=SetUp(position=shot.position, size=shot.size, stroke=shot.stroke),
        family=row.family,
        **dict(Sketch.of(shot, row.way and json.loads(row.way))),
    )
