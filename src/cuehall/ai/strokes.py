"""Strokes as rows of aim, speed, side and follow: aiming them, and keeping them playable."""

from math import asin, atan2, degrees, hypot

import numpy as np

from cuehall.physics.strike import MAX_TIPS
from cuehall.physics.structs import Floats
from cuehall.shots.shot import Shot, Stroke

SQUIRT = -0.55
"""The turn of the cue, in degrees, that roughly makes up for the squirt of a tip of right english."""


def stroke_in(shot: Shot) -> Stroke:
    if shot.stroke is None:
        raise ValueError("stroke: missing; the shot needs a stroke for this")
    return shot.stroke


def rows_of(*strokes: Stroke) -> Floats:
    return np.array([[each.aim, each.speed, each.side, each.follow] for each in strokes]).reshape(-1, 4)


def within_limits(strokes: Floats, power: tuple[float, float]) -> Floats:
    """With the tip on the ball and the speed in that range, and rounded."""
    aim, speed, side, follow = strokes.T
    inside = MAX_TIPS - 0.01
    shrink = inside / np.maximum(np.sqrt(side * side + follow * follow), inside)
    tips = [(each * shrink).round(2) + 0.0 for each in (side, follow)]  # Adding 0 turns -0.0 into 0.0.
    return np.column_stack([(aim % 360).round(3), np.clip(speed, *power).round(3), *tips])


def between(strokes: Floats, others: Floats) -> Floats:
    """The steps from the others to the strokes, with the aim turned the short way round."""
    steps = strokes - others
    steps[..., 0] = (steps[..., 0] + 180) % 360 - 180
    return steps


def fan_at(shot: Shot, ball: str) -> tuple[float, float]:
    """The direction of a ball from the cue ball, and the turn from there that just misses it, in degrees."""
    (x, y), (to_x, to_y) = shot.balls[shot.cue_ball], shot.balls[ball]
    edge = asin(min(2 * shot.geometry.radius / hypot(to_x - x, to_y - y), 1.0))
    return degrees(atan2(to_y - y, to_x - x)), degrees(edge)
