"""What a room keeps as rows: who sits where under what name, and each result.

A name is stored only there, and not in the log, so that a player can be removed.
"""

from collections.abc import Callable

from cuehall.game.records import ONLINE, Record, SeatRecord
from cuehall.match.records import result_of
from cuehall.rooms.events import Event, Founded, Occupant, Seated
from cuehall.rooms.room import Room


def records_of(before: Room | None, room: Room) -> list[Record]:
    seated = before.seats if before else {}
    records: list[Record] = [
        SeatRecord(occupant.player, None) for occupant in seated.values() if not room.seat_of(occupant.player)
    ]
    records += [
        SeatRecord(occupant.player, seat, occupant.name)
        for seat, occupant in room.seats.items()
        if occupant != seated.get(seat)
    ]
    if before and room.finish and room.finished > before.finished:
        records.append(result_of(room.match, room.finished, ONLINE))
    return records


def without_name(event: Event) -> Event:
    return with_name(event, lambda _: "")


def with_name(event: Event, name_of: Callable[[str], str]) -> Event:
    def named(occupant: Occupant) -> Occupant:
        return Occupant(player=occupant.player, name=name_of(occupant.player))

    match event:
        case Founded():
            return event.model_copy(update={"host": named(event.host)})
        case Seated():
            return event.model_copy(update={"occupant": named(event.occupant)})
    return event
