"""Where the engine really lands a cue ball that is alone on the table."""

from math import atan2, degrees, hypot
from typing import NamedTuple

from cuehall.carom.systems.numbering import System
from cuehall.carom.systems.scales import Line, Mirror, line_between
from cuehall.shots.result import Result
from cuehall.shots.shot import Shot
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import Physics

HAND_CLEARANCE = 0.2
"""Metres from the cushion at which a ball is put to try a line."""


class Landing(NamedTuple):
    cushions: tuple[str, ...]
    """The first three, or as many as the ball reaches."""
    second: Line | None
    """Its place and direction as it meets the second."""
    third: Line | None


def landing_of(alone: Result) -> Landing:
    touches = alone.steps[:3]
    lines = [line_at(alone, touch.t) for touch in touches[1:]] if len(touches) == 3 else [None, None]
    return Landing(tuple(touch.hit for touch in touches), *lines)


def line_at(result: Result, t: float) -> Line | None:
    """The cue ball's place, and the way that it was last moving, just before time t."""
    rows = result.segments[result.shot.cue_ball]
    start, x, y, vx, vy, ax, ay = rows[max(int(rows[:, 0].searchsorted(t)) - 1, 0), :7].tolist()
    dt = t - start
    dx, dy = vx + ax * dt, vy + ay * dt
    pace = hypot(dx, dy)
    return Line(x + (vx + dx) / 2 * dt, y + (vy + dy) / 2 * dt, dx / pace, dy / pace) if pace > 1e-9 else None


def arrival_of(system: System, landing: Landing, mirror: Mirror) -> float | None:
    """The landing in the system's numbers; None if the ball went another way round."""
    if landing.second is None or landing.third is None:
        return None
    frame = system.frame
    cushions, line = tuple(map(mirror.cushion, landing.cushions)), mirror.line(landing.third)
    if cushions == ("top", "bottom", "right") and system.cushions[0] == "top":
        # Just short of the corner the last two cushions change places. The short one then acts as a mirror.
        x, y, dx, dy = mirror.line(landing.second)
        if x < frame.length - frame.diamond:
            return None
        line = Line(2 * (frame.length - frame.radius) - x, y, -dx, dy)
    elif cushions[:2] != system.cushions[:2] or line.dy > -0.05:
        return None
    # A ball that runs long may meet the far short cushion third, and is read where it was heading.
    row = system.arrival.marks[0][1][1]
    return system.arrival.number_at(line.at((row - line.y) / line.dy))


def standard_shot(
    system: System, start: float, aim: float, physics: Physics, clearance: float = HAND_CLEARANCE
) -> Shot | None:
    """The white alone on the line from Start to Aim, `clearance` metres from the cushions behind it.

    None if the line only cuts across a corner of the frame.
    """
    line = line_between(system.start.point_of(start), system.aim.point_of(aim))
    if line.dx <= 0 or line.dy <= 0:
        return None
    radius = system.frame.radius
    enters, clear = (
        max((edge - line.x) / line.dx, (edge - line.y) / line.dy) for edge in (radius, clearance)
    )
    leaves = min(system.frame.reaches(line, -radius))
    if leaves <= enters:
        return None
    stroke = system.standard.along(degrees(atan2(line.dy, line.dx)))
    place = line.at(min(clear, (enters + leaves) / 2))
    return Shot(size=system.size, balls={"white": place}, stroke=stroke, physics=physics)


def standard_arrival(
    system: System, start: float, aim: float, physics: Physics, clearance: float = HAND_CLEARANCE
) -> float | None:
    shot = standard_shot(system, start, aim, physics, clearance)
    return arrival_of(system, landing_of(simulate(shot)), Mirror(system.frame)) if shot else None
