"""The three systems: their numbers, their arithmetic and their standard strokes.

The numberings of Five & Half and Plus are those commonly taught. `measured.json` holds what was measured on
the engine: the standard strokes, the range in which each system holds, and the numbers of No English.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

from cuehall.carom.systems.scales import Frame, Scale
from cuehall.messages import Message
from cuehall.shots.shot import Stroke
from cuehall.tables.geometry import Size

SystemName = Literal["five_and_half", "plus", "no_english"]
Span = tuple[float, float]

MEASURED = Path(__file__).with_name("measured.json")
TO_THE_CORNER = 3.0
"""Points from a long rail's last diamond to the corner, where the two rows of diamonds meet."""


class Standard(Message):
    """The power and english that a system is made for, with the cue as level as it can be."""

    speed: float
    side: float
    follow: float

    def along(self, aim: float) -> Stroke:
        return Stroke(aim=aim, speed=self.speed, side=self.side, follow=self.follow)


class Holds(Message):
    """With the standard stroke, the system is true to within `points` for these numbers."""

    start: Span
    aim: Span
    points: float


class Measured(Message):
    standard: dict[SystemName, Standard]
    holds: dict[SystemName, Holds]
    no_english_start: list[float]
    """At each diamond but the first."""


@dataclass(frozen=True, slots=True)
class System:
    name: SystemName
    size: Size | None
    frame: Frame
    cushions: tuple[str, str, str]
    start: Scale
    aim: Scale
    arrival: Scale
    """On the cloth if it is read opposite the ball, and on the diamonds if the path is read through them."""
    formula: Callable[[float, float], float]
    standard: Standard
    holds: Holds


def tens(count: int) -> list[float]:
    return [10.0 * diamond for diamond in range(count + 1)]


@lru_cache(maxsize=64)
def systems_on(size: Size | None) -> dict[SystemName, System]:
    """A table of any size has the same numbers at its own diamonds, and the same standard strokes."""
    measured, frame = Measured.model_validate_json(MEASURED.read_bytes()), Frame.of(size)
    length, width, radius, setback = frame
    near, far, along_rail = -setback, width + setback, frame.along_rail
    round_the_corner = tuple((50.0 + 10 * n, (-setback, width / 4 * n if n else near)) for n in range(4))
    systems = [
        System(
            "five_and_half",
            size,
            frame,
            ("top", "right", "bottom"),
            Scale(along_rail(near, [10.0 + 5 * n for n in range(1, 8)], 1).marks + round_the_corner),
            along_rail(far, tens(5)),
            along_rail(radius, tens(4)),
            lambda start, aim: start - aim,
            measured.standard["five_and_half"],
            measured.holds["five_and_half"],
        ),
        System(
            "plus",
            size,
            frame,
            ("right", "top", "bottom"),
            along_rail(near, tens(8), leeway=TO_THE_CORNER),
            Scale(tuple((10.0 + 20 * n, (length + setback, width - width / 4 * n)) for n in range(4))),
            along_rail(near, tens(8)),
            lambda start, aim: start + aim,
            measured.standard["plus"],
            measured.holds["plus"],
        ),
        System(
            "no_english",
            size,
            frame,
            ("top", "right", "bottom"),
            along_rail(near, measured.no_english_start, 1, TO_THE_CORNER),
            along_rail(far, tens(4)),
            along_rail(near, tens(5)),
            lambda start, aim: 1.5 * (start - aim),
            measured.standard["no_english"],
            measured.holds["no_english"],
        ),
    ]
    return {system.name: system for system in systems}


SYSTEMS = systems_on(None)
"""On the match table."""
