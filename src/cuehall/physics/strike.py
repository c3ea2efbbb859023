"""The cue's blow, after Alciatore's technical proofs A.30 and A.31.

f is the aim, θ the elevation, d = f cos θ − ẑ sin θ the cue's axis, k = f×ẑ the player's right and j = k×d.
The axis passes the centre at R (a k + b j). An impulse p along it gives v = p cos θ f, as the slate takes
the downward part, and ω = (5p / 2R) (a k + b j) × d = (5p / 2R) (a j − b k).
"""

from math import asin, cos, degrees, floor, radians, sin, sqrt

from cuehall.physics.compiled import inlined, kernel
from cuehall.physics.cue import follow_through, least_rise
from cuehall.physics.state import TableStruct, World

TIP = 0.14
"""The unit of english, as a share of the ball's radius."""
MAX_TIPS = 5.0
"""From the centre. A cue that lands further out miscues."""


@kernel
def strike(
    table: TableStruct, world: World, aim: float, speed: float, side: float, follow: float, elevation: float
) -> float:
    """Strike the placed cue ball, in degrees, m/s and tips. Returns the elevation that the cue needed."""
    ball = world.balls[world.cue]
    fx, fy = cos(radians(aim % 360)), sin(radians(aim % 360))
    if not table.has_spin:
        ball.vx, ball.vy = speed * fx, speed * fy
        return 0.0

    a, b = TIP * side, TIP * follow
    rise = sin(radians(elevation))
    if table.has_cue and not table.ideal_cue:
        least = least_rise(table, world, fx, fy, a, b)
        if least > rise:
            rise, elevation = least, _degrees_of(least)
    level = sqrt(1 - rise * rise)

    # Squirt: the cue's end has mass, and pushes the ball away from the side that it strikes.
    squirt = 2.5 * a * sqrt(1 - a * a) / (1 + table.squirt_mass_ratio + 2.5 * (1 - a * a))
    x, y = _turned(fx, fy, squirt)
    ball.vx, ball.vy = speed * level * x, speed * level * y

    x, y = _turned(fx, fy, squirt * table.squirt_spin_share)
    spin = 2.5 * speed / table.radius
    ball.wx = spin * (a * rise * x - b * y)
    ball.wy = spin * (a * rise * y + b * x)
    ball.wz = spin * a * level

    if table.has_cue and not table.ideal_cue:
        follow_through(table, world, fx, fy, speed * level)
    return elevation


@kernel
def minimum_elevation(table: TableStruct, world: World, aim: float, side: float, follow: float) -> float:
    """The least elevation, in degrees, at which the cue clears the rails and the placed balls."""
    if not table.has_cue or table.ideal_cue:
        return 0.0
    fx, fy = cos(radians(aim % 360)), sin(radians(aim % 360))
    return _degrees_of(least_rise(table, world, fx, fy, TIP * side, TIP * follow))


@kernel
def launch(table: TableStruct, world: World, vx: float, vy: float, wx: float, wy: float, wz: float) -> None:
    """Start the placed cue ball with no cue."""
    ball = world.balls[world.cue]
    ball.vx, ball.vy = vx, vy
    if table.has_spin:
        ball.wx, ball.wy, ball.wz = wx, wy, wz


@inlined
def _turned(x: float, y: float, tangent: float) -> tuple[float, float]:
    """A vector turned anticlockwise by the angle that has this tangent."""
    scale = 1 / sqrt(1 + tangent * tangent)
    return scale * (x - tangent * y), scale * (y + tangent * x)


@inlined
def _degrees_of(rise: float) -> float:
    """Rounded, so that the limits come out as exactly 1 and 80."""
    return floor(degrees(asin(rise)) * 1e9 + 0.5) / 1e9
