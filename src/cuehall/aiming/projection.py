"""The projection line: the start of the very shot that the stroke would play."""

from collections.abc import Collection, Sequence
from math import ceil, inf
from typing import Literal

import numpy as np

from cuehall.disciplines.pool.spots import CUE
from cuehall.messages import Message, Point
from cuehall.physics.structs import Floats
from cuehall.shots.documents import Impact
from cuehall.shots.result import Result
from cuehall.shots.shot import NUMBERED

CUE_BALL_ON, OBJECT_BALL_ON, REBOUND = 0.26, 0.42, 0.5
"""m. How far each line goes on after the first contact. Short, so that a long pot still takes skill."""
CHORD_ERROR = 0.0003
"""m. How far a drawn chord may be from the curve."""


class Projection(Message):
    approach: list[Point]
    """The cue ball's path to its first contact or to rest. The ghost ball stands at its end."""
    cue_ball_on: list[Point]
    object_ball_on: list[Point]
    hit: str | None
    """The first ball that the cue ball meets along these lines."""
    warning: Literal["wrong_ball", "scratch"] | None


def projection_of(result: Result, targets: Collection[str]) -> Projection:
    """`targets` are the balls that may be hit first."""
    contact = _next_touch(result, CUE, -inf)
    t = contact.t if contact else inf
    first = first_ball_contact(result.impacts, targets)
    direct = first.hit if first and first.t == t else None

    approach, _ = _stretch(result, CUE, 0, t, inf)
    cue_ball_on, then = _path_after(result, CUE, t, CUE_BALL_ON if direct else REBOUND)
    seen = [touch for touch in (contact, then) if touch]
    hit = first.hit if first and any(touch.t == first.t for touch in seen) else None
    scratch = any(touch.hit == "pocket" for touch in seen)
    return Projection(
        approach=approach or [result.shot.balls[CUE]],
        cue_ball_on=cue_ball_on,
        object_ball_on=_path_after(result, direct, t, OBJECT_BALL_ON)[0] if direct else [],
        hit=hit,
        warning="wrong_ball" if hit not in (None, *targets) else "scratch" if scratch else None,
    )


def first_ball_contact(touches: Sequence[Impact], targets: Collection[str]) -> Impact | None:
    """The cue ball's first hit. If it meets two balls at once, a target counts as the first."""
    hits = (touch for touch in touches if touch.ball == CUE and touch.hit in NUMBERED)
    return min(hits, key=lambda touch: (touch.t, touch.hit not in targets), default=None)


def _next_touch(result: Result, ball: str, t: float) -> Impact | None:
    return next((touch for touch in result.impacts if touch.t > t and ball in (touch.ball, touch.hit)), None)


def _path_after(result: Result, ball: str, t: float, metres: float) -> tuple[list[Point], Impact | None]:
    """The ball's path after `t`, and the contact that ends it if one does."""
    touch = _next_touch(result, ball, t)
    points, whole = _stretch(result, ball, t, touch.t if touch else inf, metres)
    return points, touch if whole else None


def _stretch(result: Result, ball: str, start: float, end: float, metres: float) -> tuple[list[Point], bool]:
    """The path between two events, cut off after so many metres; and whether all of it fitted."""
    rows = result.segments[ball]
    points = np.array(
        [
            point
            for row, until in zip(rows.tolist(), rows[1:, 0].tolist(), strict=False)
            if start <= row[0] <= until <= end
            for point in _along(row, until - row[0])
        ]
    )
    if len(points) == 0:
        return [], True
    travelled = np.append(0, np.hypot(*np.diff(points, axis=0).T).cumsum())
    marks = np.unique(np.minimum(travelled, metres))
    xs, ys = (_rounded(np.interp(marks, travelled, points[:, axis])) for axis in (0, 1))
    return list(zip(xs, ys, strict=True)), bool(travelled[-1] <= metres)


def _along(segment: list[float], seconds: float) -> list[Point]:
    _, x, y, vx, vy, ax, ay = segment[:7]
    # A chord that spans h seconds of a parabola strays from it by at most a h² / 8.
    steps = max(1, ceil(seconds * ((ax * ax + ay * ay) ** 0.5 / (8 * CHORD_ERROR)) ** 0.5))
    times = (seconds * step / steps for step in range(steps + 1))
    return [(x + (vx + ax * t / 2) * t, y + (vy + ay * t / 2) * t) for t in times]


def _rounded(values: Floats) -> list[float]:
    return list(values.round(4).tolist())
