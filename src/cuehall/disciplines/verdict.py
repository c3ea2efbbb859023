"""What a referee says of a shot, and what that is worth in a match."""

from typing import Literal, NamedTuple, Protocol

from cuehall.disciplines.position import Group
from cuehall.disciplines.referee import FOULS, Foul
from cuehall.messages import Documented, Message, Point, unsent

Kind = Literal[
    "point",
    "bank",
    Foul,
    "too_few_cushions",
    "missed_second",
    "missed_both",
    "pot",
    "no_pot",
    "safety",
    "push_out",
]
RackEnd = Literal["won", "early_eight", "foul_on_eight", "wrong_pocket", "three_fouls", "stalemate"]
ANNOUNCED_FOULS = tuple(foul for foul in FOULS if foul not in (None, "bad_break"))
"""A bad break is announced as a miss."""


class Verdict(Documented):
    scores: bool
    """In pool, the shooter plays on or has won."""
    cushions: int
    """Before the second ball, or all of them if it was never reached."""
    bank: bool
    """A point with a cushion before the first ball."""
    foul: Foul | None
    wins: bool | None = unsent(None)
    loses: bool | None = unsent(None)
    """In pool, whether the shot wins the rack, and whether it loses it."""


class Reading(NamedTuple):
    """The cue ball's way up to the second ball, as a referee counts it."""

    path: tuple[str, ...]
    """Cushions and balls. A creep along a cushion or a press against a ball stands once."""
    contacts: tuple[int, ...]
    """Where each step of the path is in the result's `contacts`."""
    first_ball: str | None
    second_ball: str | None
    cushions_before_first: int
    """All of them, if no ball was hit."""
    miss: float | None
    """The least gap in metres to the ball that would have made the point, after the first ball and the
    cushions that the game asks for. None if the second ball was hit, or the shot never got that far."""


class PlayedShot(Protocol):
    """What a discipline reads of a `Result`."""

    @property
    def verdict(self) -> Verdict | None: ...

    @property
    def reading(self) -> Reading: ...

    @property
    def final(self) -> dict[str, Point]: ...

    @property
    def left_corners(self) -> set[str]: ...

    @property
    def first(self) -> str | None: ...

    @property
    def pocketed(self) -> list[str]: ...

    @property
    def railed(self) -> set[str]: ...


class RackReport(Message):
    """What a shot did to a rack of pool."""

    scores: bool
    foul: Foul | None
    fouls: int
    """The shooter's in a row, where they are counted. Two call for a warning."""
    pocketed: list[str]
    spotted: list[str]
    group: Group | None
    """The one that the shooter has just taken."""
    end: RackEnd | None
    plays_on: bool
    """The same side has the next shot, which may be the next break."""


class Outcome(Message):
    kind: Kind
    points: int
    route: list[str | int]
    """Up to the second ball: balls by name, and each run of cushions by its length."""
    cushions: int
    missed: str | None
    """The ball that was not reached, when just one was."""
    gap: float | None
    """Metres by which it was missed, if touching it would have made the point."""
    conceded: int = unsent(0)
    """Points for the other side."""
    rack: RackReport | None = unsent(None)

    @property
    def scores(self) -> bool:
        return self.rack.scores if self.rack else self.points > 0

    @property
    def is_foul(self) -> bool:
        return self.rack.foul is not None if self.rack else self.kind in ANNOUNCED_FOULS
