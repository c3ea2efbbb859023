"""Coming to a room and going from it: seats, leaving, and a rematch."""

from cuehall.disciplines.position import other
from cuehall.game.rules import CommandContext
from cuehall.rooms import events
from cuehall.rooms.commands import Sit
from cuehall.rooms.events import Event, Occupant
from cuehall.rooms.reasons import RoomReason
from cuehall.rooms.room import Room
from cuehall.rooms.terms import Seat


def seat_of(room: Room, player: str) -> Seat:
    seat = room.seat_of(player)
    if seat is None:
        raise RoomReason.NOT_IN_ROOM.error()
    return seat


def sit(room: Room, command: Sit, context: CommandContext) -> list[Event]:
    held = room.seat_of(context.player)
    if held and command.seat in (None, held):
        return []
    if command.seat and command.seat not in room.terms.order:
        raise RoomReason.NO_SUCH_SEAT.error()
    if room.status != "waiting":
        raise RoomReason.ROOM_FULL.error()
    if command.seat and command.seat in room.seats:
        raise RoomReason.SEAT_TAKEN.error(seat=command.seat)
    seat = command.seat or next(seat for seat in room.terms.order if seat not in room.seats)
    return [
        events.Seated(at=context.now, seat=seat, occupant=Occupant(player=context.player, name=command.name))
    ]


def stand(room: Room, seat: Seat, now: float) -> list[Event]:
    if room.status != "waiting":
        raise RoomReason.MATCH_BEGUN.error()
    stood = events.Stood(at=now, seat=seat)
    return [stood] if len(room.seats) > 1 else [stood, events.Closed(at=now)]


def leave(room: Room, seat: Seat, now: float) -> list[Event]:
    if room.status != "finished":
        return stand(room, seat, now)
    return [] if seat in room.left else [events.Left(at=now, seat=seat)]


def rematch(room: Room, seat: Seat, context: CommandContext) -> list[Event]:
    if room.status != "finished":
        raise RoomReason.MATCH_NOT_OVER.error()
    if seat in room.rematch:
        return []
    # Half of the log is kept free, so that no real match is cut short by the limit.
    if room.length > room.most_events / 2:
        raise RoomReason.NO_MORE_REMATCHES.error()
    # Somebody who asked and then closed the page must not be put into a match, to lose it by a claim.
    gone = [asked for asked in room.rematch if room.seats[asked].player in context.away]
    if gone or len(room.rematch) + 1 < len(room.seats):
        left = [events.Left(at=context.now, seat=asked) for asked in gone]
        return [*left, events.WantedRematch(at=context.now, seat=seat)]
    breaker = other(room.match.sheet.breaker)
    # The order A1, B1, A2, B2 stays, and starts from the breaker.
    first: Seat = "A2" if breaker and room.terms.teams == "2v2" else "A1"
    position = room.match.opening_for(breaker, context.seed)
    return [events.Rematched(at=context.now, breaker=breaker, position=position, up=(first, "B1"))]
