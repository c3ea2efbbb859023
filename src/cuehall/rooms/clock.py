"""What time does to a room: the shot clock, a claim against an absent player, and closing."""

from math import ceil, inf

from cuehall.game.rules import CommandContext
from cuehall.rooms import events
from cuehall.rooms.events import Event
from cuehall.rooms.reasons import RoomReason
from cuehall.rooms.room import Room
from cuehall.rooms.terms import Seat, side_of


def lapse(room: Room, context: CommandContext) -> list[Event]:
    now = context.now
    if room.closed:
        return []
    if now >= room.closes_at or room.too_long:
        return [events.Closed(at=now)]
    if not (room.turn and room.terms.shot_clock):
        return []
    empty = all(occupant.player in context.away for occupant in room.seats.values())
    if room.deadline is None:
        return [] if empty else [events.ClockRestarted(at=now)]
    if room.turn_from < context.up_since:
        return [events.ClockRestarted(at=now)]
    if now < room.deadline:
        return []
    return [
        events.TimedOut(
            at=now,
            seat=room.turn,
            stops_clock=empty and room.seats.keys() == {room.turn, *room.missed_from},
            counted=room.match.terms.innings_limit is not None,
        )
    ]


def due(room: Room) -> float:
    """When `lapse` should next be asked."""
    if room.too_long:
        return room.active_at
    # Rounded up, so that most shots leave the listing as it is and it need not be written again.
    step = room.patience.idle / 20
    return min(ceil(room.closes_at / step) * step, room.deadline or inf)


def claim(room: Room, seat: Seat, context: CommandContext) -> Event:
    if side_of(seat) == room.match.side:
        raise RoomReason.CLAIM_ON_OWN_TURN.error()
    away_from = context.away.get(room.shooter or "")
    if away_from is None:
        raise RoomReason.SHOOTER_NOT_AWAY.error()
    wait = max(away_from, room.awaited_from or 0) + room.patience.claim - context.now
    if wait > 0:
        raise RoomReason.CLAIM_TOO_SOON.error(seconds=ceil(wait))
    return events.Forfeited(at=context.now, how="claimed", winner=side_of(seat), seat=room.turn)
