"""One finished match of a room, from only the parts of the log that it needs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cuehall.rooms.events import Event, Founded, PlayedInRoom
from cuehall.rooms.room import Room

Numbered = Iterable[tuple[int, Event]]


def match_in(
    number: int, head: Numbered, span: Numbered, *, history: bool = False
) -> Iterator[tuple[int, Event, Room]]:
    """Each event of that match with its number and the room after it, from the one that began the match.

    `head` is the log from its start, and is read only until the seats are taken. `span` runs from the end
    of the match before to the end of this one: a rematch takes nothing else from the matches between.
    The room's code is left out, since a replay is made to be passed round. Only with `history` does the
    match keep its earlier turns.
    """
    began, seated, room = _seating(head)
    if number == 1:
        yield began, seated, room
    playing = number == 1
    room = replace(room, finished=number - 1)
    for at, event in span:
        if at <= began:
            continue
        room = (room if history else replace(room, match=room.match.without_history())).after(event)
        playing = playing or event.type == "rematched"
        if playing:
            shown = event.model_copy(update={"result": None}) if isinstance(event, PlayedInRoom) else event
            yield at, shown, room


def _seating(head: Numbered) -> tuple[int, Event, Room]:
    events = iter(head)
    at, event = next(events)
    assert isinstance(event, Founded)
    room = replace(Room.founded(event), code="")
    while room.status == "waiting":
        at, event = next(events)
        room = room.after(event)
    return at, event, room
