"""Thickness along the cue ball's real path, and the aim that gives a wanted thickness."""

import threading
from math import ceil, hypot, isnan, sqrt
from typing import Literal, NamedTuple, Self

from pydantic import Field

from cuehall.aiming.first_contact import TOLERANCE, Approach, Blow, aim_for_offset, approach
from cuehall.errors import with_plain_errors
from cuehall.messages import Message, Point
from cuehall.physics.state import AT_FIRST_CONTACT, NOTHING, World
from cuehall.physics.structs import boxed
from cuehall.shots.kernel_input import setup_of
from cuehall.shots.shot import Shot, Stroke

_SAG = 2e-4
"""Metres that a drawn curve may stray from the real one."""


@with_plain_errors
class Cut(Message):
    """How the cue ball meets an object ball, with squirt and swerve already in it."""

    ball: str
    thickness: float = Field(gt=0, le=1)
    """The share of the object ball that is covered at contact: 1 is full, 0.5 is half."""
    side: Literal["left", "right"]
    """The way that the object ball goes."""

    @property
    def offset(self) -> float:
        """From −1 to 1 as the aim turns left across the ball."""
        return 1 - self.thickness if self.side == "right" else self.thickness - 1

    @classmethod
    def at(cls, ball: str, offset: float) -> Self:
        return cls(ball=ball, thickness=max(1 - abs(offset), 1e-12), side="left" if offset < 0 else "right")

    def is_like(self, other: "Cut | None") -> bool:
        return other is not None and other.ball == self.ball and abs(other.offset - self.offset) < TOLERANCE


class Lead(NamedTuple):
    """A stroke as far as the cue ball's first contact."""

    line: list[Point]
    """It ends at that contact, or where the ball stops."""
    touches: bool
    cut: Cut | None
    least_elevation: float


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.world = boxed(World.new(stop=AT_FIRST_CONTACT))


_scratch = _Scratch()


class AimSolver:
    """Looks along strokes from one position."""

    def __init__(self, shot: Shot) -> None:
        self.shot = shot
        table, _, self._positions, self._cue, self._names = setup_of(shot)
        self._table = boxed(table)

    def cut(self, stroke: Stroke) -> Cut | None:
        return self._cut(*self._approach(stroke)[:2])

    def lead(self, stroke: Stroke) -> Lead:
        hit, offset, end_x, end_y, least_elevation, vx, vy, ax, ay, slide = self._approach(stroke)
        x, y = self.shot.balls[self.shot.cue_ball]
        # A chord that spans h seconds of a parabola strays from it by a h² / 8, a being the pull across it.
        across = abs(vx * ay - vy * ax) / max(hypot(vx + ax * slide, vy + ay * slide), 0.05)
        chords = max(ceil(slide * sqrt(min(across, hypot(ax, ay)) / (8 * _SAG))), 1)
        times = [slide * chord / chords for chord in range(chords + 1)]
        if not across > 1e-9 and vx * (vx + ax * slide) + vy * (vy + ay * slide) < 0:
            times.insert(1, hypot(vx, vy) / hypot(ax, ay))  # Straight draw: out to where it turns back.
        line = [(x + (vx + 0.5 * ax * t) * t, y + (vy + 0.5 * ay * t) * t) for t in times]
        return Lead([*line, (end_x, end_y)], hit != NOTHING, self._cut(hit, offset), least_elevation)

    def aimed(self, stroke: Stroke, cut: Cut) -> Stroke | None:
        """The stroke turned, as little as will do, to give that cut; None if no aim gives it."""
        if cut.ball not in self._names or cut.ball == self.shot.cue_ball:
            raise ValueError(f"ball: {cut.ball[:40]!r} is not an object ball of this position")
        aim = self.aim(stroke.aim, _blow(stroke), cut.ball, cut.offset)
        return None if isnan(aim) else stroke.model_copy(update={"aim": aim})

    def aim(self, near: float, blow: Blow, ball: str, offset: float) -> float:
        """The same in plain numbers, for many strokes. It is NaN if no aim gives that offset."""
        target, world = self._names.index(ball), _scratch.world
        return aim_for_offset(self._table, world, self._positions, self._cue, near, blow, target, offset)

    def _approach(self, stroke: Stroke) -> Approach:
        return approach(self._table, _scratch.world, self._positions, self._cue, stroke.aim, _blow(stroke))

    def _cut(self, hit: int, offset: float) -> Cut | None:
        return None if isnan(offset) else Cut.at(self._names[hit], offset)


def thickness(shot: Shot) -> Cut | None:
    """How the shot's stroke meets the first ball; None if it meets a cushion first, or nothing."""
    return AimSolver(shot).cut(_stroke_of(shot))


def aim_for(shot: Shot, cut: Cut) -> Stroke | None:
    """The shot's stroke, aimed to give that cut; None if a ball is in the way or the path falls short."""
    return AimSolver(shot).aimed(_stroke_of(shot), cut)


def _stroke_of(shot: Shot) -> Stroke:
    if shot.stroke is None:
        raise ValueError("stroke: missing; thickness depends on the stroke's power, english and elevation")
    return shot.stroke


def _blow(stroke: Stroke) -> Blow:
    return stroke.speed, stroke.side, stroke.follow, stroke.elevation
