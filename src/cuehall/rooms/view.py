"""What pages, programs and the lobby are shown of a room."""

from typing import Literal

from cuehall.disciplines.discipline import Allowed, Choice
from cuehall.disciplines.position import Conditions, Group, Zone
from cuehall.match.ending import Ending
from cuehall.match.view import View
from cuehall.messages import Message, Point
from cuehall.rooms.events import Occupant
from cuehall.rooms.room import Room, Status
from cuehall.rooms.terms import RoomTerms, Seat
from cuehall.tables.geometry import Size


class Chair(Message):
    seat: Seat
    occupant: Occupant | None


class Seating(Message):
    code: str
    terms: RoomTerms
    status: Status
    closed: bool
    chairs: list[Chair]
    turn: Seat | None
    deadline: float | None
    """When the shot clock runs out, by the server's time."""
    awaited_from: float | None
    claim_after: float
    """Seconds for which the shooter must have been both awaited and away before the match can be claimed."""
    finished: int
    """How many matches have been played to their end here."""
    ending: Ending | None
    ended_by: Seat | None
    """Who resigned, or stayed away."""
    timed_out: Seat | None
    """Who has just lost their turn to the clock."""
    rematch: list[Seat]
    """Those who have asked for one."""
    left: list[Seat]
    """Those who have left since the match ended."""


class RoomView(View):
    room: Seating


def room_view(room: Room, match: View) -> RoomView:
    finish = room.finish
    seating = Seating(
        code=room.code,
        terms=room.terms,
        status=room.status,
        closed=room.closed,
        chairs=[Chair(seat=seat, occupant=room.seats.get(seat)) for seat in room.terms.order],
        turn=room.turn,
        deadline=room.deadline,
        awaited_from=room.awaited_from,
        claim_after=room.patience.claim,
        finished=room.finished,
        ending=finish.how if finish else None,
        ended_by=finish.seat if finish else None,
        timed_out=room.timed_out,
        rematch=list(room.rematch),
        left=list(room.left),
    )
    shown = dict(match) | {"may_take_back": False, "shooter": room.shooter}
    return RoomView(**shown, room=seating)


class Card(RoomTerms):
    """A room in the lobby's list."""

    code: str
    status: Status
    seats: dict[str, str | None]
    """The name in each seat, or null while it is free."""
    scores: tuple[int, int]


def card_of(room: Room, *, named: bool = True) -> Card:
    """The stored card has empty names, which the store fills in as it reads."""
    taken = {seat: occupant.name if named else "" for seat, occupant in room.seats.items()}
    names = {seat: taken.get(seat) for seat in room.terms.order}
    return Card(**dict(room.terms), code=room.code, status=room.status, seats=names, scores=room.match.scores)


class RoomDocument(Card):
    """A room as it stands."""

    shots: int
    """Played so far, and so the `number` of the next. A rematch goes on counting."""
    turn: Seat | None
    balls: dict[str, Point]
    cue_ball: str
    winner: Literal["A", "B"] | None
    drawn: bool
    opening: bool
    """The next shot is the break."""
    zone: Zone | None
    finishing: bool
    in_hand: bool
    behind_head_string: bool
    group: Group | None
    fouls: int
    """From `zone` to here, they are as in a shot."""
    allowed: Allowed
    frozen: list[str]
    """The balls that touch the cue ball."""
    choices: list[Choice]
    """The commands that the shooter may give before the shot."""
    size: Size
    """Of the table and the balls, as a shot takes it."""
    deadline: float | None
    """When the shot clock runs out, in seconds since the epoch."""
    rematch: list[Seat]
    """Those who have asked for one."""
    physics: dict[str, object]
    """The table's constants, as a shot takes them."""


def document_of(room: Room) -> RoomDocument:
    match = room.match
    return RoomDocument(
        **dict(card_of(room)),
        shots=room.shots,
        turn=room.turn,
        balls=match.position.balls,
        **{
            name: getattr(match.position, name)
            for name in Conditions._fields
            if name in RoomDocument.model_fields
        },
        allowed=match.allowed,
        winner=None if match.winner is None else "B" if match.winner else "A",
        drawn=match.over and match.winner is None,
        frozen=match.frozen,
        choices=list(match.choices),
        size=match.table.size,
        deadline=room.deadline,
        rematch=list(room.rematch),
        physics=match.physics.to_dict(),
    )
