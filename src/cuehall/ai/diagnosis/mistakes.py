"""The parts of a stroke, how one is changed, and the names of the mistakes in them."""

from collections.abc import Sequence
from math import isnan
from typing import Literal

import numpy as np

from cuehall.ai.strokes import between, fan_at
from cuehall.ai.trials import Trials
from cuehall.aiming.thickness import AimSolver, Cut
from cuehall.physics.structs import Floats

Part = Literal["thickness", "speed", "side", "follow", "way"]
PARTS: tuple[Part, ...] = ("thickness", "speed", "side", "follow")
"""In the order of a stroke's row. Where a cushion comes first, `thickness` is the aim."""
AIM, SPEED, SIDE, FOLLOW = range(4)

Mistake = Literal[
    "too_thick",
    "too_thin",
    "too_far_left",
    "too_far_right",
    "too_hard",
    "too_soft",
    "too_much_side",
    "too_little_side",
    "wrong_side",
    "too_much_follow",
    "too_little_follow",
    "too_much_draw",
    "too_little_draw",
    "poor_way",
]

_THICKNESS, _DEGREES, _LOG_SPEED, _TIPS = 0.15, 2.0, 0.3, 1.4
"""The size of a usual mistake. Changes are measured in these."""
_NEAR_A_BALL = 1.4
"""Diameters from its centre. A stroke that passes so close may have been meant for it."""
_NO_SPIN = 0.25
"""Tips."""


class Changes:
    """Strokes around one stroke. A change is a row in the order of `PARTS`, in usual mistakes."""

    def __init__(self, trials: Trials, stroke: Floats) -> None:
        self.trials, self.stroke = trials, stroke
        self._solver = AimSolver(trials.shot)
        self.cut = self.cut_of(stroke)
        self._units = np.array([self._usual_turn(), _LOG_SPEED, _TIPS, _TIPS])

    def cut_of(self, stroke: Floats) -> Cut | None:
        return self._solver.cut(self.trials.stroke_of(self.trials.playable(stroke[None])[0]))

    def made(self, changes: Floats, *, keep_thickness: bool) -> Floats:
        """The changed strokes, which may be beyond the game's limits.

        At a table a wrong tip or speed leaves the cue's direction as it was, so squirt and swerve change
        the thickness. The page's controls turn the cue to keep the thickness.
        """
        steps = changes * self._units
        strokes = self.stroke + steps
        strokes[:, SPEED] = self.stroke[SPEED] * np.exp(steps[:, SPEED])
        if keep_thickness and self.cut:
            blows = self.trials.playable(strokes)
            blows[:, AIM] = self.stroke[AIM]
            strokes[:, AIM] = [self._aim_for(blow, self.cut) for blow in blows] + steps[:, AIM]
        return np.asarray(strokes)

    def to(self, other: Floats) -> tuple[Floats, bool]:
        """The change that gives the other stroke, and the `keep_thickness` with which it is the smaller."""
        steps = between(other, self.stroke)
        steps[SPEED] = np.log(other[SPEED] / self.stroke[SPEED])
        change = steps / self._units
        [kept] = self.made(change[None] * [0, 1, 1, 1], keep_thickness=True)
        turn = between(other, kept)[AIM] / self._units[AIM]
        if keep_thickness := bool(abs(turn) < abs(change[AIM])):
            change[AIM] = turn
        return change, keep_thickness

    def mistakes(self, right: Floats, parts: Sequence[int]) -> list[Mistake]:
        """What is wrong with these parts of the stroke, beside the right one."""
        change, cut = self.to(right)[0], self.cut_of(right)
        if cut and self.cut and cut.ball == self.cut.ball:
            change[AIM] = cut.offset - self.cut.offset
        names = _aim(change[AIM] > 0, cut), _speed(change[SPEED] > 0), *_tip(self.stroke, right)
        return [names[part] for part in parts]

    def _aim_for(self, stroke: Floats, cut: Cut) -> float:
        near, speed, side, follow = stroke.tolist()
        aim = self._solver.aim(near, (speed, side, follow, self.trials.elevation), cut.ball, cut.offset)
        return float(near if isnan(aim) else aim)

    def _usual_turn(self) -> float:
        shot = self.trials.shot
        if self.cut:
            return _THICKNESS * fan_at(shot, self.cut.ball)[1]
        for middle, edge in (fan_at(shot, ball) for ball in self.trials.targets):
            if abs((self.stroke[AIM] - middle + 180) % 360 - 180) < _NEAR_A_BALL * edge:
                return float(np.sqrt(_THICKNESS * edge * _DEGREES))
        return _DEGREES


def _aim(turn_left: bool, cut: Cut | None) -> Mistake:
    if cut is None:
        return "too_far_right" if turn_left else "too_far_left"
    if cut.thickness > 0.99:
        return "too_thin"
    return "too_thick" if turn_left == (cut.offset > 0) else "too_thin"


def _speed(harder: bool) -> Mistake:
    return "too_soft" if harder else "too_hard"


def _tip(played: Floats, right: Floats) -> tuple[Mistake, Mistake]:
    side: Mistake = "too_much_side" if abs(played[SIDE]) > abs(right[SIDE]) else "too_little_side"
    if played[SIDE] * right[SIDE] < 0 and min(abs(played[SIDE]), abs(right[SIDE])) > _NO_SPIN:
        side = "wrong_side"
    too_high = played[FOLLOW] > right[FOLLOW]
    if too_high:
        return side, "too_much_follow" if played[FOLLOW] > _NO_SPIN else "too_little_draw"
    return side, "too_much_draw" if played[FOLLOW] < -_NO_SPIN else "too_little_follow"
