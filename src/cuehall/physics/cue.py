"""The cue as an object: how far it must be raised, and how its tip can meet the ball a second time.

The symbols are those of `strike`. "Rise" is the sine of the elevation.
"""

from math import radians, sin, sqrt

from cuehall.physics.cloth import state_at
from cuehall.physics.compiled import inlined, kernel
from cuehall.physics.state import MAX_BALLS, STICK, Ball, TableStruct, World
from cuehall.physics.timing import time_to_touch

CUE_LENGTH = 1.45
TIP_RADIUS, BUTT_RADIUS = 0.006, 0.015
WOOD_STEP = 0.01
"""m. The wood is this much higher than the cushion's nose."""
LEAST_RISE, MOST_RISE = sin(radians(1)), sin(radians(80))

ON_THE_BALL = 0.001
"""Seconds for which the tip stays on the ball."""
PARALLEL = 1e-6
"""Radians. A cue that is this near to a cushion's line or a ball's tangent points along it."""
FOLLOW_THROUGH = 0.04
"""Seconds in which the tip slows to rest, from half the ball's speed."""
TIP_REBOUND = 1.25
"""(1 + e) M / (M + m), for a leather tip (e = 0.71) on a 567 g cue and a 210 g ball."""


@kernel
def least_rise(table: TableStruct, world: World, fx: float, fy: float, a: float, b: float) -> float:
    """A cue that is high enough for the near edges of cushion and wood is high enough for the rest."""
    ball, radius = world.balls[world.cue], table.radius
    tip = radius * sqrt(max(1 - a * a - b * b, 0.0))
    x, y = ball.x + radius * a * fy, ball.y - radius * a * fx
    to_end, to_side = x if fx > 0 else table.length - x, y if fy > 0 else table.width - y

    rise = LEAST_RISE
    for edge in range(4):
        gap, slant = (to_end, abs(fx)) if edge & 1 else (to_side, abs(fy))
        out, height = (
            (0.0, table.nose_height) if edge & 2 else (table.cushion_width, table.nose_height + WOOD_STEP)
        )
        if gap + out < slant * (CUE_LENGTH + tip) + BUTT_RADIUS:
            rise = _over_edge(rise, gap + out, height - radius, slant, radius * b, tip)

    for index in range(world.count):
        other = world.balls[index]
        behind = (x - other.x) * fx + (y - other.y) * fy
        beside = (x - other.x) * fy - (y - other.y) * fx
        in_reach = abs(beside) < radius + BUTT_RADIUS and 0 < behind < CUE_LENGTH + tip + radius
        if in_reach and index != world.cue:
            clear = radius + _cue_radius(behind - tip)
            if abs(beside) < clear:
                rise = max(rise, (sqrt(clear * clear - beside * beside) - radius * b) / behind)
    return min(rise, MOST_RISE)


@inlined
def _cue_radius(from_tip: float) -> float:
    return TIP_RADIUS + (BUTT_RADIUS - TIP_RADIUS) / CUE_LENGTH * min(max(from_tip, 0.0), CUE_LENGTH)


@inlined
def _over_edge(least: float, gap: float, height: float, slant: float, lift: float, tip: float) -> float:
    """The rise, no less than `least`, that keeps the cue off an edge `gap` away and `height` over the centre.

    Seen along the edge, the cue is foreshortened to n = √(slant² cos² θ + sin² θ), and just clears when
    gap sin θ − height slant cos θ = r n − lift slant. The right side changes slowly, so iterating settles it.
    """
    rise, high = least, height * slant
    span = gap * gap + high * high
    for _ in range(20):
        level = sqrt(1 - rise * rise)
        shown = slant * slant * level * level + rise * rise
        crossing = ((gap + lift * rise * slant) * slant * level + (height - lift * level) * rise) / shown
        needed = _cue_radius(crossing - tip) * sqrt(shown) - lift * slant
        if needed * needed >= span:
            return MOST_RISE if needed > 0 else least
        better = (gap * needed + high * sqrt(span - needed * needed)) / span
        if better <= least:
            return least
        if abs(better - rise) < 1e-4:
            return better
        rise = better
    return rise


@inlined
def follow_through(table: TableStruct, world: World, fx: float, fy: float, ball_speed: float) -> None:
    tip, ball = world.tip, world.balls[world.cue]
    tip.x, tip.y = ball.x - table.radius * fx, ball.y - table.radius * fy
    tip.vx, tip.vy = 0.5 * ball_speed * fx, 0.5 * ball_speed * fy
    tip.ax, tip.ay = -tip.vx / FOLLOW_THROUGH, -tip.vy / FOLLOW_THROUGH
    tip.due = FOLLOW_THROUGH
    world.aim_x, world.aim_y = fx, fy


@inlined
def points_into(table: TableStruct, world: World, hit: int) -> bool:
    """Whether the cue's line, without squirt, leads into the ball or cushion that the cue ball has met."""
    fx, fy = world.aim_x, world.aim_y
    if hit >= MAX_BALLS:
        ball = world.balls[world.cue]
        return fx * ball.normal_x + fy * ball.normal_y < -PARALLEL
    x, y = world.balls[hit].x - world.tip.x, world.balls[hit].y - world.tip.y
    ahead, beside = x * fx + y * fy - table.radius, x * fy - y * fx
    return ahead > PARALLEL * 2 * table.radius and abs(beside) < 2 * table.radius


@inlined
def look_for_tip(table: TableStruct, tip: Ball, ball: Ball) -> None:
    """Bring the ball's next event forward if it meets the tip first."""
    x, y, vx, vy = state_at(tip, ball.t)
    horizon = min(ball.due, tip.due) - ball.t
    wait = time_to_touch(
        ball.x - x,
        ball.y - y,
        ball.vx - vx,
        ball.vy - vy,
        ball.ax - tip.ax,
        ball.ay - tip.ay,
        table.radius,
        horizon,
    )
    if wait <= horizon:
        ball.due, ball.hit = ball.t + wait, STICK


@inlined
def rebound_from_tip(table: TableStruct, tip: Ball, ball: Ball) -> float:
    """The second hit, after which the cue is gone. Returns the closing speed."""
    x, y, vx, vy = state_at(tip, ball.t)
    nx, ny = (ball.x - x) / table.radius, (ball.y - y) / table.radius
    closing = max((vx - ball.vx) * nx + (vy - ball.vy) * ny, 0.0)
    ball.vx += TIP_REBOUND * closing * nx
    ball.vy += TIP_REBOUND * closing * ny
    tip.due = 0.0
    return closing
