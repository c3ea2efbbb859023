"""Where the balls lie, which is to be struck, and what the rules ask of the next shot."""

from operator import attrgetter
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Field

from cuehall.errors import with_plain_errors
from cuehall.messages import Documented, Message, Point, unsent
from cuehall.tables.geometry import PocketName

Side = Literal[0, 1]
"""The side that breaks a first match is 0. In a carom game it has White."""

Zone = Literal["entered", "inside"]
Group = Literal["solids", "stripes"]
Fouls = Annotated[int, Field(ge=0, le=2, strict=True)]
Offer = Literal["pass_back", "rerack", "rerack_for_opponent"]
"""What a push-out or a break lets the next player choose."""

DEFAULT_GAME = "three_cushion"
"""What a carom shot or a position is played as when it names no game."""


@with_plain_errors
class Call(Documented):
    ball: str
    pocket: PocketName


class Conditions(NamedTuple):
    """What a referee must be told besides where the balls lie. A shot and a position have these fields."""

    cue_ball: str
    opening: bool
    zone: Zone | None
    finishing: bool
    in_hand: bool
    behind_head_string: bool
    group: Group | None
    fouls: int
    call: Call | None
    safety: bool
    push_out: bool

    @property
    def given(self) -> list[str]:
        """The names of those that are set, the cue ball aside."""
        return [name for name, value in zip(self._fields[1:], self[1:], strict=True) if value]


read_conditions = attrgetter(*Conditions._fields)
"""From a shot or a position, as a plain tuple."""


class RackState(Message):
    """What a match remembers of a rack of pool, besides what the referee of one shot needs."""

    side: Side = 0
    """At the table."""
    breaker: Side = 0
    """Whose turn it was to break this rack."""
    next_seed: int = 0
    """For the next rack."""
    rival_fouls: Fouls = 0
    may_push_out: bool = False
    offers: tuple[Offer, ...] = ()
    idle: int = 0
    """Shots in a row that have made no progress."""

    def changed(self, **fields: object) -> Self:
        return self.model_copy(update=fields)


class Position(Message):
    game: str = DEFAULT_GAME
    balls: dict[str, Point]
    cue_ball: str
    opening: bool = False
    """It is the break, which has rules of its own."""
    zone: Zone | None = None
    finishing: bool = False
    in_hand: bool = unsent(False)
    behind_head_string: bool = unsent(False)
    group: Group | None = unsent(None)
    fouls: Fouls = unsent(0)
    call: Call | None = unsent(None)
    safety: bool = unsent(False)
    push_out: bool = unsent(False)
    """From `zone` to here, they are as in a `Shot`."""
    rack: RackState | None = unsent(None)

    @property
    def shot_fields(self) -> dict[str, Any]:
        return {name: value for name, value in self if name != "rack"}

    @property
    def conditions(self) -> Conditions:
        return Conditions(*read_conditions(self))

    def changed(self, **fields: object) -> Self:
        return self.model_copy(update=fields)


def other(side: Side) -> Side:
    return 0 if side else 1
