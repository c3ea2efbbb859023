"""What a room is opened for, and who may sit in it."""

import re
import secrets
import unicodedata
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
)

from cuehall.disciplines.discipline import Options
from cuehall.disciplines.position import DEFAULT_GAME, Side
from cuehall.disciplines.registry import DISCIPLINES, Game
from cuehall.match.terms import Target
from cuehall.messages import Message

Seat = Literal["A1", "B1", "A2", "B2"]
SEATS: tuple[Seat, ...] = ("A1", "B1", "A2", "B2")
"""In the order of play. Side A has White."""

CODE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
"""Without I and O, which are taken for digits."""

MOST_LETTERS = 24
"""In a name."""

MOST_EVENTS = 5000
"""In a room's log, unless the operator says otherwise. A match to 40 points at an average of 0.4 has 280."""

# Controls and line breaks, and the marks that would turn the text around a name backwards.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# Letters and symbols drawn as nothing: the Hangul fillers, the empty Braille cell, a null notehead.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


def _composed(name: object) -> object:
    """Some keyboards send a Vietnamese letter as three characters, and a Korean syllable too."""
    return unicodedata.normalize("NFC", name) if isinstance(name, str) else name


def _plain(name: str) -> str:
    if _NOT_TEXT.search(name):
        raise ValueError("must be plain text on one line")
    kinds = {unicodedata.category(letter) for letter in name if letter not in _BLANKS}
    if all(kind[0] in "MZ" or kind == "Cf" for kind in kinds):
        raise ValueError("must have something in it that can be seen")
    return name


Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MOST_LETTERS),
    AfterValidator(_plain),
    BeforeValidator(_composed),
]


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
