"""A lesson's stroke is stored as the round figures that the player reads, and aimed from those."""

from math import atan2, cos, degrees, sin, tau
from typing import Literal, NamedTuple

import numpy as np

from cuehall.aiming.notation import speed_scale
from cuehall.aiming.thickness import AimSolver, Cut
from cuehall.messages import Point
from cuehall.shots.shot import Shot, Stroke
from cuehall.tables.diamonds import in_metres

Passes = Literal["left", "right"]
"""The side of the first ball that the cue ball meets."""
LONG_CUSHIONS = ("bottom", "top")
_CLOSE_ENOUGH = 0.001
"""Metres from the wanted place on a cushion."""
_CORRECTIONS = 6


class Figures(NamedTuple):
    hit: float
    """The share of the first ball that is covered, or the place on the first cushion in diamonds."""
    tips: float
    hour: float
    lengths: float
    """The speed, on the coach's scale."""

    @property
    def side(self) -> float:
        return round(self.tips * sin(self.hour * tau / 12), 2) + 0.0

    @property
    def follow(self) -> float:
        return round(self.tips * cos(self.hour * tau / 12), 2) + 0.0


class FigureAimer:
    """Turns figures into strokes, from one position to one ball or cushion."""

    def __init__(self, shot: Shot, first: str, passes: Passes | None) -> None:
        self._shot, self._first, self._passes = shot, first, passes
        self._solver = AimSolver(shot)
        self._speeds, self._lengths = speed_scale(shot)

    def stroke(self, figures: Figures) -> Stroke | None:
        """None if something is in the way."""
        speed = round(float(np.interp(figures.lengths, self._lengths, self._speeds)), 3)
        target = self._shot.balls[self._first] if self._passes else self._on_cushion(figures.hit)
        stroke = Stroke(aim=self._bearing(target), speed=speed, side=figures.side, follow=figures.follow)
        if self._passes:
            goes: Passes = "right" if self._passes == "left" else "left"
            return self._solver.aimed(stroke, Cut(ball=self._first, thickness=figures.hit, side=goes))
        # Squirt and swerve take the ball off the cue's line.
        for _ in range(_CORRECTIONS):
            x, y = self._solver.lead(stroke).line[-1]
            if abs(x - target[0]) + abs(y - target[1]) < _CLOSE_ENOUGH:
                return stroke
            aim = stroke.aim + self._bearing(target) - self._bearing((x, y))
            stroke = stroke.model_copy(update={"aim": aim % 360})
        return None

    def _on_cushion(self, diamonds: float) -> Point:
        table = self._shot.geometry
        (x, y), near = in_metres(table, (diamonds, diamonds)), table.radius
        far_x, far_y = table.length - near, table.width - near
        return {"left": (near, y), "right": (far_x, y), "bottom": (x, near), "top": (x, far_y)}[self._first]

    def _bearing(self, to: Point) -> float:
        x, y = self._shot.balls[self._shot.cue_ball]
        return degrees(atan2(to[1] - y, to[0] - x)) % 360
