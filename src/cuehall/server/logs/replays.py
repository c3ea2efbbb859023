"""Sends a finished match piece by piece, so that a long one neither fills memory nor delays a table."""

from collections.abc import AsyncIterator, Iterator
from functools import cache, partial
from itertools import chain, islice

from cuehall.rooms.events import Event
from cuehall.rooms.replay import match_in
from cuehall.rooms.room import Room
from cuehall.rooms.rules import Rooms
from cuehall.server.logs.history import run_in_bulk
from cuehall.server.protocol.table import Update
from cuehall.store.log import Log
from cuehall.tables.layout import layout_of

UPDATES_TO_A_PIECE = 20


def steps_of(
    log: Log, rules: Rooms, table_id: str, number: int, span: tuple[int, int], *, history: bool = False
) -> Iterator[tuple[int, Event, Room]]:
    """`span` is the match's `Log.match_span`. The log is read only as the steps are taken."""
    name_of = cache(partial(log.name_at, table_id))

    def events(after: int, until: int) -> Iterator[tuple[int, Event]]:
        bodies = chain.from_iterable(log.pages(table_id, after, until))
        return enumerate((rules.decode(body, name_of) for body in bodies), after + 1)

    return match_in(number, events(0, span[1]), events(*span), history=history)


async def stream_replay(
    log: Log, rules: Rooms, table_id: str, number: int, span: tuple[int, int]
) -> AsyncIterator[str]:
    """The JSON of a `Replay`."""
    updates = (
        Update(number=at, event=event, view=rules.view(room)).text
        for at, event, room in steps_of(log, rules, table_id, number, span)
    )

    def next_piece() -> str:
        return ",".join(islice(updates, UPDATES_TO_A_PIECE))

    lead = f'{{"layout":{layout_of(rules.table).model_dump_json()},"updates":['
    while piece := await run_in_bulk(next_piece):
        yield lead + piece
        lead = ","
    yield "]}"
