"""Kernels that follow the cue ball to its first contact, and find the aim that makes it a given one.

An offset is how far the cue ball's line passes to the left of the object ball's centre at contact, in ball
diameters: 0 is a full ball, and at ±1 it just misses. Thickness is 1 − |offset|.
"""

from math import atan2, degrees, hypot, isnan, nan, sqrt

from cuehall.physics.cloth import begin_phase, state_at
from cuehall.physics.compiled import inlined, kernel
from cuehall.physics.loop import place, run
from cuehall.physics.state import MAX_BALLS, SLIDING, Ball, TableStruct, World
from cuehall.physics.strike import minimum_elevation, strike
from cuehall.physics.structs import Box, Floats

TOLERANCE = 2e-4
"""Of an offset, for it to count as reached."""
CURVE_STEPS = 32
MOST_CROSSINGS = 3
"""A massé can come to the object ball's distance on its way out, on its way back, and going out again."""

Blow = tuple[float, float, float, float]
"""A stroke without its aim: speed, side, follow and elevation."""
Approach = tuple[int, float, float, float, float, float, float, float, float, float]
"""What is hit, its offset, and the cue ball's x and y there; the cue's least elevation; and the parabola that
the ball slides along before it rolls straight: vx, vy, ax, ay, and its seconds up to the contact."""


@kernel
def approach(tables: Box, worlds: Box, positions: Floats, cue: int, aim: float, blow: Blow) -> Approach:
    table, world = tables[0], worlds[0]
    ball = _struck(table, world, positions, cue, aim, blow)
    least_elevation = minimum_elevation(table, world, aim, blow[1], blow[2])
    vx, vy, ax, ay = ball.vx, ball.vy, ball.ax, ball.ay
    slide = ball.due if ball.phase == SLIDING else 0.0
    run(table, world)
    hit, offset = world.tally.last, nan
    if 0 <= hit < MAX_BALLS:
        x, y = positions[hit, 0] - ball.x, positions[hit, 1] - ball.y
        pace = hypot(ball.vx, ball.vy)
        offset = (x * ball.vy - y * ball.vx) / (hypot(x, y) * pace) if pace > 0 else 0.0
    return hit, offset, ball.x, ball.y, least_elevation, vx, vy, ax, ay, min(slide, ball.t)


@kernel
def aim_for_offset(
    tables: Box, worlds: Box, positions: Floats, cue: int, aim: float, blow: Blow, target: int, offset: float
) -> float:
    """The aim nearest to `aim` whose first contact is that offset on the target; NaN if there is none."""
    table, world, best = tables[0], worlds[0], nan
    for crossing in range(MOST_CROSSINGS):
        # Turning the cue turns the whole path, so one turn is exact unless the cue's least elevation
        # changes with it. The secant method settles that.
        tried, last, last_turn = aim, nan, nan
        for _ in range(12):
            ball = _struck(table, world, positions, cue, tried, blow)
            turn = _turn_onto(table, ball, world.balls[target], offset, crossing)
            if not abs(turn) > 1e-10:
                break
            slope = (last_turn - turn) / (tried - last)
            last, last_turn = tried, turn
            tried += turn / slope if slope > 0.05 else turn
        if isnan(turn):
            continue
        hit, met = approach(tables, worlds, positions, cue, tried % 360, blow)[:2]
        reached = hit == target and abs(met - offset) < TOLERANCE
        if reached and not abs(_shortest(best - aim)) <= abs(_shortest(tried - aim)):
            best = tried % 360
    return best


@inlined
def _struck(table: TableStruct, world: World, positions: Floats, cue: int, aim: float, blow: Blow) -> Ball:
    place(world, positions, cue)
    strike(table, world, aim, blow[0], blow[1], blow[2], blow[3])
    begin_phase(table, world.balls[cue])
    return world.balls[cue]


@inlined
def _turn_onto(table: TableStruct, ball: Ball, target: Ball, offset: float, crossing: int) -> float:
    """Degrees to turn the struck ball's path about its start, so that it meets the target at the offset.

    Beside each point of the path lies the one place where a ball would be met at that offset. Where that
    place is as far from the start as the target is, a turn brings the two together.
    """
    to_x, to_y = target.x - ball.x, target.y - ball.y
    # A frozen ball is met at once, which is a crossing just after the start.
    reach = max(hypot(to_x, to_y), 2 * table.radius + 1e-12)
    slide = ball.due if ball.phase == SLIDING else 0.0
    beyond, early = False, 0.0
    for step in range(1, CURVE_STEPS + 1):
        late = slide * step / CURVE_STEPS
        x, y, _, _ = _beside(table, ball, late, offset)
        if (x * x + y * y > reach * reach) != beyond:
            if crossing == 0:
                for _ in range(40):
                    x, y, _, _ = _beside(table, ball, 0.5 * (early + late), offset)
                    if (x * x + y * y > reach * reach) == beyond:
                        early = 0.5 * (early + late)
                    else:
                        late = 0.5 * (early + late)
                return _angle(x, y, to_x, to_y)
            beyond, crossing = not beyond, crossing - 1
        early = late

    # Rolling, it crosses that distance once on the way out, and once before that if it comes from beyond it.
    if crossing > int(beyond):
        return nan
    x, y, dx, dy = _beside(table, ball, slide, offset)
    ahead = -(x * dx + y * dy)
    half_chord = sqrt(ahead * ahead + reach * reach - x * x - y * y)
    ahead += -half_chord if beyond and crossing == 0 else half_chord
    return _angle(x + ahead * dx, y + ahead * dy, to_x, to_y) if ahead >= 0 else nan


@inlined
def _beside(table: TableStruct, ball: Ball, t: float, offset: float) -> tuple[float, float, float, float]:
    """The centre, from the ball's start, of a ball that it would meet at time t; and its own direction."""
    x, y, vx, vy = state_at(ball, t)
    pace = sqrt(vx * vx + vy * vy)
    dx, dy = vx / pace, vy / pace
    ahead, right = 2 * table.radius * sqrt(1 - offset * offset), 2 * table.radius * offset
    return x - ball.x + ahead * dx + right * dy, y - ball.y + ahead * dy - right * dx, dx, dy


@inlined
def _angle(x: float, y: float, to_x: float, to_y: float) -> float:
    return degrees(atan2(x * to_y - y * to_x, x * to_x + y * to_y))


@inlined
def _shortest(turn: float) -> float:
    return (turn + 180) % 360 - 180
