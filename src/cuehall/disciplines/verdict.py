"""What a referee says of a shot, and what that is worth in a match."""

from typing import Literal, NamedTuple, Protocol

from cuehall.disciplines.referee import FOULS, Foul
from cuehall.messages import Documented, Message, Point

Kind = Literal["point", "bank", Foul, "too_few_cushions", "missed_second", "missed_both"]
ANNOUNCED_FOULS = tuple(foul for foul in FOULS if foul not in (None, "bad_break"))
"""A bad break is announced as a miss."""


class Verdict(Documented):
    scores: bool
    cushions: int
    """Before the second ball, or all of them if it was never reached."""
    bank: bool
    """A point with a cushion before the first ball."""
    foul: Foul | None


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

    @property
    def is_foul(self) -> bool:
        return self.kind in ANNOUNCED_FOULS
