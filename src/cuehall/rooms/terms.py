"""What a room is opened for, and who may sit in it."""

import re
import secrets
from typing import Annotated, Literal

from pydantic import (
    Field,
    ValidationInfo,
    field_validator,
)

from cuehall.disciplines.discipline import Options
from cuehall.disciplines.position import DEFAULT_GAME, Side
from cuehall.disciplines.registry import DISCIPLINES, Game
from cuehall.game.names import Name
from cuehall.match.terms import Target
from cuehall.messages import Message

Seat = Literal["A1", "B1", "A2", "B2"]
SEATS: tuple[Seat, ...] = ("A1", "B1", "A2", "B2")
"""In the order of play. Side A has White."""

CODE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
"""Without I and O, which are taken for digits."""

MOST_EVENTS = 5000
"""In a room's log, unless the operator says otherwise. A match to 40 points at an average of 0.4 has 280."""


class RoomTerms(Options):
    game: Game = DEFAULT_GAME
    public: bool = True
    """Listed in the lobby. A private room is found only by its code."""
    teams: Literal["1v1", "2v2"] = "1v1"
    targets: tuple[Target, Target] = Field(None, validate_default=True)
    """Side A's, then side B's. Each game has a default, which is 15 in three-cushion."""
    rotation: Literal["inning", "shot"] = "inning"
    """In 2 vs 2, teammates change after each inning or after each shot."""
    shot_clock: Annotated[float, Field(ge=1, le=600)] | None = None
    """Seconds for a shot, from when the last one has been shown."""

    @field_validator("targets", mode="before")
    @classmethod
    def _usual_if_left_out(cls, targets: object, info: ValidationInfo) -> object:
        usual = DISCIPLINES[info.data.get("game", DEFAULT_GAME)].usual_target
        return (usual, usual) if targets is None else targets

    @property
    def order(self) -> tuple[Seat, ...]:
        return SEATS if self.teams == "2v2" else SEATS[:2]


class Patience(Message):
    """The hall's waiting times, in seconds."""

    claim: float
    """For a player who is away on their turn."""
    idle: float
    """For anybody to do anything, before the room closes."""


class Founding(Message):
    code: str
    name: Name
    terms: RoomTerms
    patience: Patience
    most_events: int = MOST_EVENTS


def side_of(seat: Seat) -> Side:
    return 0 if seat[0] == "A" else 1


def fresh_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(4))


def read_code(typed: str) -> str | None:
    """Letter case and spaces do not matter. None if it cannot be a code."""
    code = "".join(typed.split()).upper()
    return code if re.fullmatch("[A-Z]{4}", code) else None
