"""What a player can do in a room, and the signs that pass between them without being stored."""

from typing import Annotated, Literal

from pydantic import Field

from cuehall.game.names import Name
from cuehall.match.commands import Choose, Shoot, TakeBack
from cuehall.messages import Message, Point, unsent
from cuehall.rooms.terms import Seat
from cuehall.shots.shot import Stroke


class Sit(Message):
    """A player who has a seat already keeps it, or moves to the one named while the room still waits."""

    type: Literal["sit"] = "sit"
    name: Name
    seat: Seat | None = None


class Stand(Message):
    """Gives up a seat before the match has begun."""

    type: Literal["stand"] = "stand"


class Leave(Message):
    """Before the match, as `stand`. After it, tells the others and withdraws a request for a rematch."""

    type: Literal["leave"] = "leave"


class Resign(Message):
    type: Literal["resign"] = "resign"


class Claim(Message):
    """Takes the match from a side that has long been away on its turn."""

    type: Literal["claim"] = "claim"


class Rematch(Message):
    """It begins once every player has asked for it."""

    type: Literal["rematch"] = "rematch"


class NumberedShot(Shoot):
    """A program's shot: it says which of the room's shots it is, and its result is kept."""

    number: int


Command = Annotated[
    Sit | Stand | Leave | Shoot | Choose | TakeBack | Resign | Claim | Rematch,
    Field(discriminator="type"),
]


class Emote(Message):
    type: Literal["emote"] = "emote"
    emote: Literal["clap", "fire", "cool", "cry", "bullseye"]


class LiveCue(Message):
    """The stroke that the shooter is lining up."""

    type: Literal["cue"] = "cue"
    stroke: Stroke
    place: Point | None = unsent(None)
    """Where the shooter has moved the cue ball in hand."""
