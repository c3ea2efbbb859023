"""Finding a match by what a page knows it by, also one that its room has long played on from."""

from collections import OrderedDict
from itertools import islice

from cuehall.match.state import Match
from cuehall.rooms.rules import Rooms
from cuehall.server.games import match_at
from cuehall.server.hall import Hall
from cuehall.server.logs.history import run_in_bulk
from cuehall.server.logs.replays import UPDATES_TO_A_PIECE, steps_of
from cuehall.server.logs.writer import run_in_database

REMEMBERED = 32
_folded: OrderedDict[tuple[str, int], Match] = OrderedDict()
"""A review asks about one match many times over. A room's finished match never changes."""


async def match_named(hall: Hall, name: str) -> Match:
    """By a replay's key, or by a table's id for the match that is there now."""
    replayed = await run_in_database(hall.log.find_replay, name)
    return await finished_match(hall, *replayed) if replayed else await _current_match(hall, name)


async def finished_match(hall: Hall, table_id: str, number: int) -> Match:
    """With all its turns."""
    found = await room_match(hall, table_id, number)
    if found is None:
        return await _current_match(hall, table_id)
    rules, span = found
    if (match := _folded.get((table_id, number))) is None:
        steps = steps_of(hall.log, rules, table_id, number, span, history=True)
        while page := await run_in_bulk(lambda: list(islice(steps, UPDATES_TO_A_PIECE))):
            match = page[-1][2].match
        assert match is not None
        _folded[table_id, number] = match
        if len(_folded) > REMEMBERED:
            _folded.popitem(last=False)
    return match


async def room_match(hall: Hall, table_id: str, number: int) -> tuple[Rooms, tuple[int, int]] | None:
    """If that is a finished match of a room: the room's rules, and the match's `Log.match_span`."""
    game = await run_in_database(hall.log.game_at, table_id) if table_id.isprintable() else None
    if game is None or not isinstance(rules := hall.rules_of(game), Rooms):
        return None
    span = await run_in_database(hall.log.match_span, table_id, number)
    return span and (rules, span)


async def _current_match(hall: Hall, table_id: str) -> Match:
    game_log = await hall.game_log(table_id)
    await game_log.catch_up()
    return match_at(game_log)
