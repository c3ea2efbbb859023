"""From a launch to the stroke that gives it."""

from collections.abc import Sequence
from math import asin, atan2, cos, degrees, hypot, radians, sin, tan

import numpy as np

from cuehall.physics.strike import MAX_TIPS, TIP
from cuehall.physics.structs import Floats
from cuehall.shots.kernel_input import table_record
from cuehall.shots.shot import MAX_ELEVATION, Shot, Stroke
from cuehall.shots.simulate import simulate
from cuehall.tracking.descent import FASTEST
from cuehall.tracking.search import Found, Search

FRESH_STARTS, SHAKES = 15, 20
USUAL_RAISE = 5
"""Degrees. A player may hold the cue so far above the least elevation without meaning to."""
STEEP_GAIN = 8
"""A steep cue is believed only if it follows the track this many times as closely as a level one."""


def stroke_found(search: Search, position: Shot, free: Found) -> Stroke:
    """The stroke that gives the launch that was found.

    A launch that is fitted to a real shot often curves to make up for the model's errors, as no cue or only a
    steep one could make it. The answer is then the level stroke that follows the track best.
    """
    level, raised = (stroke_for(position, free.guess, raised=each) for each in (False, True))
    is_exact = np.allclose(launch_terms(position.with_stroke(raised))[1:], free.guess[1:5], atol=1e-3)
    if is_exact and raised.elevation < level.elevation + USUAL_RAISE:
        return raised
    table = table_record(position.table, position.physics, position.size)
    search.cue_slope = tan(radians(level.elevation))
    found = search.best(table, fresh=FRESH_STARTS, shaken=SHAKES, known=free.guess)
    search.cue_slope = tan(radians(stroke_for(position, found.guess).elevation))
    found = search.polish(table, found.guess)
    search.cue_slope = tan(radians(raised.elevation))
    steep = search.polish(table, free.guess)
    if STEEP_GAIN * steep.rmse < found.rmse:
        return stroke_for(position, steep.guess, raised=True)
    return stroke_for(position, found.guess)


def opening_stroke(search: Search, position: Shot, known: Floats, seconds: float) -> tuple[Stroke, float]:
    """The level stroke that follows only so much of the shot best, and its time. The rest is forgotten."""
    search.use(search.samples[search.samples[:, 0] < max(known[5], search.outset[1, 0]) + seconds])
    search.cue_slope = tan(radians(stroke_for(position, known).elevation))
    table = table_record(position.table, position.physics, position.size)
    found = search.best(table, fresh=FRESH_STARTS, shaken=SHAKES, known=known)
    return stroke_for(position, found.guess), float(found.guess[5])


def stroke_for(position: Shot, guess: Floats, *, raised: bool = False) -> Stroke:
    """The stroke that gives the guess's velocity, and as nearly as a cue can its roll and side spin.

    The cue is as level as it can be, unless it may be `raised` to give the spin about the line of travel too.
    """
    way, speed, roll, twist, side_spin = guess[:5].tolist()
    wanted = min(max(degrees(atan2(twist * side_spin, side_spin**2)), 0), MAX_ELEVATION) if raised else 0.0
    aim, elevation = degrees(way), wanted
    for _ in range(4):  # Squirt and the cue's least elevation depend a little on the stroke.
        level = cos(radians(elevation))
        side, follow = on_the_ball(side_spin / (2.5 * TIP * speed), roll * level / (2.5 * TIP * speed))
        power = min(speed / level, FASTEST)
        stroke = Stroke(aim=aim % 360, speed=power, side=side, follow=follow, elevation=wanted)
        result = simulate(position.with_stroke(stroke))
        aim += degrees(asin(sin(way - atan2(*result.launch.velocity[::-1]))))
        elevation = result.elevation or 0.0
    return stroke.model_copy(update={"elevation": elevation})


def launch_terms(shot: Shot) -> tuple[float, ...]:
    launch = simulate(shot).launch
    return terms_of_motion(launch.velocity, launch.spin, shot.geometry.radius)


def terms_of_motion(velocity: Sequence[float], spin: Sequence[float], radius: float) -> tuple[float, ...]:
    """The inverse of `descent.motion_of`."""
    way, (wx, wy, wz) = atan2(velocity[1], velocity[0]), spin
    x, y = cos(way), sin(way)
    return way, hypot(*velocity), radius * (wy * x - wx * y), radius * (wx * x + wy * y), radius * wz


def on_the_ball(side: float, follow: float) -> tuple[float, float]:
    share = MAX_TIPS / max(hypot(side, follow), MAX_TIPS)
    return share * side, share * follow
