"""Where the balls lie, which is to be struck, and what the rules ask of the next shot."""

from operator import attrgetter
from typing import Literal, NamedTuple, Self

from cuehall.messages import Message, Point

Side = Literal[0, 1]
"""The side that breaks a first match is 0. In a carom game it has White."""

Zone = Literal["entered", "inside"]

DEFAULT_GAME = "three_cushion"
"""What a carom shot or a position is played as when it names no game."""


class Conditions(NamedTuple):
    """What a referee must be told besides where the balls lie. A shot and a position have these fields."""

    cue_ball: str
    opening: bool
    zone: Zone | None
    finishing: bool

    @property
    def given(self) -> list[str]:
        """The names of those that are set, the cue ball aside."""
        return [name for name, value in zip(self._fields[1:], self[1:], strict=True) if value]


read_conditions = attrgetter(*Conditions._fields)
"""From a shot or a position, as a plain tuple."""


class Position(Message):
    game: str = DEFAULT_GAME
    balls: dict[str, Point]
    cue_ball: str
    opening: bool = False
    """It is the break, which has rules of its own."""
    zone: Zone | None = None
    finishing: bool = False
    """These two are as in a `Shot`."""

    @property
    def conditions(self) -> Conditions:
        return Conditions(*read_conditions(self))

    def changed(self, **fields: object) -> Self:
        return self.model_copy(update=fields)


def other(side: Side) -> Side:
    return 0 if side else 1
