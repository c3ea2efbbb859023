"""A stroke in a coach's figures: a fraction of the ball, tips on a clock, table lengths, and diamonds."""

from functools import lru_cache
from math import atan2, hypot, tau
from typing import Literal

import numpy as np

from cuehall.aiming.thickness import AimSolver
from cuehall.messages import Message, Point
from cuehall.physics.structs import Floats
from cuehall.shots.result import Result
from cuehall.shots.shot import MAX_SPEED, Launch, Shot
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import Physics
from cuehall.tables.diamonds import in_diamonds
from cuehall.tables.geometry import CUSHIONS, Size, geometry_of

FRACTIONS = ((1, 8), (1, 4), (1, 3), (3, 8), (1, 2), (5, 8), (2, 3), (3, 4), (7, 8), (1, 1))
"""The thicknesses that players name."""
SOFT = 0.5
"""Table lengths. A softer stroke's speed is given in hundredths."""
_OUTWARD = {"left": (-1, 0), "right": (1, 0), "bottom": (0, -1), "top": (0, 1)}


class Thickness(Message):
    ball: str
    share: float
    fraction: tuple[int, int] | None
    """If the share is one that players name."""
    passes: Literal["left", "right"]
    """The side of the object ball that the cue ball meets, as the player sees it."""


class CushionMark(Message):
    at: Point
    """On the cushion's nose."""
    outward: Point
    """The direction from there across the rail."""
    diamonds: float
    """Along that cushion, counted from the origin as a ball's place is and as a diagram's rails are."""


class Notation(Message):
    thickness: Thickness | None
    """None when a cushion comes first."""
    tips: float
    """From the ball's centre."""
    clock: tuple[int, int]
    """Where they lie on a clock's face: the hour, from 1 to 12, and the minutes."""
    lengths: float
    """The speed, as the table lengths that a ball struck in its centre would run."""
    cushions: list[CushionMark]
    """The first three."""


def notation_of(result: Result) -> Notation:
    shot = result.shot
    assert shot.stroke is not None
    stroke = shot.stroke
    minutes = 10 * round(atan2(stroke.side, stroke.follow) / tau * 72) % 720
    lengths = float(np.interp(stroke.speed, *speed_scale(shot)))
    return Notation(
        thickness=_thickness(shot),
        tips=round(hypot(stroke.side, stroke.follow), 1),
        clock=(minutes // 60 or 12, minutes % 60),
        lengths=max(round(lengths, 1 if lengths >= SOFT else 2), 0.01),
        cushions=_marks(result),
    )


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


def _thickness(shot: Shot) -> Thickness | None:
    cut = AimSolver(shot).cut(shot.stroke) if shot.stroke else None
    if cut is None:
        return None
    named = (each for each in FRACTIONS if abs(each[0] / each[1] - cut.thickness) < 0.005)
    return Thickness(
        ball=cut.ball,
        share=round(cut.thickness, 3),
        fraction=next(named, None),
        passes="left" if cut.side == "right" else "right",
    )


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
