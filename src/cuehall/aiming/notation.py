"""The one description of a stroke, in figures that a person can reproduce at a table.

They are eighths or thirds of the ball, half tips at half hours, half table lengths, and diamonds. A *touch*
is a third of the way to the next eighth or half length. Any stroke is described by the nearest such figures,
and the coach advises only strokes that have them exactly.
"""

from functools import lru_cache
from math import atan2, hypot, tau
from typing import Literal

import numpy as np

from cuehall.aiming.thickness import AimSolver, Cut
from cuehall.messages import Message, Point
from cuehall.physics.structs import Floats
from cuehall.shots.result import Result
from cuehall.shots.shot import MAX_SPEED, Launch, Shot, Stroke
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import Physics
from cuehall.tables.diamonds import in_diamonds
from cuehall.tables.geometry import CUSHIONS, Size, geometry_of

FRACTIONS = ((1, 8), (1, 4), (1, 3), (3, 8), (1, 2), (5, 8), (2, 3), (3, 4), (7, 8), (1, 1))
"""The thicknesses that players name."""
TOUCH = 0.04
"""Of the ball's thickness."""
RAISED = 8
"""Degrees. Over a rail even a level cue slopes, by less than this."""
_SOFT_STEPS = ((0.5, 0.1), (0.15, 0.05), (0, 0.01))
"""Below one table length: from so many lengths up, the step between speeds."""
_OUTWARD = {"left": (-1, 0), "right": (1, 0), "bottom": (0, -1), "top": (0, 1)}

Touch = Literal[-1, 0, 1]
"""A touch less than the round figure, just that, or a touch more."""
_TOUCHES: tuple[Touch, ...] = (0, 1, -1)


class Fraction(Message):
    """A thickness as players name it. (0, 1) and a touch is the very edge of the ball."""

    fraction: tuple[int, int]
    touch: Touch

    @property
    def named_share(self) -> float:
        return self.fraction[0] / self.fraction[1] + TOUCH * self.touch


def _is_needed(named: Fraction) -> bool:
    """A touch is no use where it leads off the ball, or to within a point of a simpler name."""
    simpler = [top / bottom for top, bottom in FRACTIONS]
    simpler += [1 / 4 + TOUCH, 3 / 4 - TOUCH] * (named.fraction[1] == 3)
    share = named.named_share
    return not named.touch or (share < 1 and all(abs(share - other) > 0.01 for other in simpler))


THICKNESSES = (
    Fraction(fraction=(0, 1), touch=1),
    *filter(_is_needed, (Fraction(fraction=each, touch=touch) for each in FRACTIONS for touch in _TOUCHES)),
)


class Thickness(Fraction):
    ball: str
    share: float
    side: Literal["left", "right"]
    """The way that the object ball is cut, as in a `Cut`."""


class Pace(Message):
    lengths: float
    """The speed, as the table lengths that a ball struck in its centre would run."""
    speed_touch: Touch

    @property
    def named_lengths(self) -> float:
        return self.lengths + self.speed_touch / 6


class CushionMark(Message):
    at: Point
    """On the cushion's nose."""
    outward: Point
    """The direction from there across the rail."""
    diamonds: float
    """Along that cushion, counted from the origin as a ball's place is and as a diagram's rails are."""


class Notation(Pace):
    thickness: Thickness | None
    """None when a cushion comes first."""
    tips: float
    """From the ball's centre."""
    clock: tuple[int, int]
    """Where they lie on a clock's face: the hour, from 1 to 12, and the minutes."""
    raised: int
    """The cue's degrees if it is raised, by choice or over a rail or a ball. Otherwise 0."""
    cushions: list[CushionMark]
    """The first three."""


def notation_of(result: Result) -> Notation:
    shot, stroke = result.shot, result.shot.stroke
    assert stroke is not None
    cut, elevation = AimSolver(shot).cut(stroke), round(result.elevation or 0)
    minutes = 30 * round(atan2(stroke.side, stroke.follow) / tau * 24) % 720
    return Notation(
        **dict(pace_of(shot, stroke)),
        thickness=cut and thickness_of(cut),
        tips=round(2 * hypot(stroke.side, stroke.follow)) / 2,
        clock=(minutes // 60 or 12, minutes % 60),
        raised=elevation if stroke.elevation >= 1 or elevation >= RAISED else 0,
        cushions=_marks(result),
    )


def as_filmed(notation: Notation) -> Notation:
    """A fit always raises the cue a little, and footage cannot tell a few degrees from none."""
    return notation if notation.raised >= RAISED else notation.model_copy(update={"raised": 0})


def thickness_of(cut: Cut) -> Thickness:
    return Thickness(
        **dict(fraction_near(cut.thickness)), ball=cut.ball, share=round(cut.thickness, 3), side=cut.side
    )


def fraction_near(share: float) -> Fraction:
    return min(THICKNESSES, key=lambda each: abs(each.named_share - share))


def pace_of(shot: Shot, stroke: Stroke) -> Pace:
    return pace_near(float(np.interp(stroke.speed, *speed_scale(shot))))


def pace_near(lengths: float) -> Pace:
    if lengths < 0.95:
        step = next(step for least, step in _SOFT_STEPS if lengths >= least)
        return Pace(lengths=max(round(step * round(lengths / step), 2), 0.01), speed_touch=0)
    sixths = round(6 * lengths)
    return Pace(lengths=round(sixths / 3) / 2, speed_touch=_TOUCHES[sixths % 3])


def speed_scale(shot: Shot) -> tuple[Floats, Floats]:
    """Rising speeds in m/s, and the lengths of the shot's table that each runs."""
    return _speed_scale(shot.physics, shot.size)


@lru_cache(maxsize=64)
def _speed_scale(physics: Physics, size: Size | None) -> tuple[Floats, Floats]:
    table = geometry_of("carom", size)
    start, run = (table.radius, table.width / 2), table.length - 2 * table.radius
    speeds, lengths = np.append([0.05, 0.1, 0.15], np.geomspace(0.2, MAX_SPEED, 64)), []
    for speed in speeds.tolist():
        shot = Shot(balls={"white": start}, size=size, physics=physics, launch=Launch(velocity=(speed, 0)))
        result = simulate(shot)
        stops = [start[0], *(touch.x for touch in result.impacts), result.final["white"][0]]
        lengths.append(np.abs(np.diff(stops)).sum() / run)
    return speeds, np.maximum.accumulate(lengths)


def _marks(result: Result) -> list[CushionMark]:
    table, marks = result.shot.geometry, []
    for contact in (result.contacts[index] for index in result.reading.contacts):
        if contact.hit not in CUSHIONS:
            continue
        x, y = contact.position
        noses = {"left": (0, y), "right": (table.length, y), "bottom": (x, 0), "top": (x, table.width)}
        along, across = in_diamonds(table, contact.position)
        marks.append(
            CushionMark(
                at=noses[contact.hit],
                outward=_OUTWARD[contact.hit],
                diamonds=round(along if contact.hit in ("bottom", "top") else across, 1),
            )
        )
    return marks[:3]
