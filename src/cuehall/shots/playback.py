"""A whole shot as polynomials and contacts: all that a page needs in order to show it."""

from math import inf
from typing import NamedTuple

import numpy as np

from cuehall.messages import Message
from cuehall.shots.documents import Impact
from cuehall.shots.result import Result


class Segment(NamedTuple):
    """A ball's motion from t until its next segment begins, in SI units. Its last segment is at rest.

    In JSON it is a list of these numbers, since names would double the size of every stored shot.
    """

    t: float
    x: float
    y: float
    vx: float
    vy: float
    ax: float
    ay: float
    wx: float
    wy: float
    wz: float
    dwx: float
    dwy: float
    dwz: float
    """The last three are the rates at which the spin changes."""


class Playback(Message):
    duration: float
    """Seconds until no ball moves across the cloth."""
    paths: dict[str, list[Segment]]
    """Every ball that was on the table. A pocketed ball's path ends where it drops."""
    impacts: list[Impact]


_DECIMALS = Segment(t=5, x=5, y=5, vx=5, vy=5, ax=6, ay=6, wx=2, wy=2, wz=2, dwx=3, dwy=3, dwz=3)
"""Rounding to these moves no ball by as much as 0.2 mm."""
_STEPS = 10.0 ** np.array(_DECIMALS)


def playback_of(result: Result) -> Playback:
    impacts = [
        Impact(_fine(each.t), each.ball, each.hit, _fine(each.x), _fine(each.y), _fine(each.speed))
        for each in result.impacts
    ]
    paths = paths_of(result, list(result.shot.balls))
    return Playback.model_construct(duration=round(result.duration, 5), paths=paths, impacts=impacts)


def paths_of(result: Result, balls: list[str]) -> dict[str, list[Segment]]:
    shot = result.shot
    rows: list[list[float]] = []
    ends = []
    for ball in balls:
        rows += _polynomials(result.segments[ball].tolist(), shot.physics.spin_deceleration)
        ends.append(len(rows))
    table = np.array(rows)
    if shot.table == "arcade":  # Its balls have no spin, but should be seen to roll.
        column, radius = dict(zip(Segment._fields, table.T, strict=True)), shot.geometry.radius
        column["wx"][:], column["wy"][:] = -column["vy"] / radius, column["vx"] / radius
        column["dwx"][:], column["dwy"][:] = -column["ay"] / radius, column["ax"] / radius
    rounded = np.rint(table * _STEPS) / _STEPS + 0.0  # Adding 0 turns -0.0 into 0.0.
    segments = list(map(Segment._make, rounded.tolist()))
    return {ball: segments[start:end] for ball, start, end in zip(balls, [0, *ends], ends, strict=False)}


def _fine(value: float) -> float:
    """Five decimals, several times as fast as `round(value, 5)`."""
    return round(value * 1e5) / 1e5


def _polynomials(segments: list[list[float]], fading: float) -> list[list[float]]:
    """Give each segment its rate of side spin, split the one in which that runs out, and drop empty ones."""
    rows = []
    for segment, end in zip(segments, [*(later[0] for later in segments[1:]), inf], strict=True):
        t, x, y, vx, vy, ax, ay, wx, wy, wz, dwx, dwy = segment
        if end == t:
            continue
        rows.append([*segment, -fading if wz > 0 else fading if wz < 0 else 0.0])
        dt = abs(wz) / fading
        if 0 < dt < end - t:
            x, y = x + (vx + 0.5 * ax * dt) * dt, y + (vy + 0.5 * ay * dt) * dt
            velocity, spin = (vx + ax * dt, vy + ay * dt), (wx + dwx * dt, wy + dwy * dt, 0.0)
            rows.append([t + dt, x, y, *velocity, ax, ay, *spin, dwx, dwy, 0.0])
    return rows
