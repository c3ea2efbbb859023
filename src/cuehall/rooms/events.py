"""What is kept in a room's log. Stored events must stay readable: only ever add to these."""

from typing import Annotated, Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from cuehall.disciplines.position import Position, Side
from cuehall.match.events import Opened, Placed, Played
from cuehall.messages import Message
from cuehall.rooms.terms import MOST_EVENTS, Patience, RoomTerms, Seat
from cuehall.shots.documents import ResultDocument


class Occupant(Message):
    player: str
    name: str


class Founded(Message):
    type: Literal["founded"] = "founded"
    at: float
    code: str
    terms: RoomTerms
    patience: Patience
    most_events: int = MOST_EVENTS
    host: Occupant
    match: Opened


class Seated(Message):
    """The match begins when the last seat is taken."""

    type: Literal["seated"] = "seated"
    at: float
    seat: Seat
    occupant: Occupant


class Stood(Message):
    type: Literal["stood"] = "stood"
    at: float
    seat: Seat


class PlayedInRoom(Played):
    shot: int
    """How many shots the room had seen before."""
    result: SkipJsonSchema[ResultDocument | None] = Field(None, exclude_if=lambda result: result is None)
    """What a program was answered, so that it gets the same if it sends the shot again."""


class TimedOut(Message):
    """The shot clock has run out, which ends the inning."""

    type: Literal["timed_out"] = "timed_out"
    at: float
    seat: Seat
    stops_clock: bool = False
    """Everybody has left, so the next turn has no clock until somebody comes back."""
    counted: bool
    """Whether the lost turn adds to the side's innings."""


class ClockRestarted(Message):
    """The shooter has a whole clock again, after the server or all of the players were away."""

    type: Literal["clock_restarted"] = "clock_restarted"
    at: float


class Forfeited(Message):
    type: Literal["forfeited"] = "forfeited"
    at: float
    how: Literal["resigned", "claimed"]
    winner: Side
    seat: Seat | None = None
    """Who resigned, or stayed away."""


class Left(Message):
    """After a match. The seat is still theirs, and asking for a rematch brings them back."""

    type: Literal["left"] = "left"
    at: float
    seat: Seat


class WantedRematch(Message):
    type: Literal["wanted_rematch"] = "wanted_rematch"
    at: float
    seat: Seat


class Rematched(Message):
    type: Literal["rematched"] = "rematched"
    at: float
    breaker: Side
    position: Position
    up: tuple[Seat, Seat] = ("A1", "B1")
    """Who shoots first for each side."""


class Closed(Message):
    """Everybody has left, nothing has happened for too long, or the log is full. The code is free again."""

    type: Literal["closed"] = "closed"
    at: float
    unnamed: tuple[Seat, str] | None = None
    """If a player has been removed from the hall: their seat, and the id that takes their place."""


Event = Annotated[
    Founded
    | Seated
    | Stood
    | PlayedInRoom
    | Placed
    | TimedOut
    | ClockRestarted
    | Forfeited
    | Left
    | WantedRematch
    | Rematched
    | Closed,
    Field(discriminator="type"),
]
