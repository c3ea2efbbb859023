"""The parts of a result, and its form in JSON."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import Field

from cuehall.disciplines.verdict import Verdict
from cuehall.messages import Documented, Point
from cuehall.physics.structs import Floats
from cuehall.shots.shot import Motion
from cuehall.tables.geometry import PocketName


@dataclass(frozen=True, slots=True)
class Impact:
    """A ball meets something. Rules, the coach and the pages all read a shot as a list of these."""

    t: float
    ball: str
    """The cue ball, when that is one of two balls."""
    hit: str
    """A ball, a cushion, `pocket` or `stick`."""
    x: float
    y: float
    speed: float
    """How fast the two were closing, in m/s; for a pocket, the ball's own speed."""


class Kiss(NamedTuple):
    """Before the second ball is reached, two object balls meet, or the cue ball meets the first one again."""

    balls: tuple[str, ...]
    at: Point
    """Where the two touch."""
    t: float


class States(NamedTuple):
    """One ball at several times."""

    position: Floats
    """(times, 2), in metres."""
    velocity: Floats
    """(times, 2), in m/s."""
    spin: Floats
    """(times, 3), in rad/s."""


class Contact(Documented):
    """An impact as a result's document gives it, with the ball's motion on each side of it."""

    t: float
    ball: str
    """The cue ball, when that is one of two balls."""
    hit: str
    """A ball, a cushion (`left`, `right`, `bottom`, `top`), `pocket` or `stick`."""
    pocket: PocketName | None = Field(None, exclude_if=lambda value: value is None)
    """Which pocket, for a ball that drops: `bottom_left`, `bottom_middle`, `top_right` and so on."""
    position: Point
    before: Motion
    after: Motion


class ResultDocument(Documented):
    id: str | int | float | None = Field(None, exclude_if=lambda value: value is None)
    """The shot's own, if it had one."""
    contacts: list[Contact]
    """Of all balls, in time order."""
    first: str | None = None
    """The first ball that the cue ball met."""
    final: dict[str, Point]
    pocketed: list[str]
    """In the order in which they dropped."""
    duration: float
    launch: Motion
    """Of the cue ball."""
    elevation: float | None
    """Of the cue as it struck, in degrees; null for a shot with a launch."""
    verdict: Verdict | None = Field(None, exclude_if=lambda value: value is None)
    """Absent for a shot that has no game."""
