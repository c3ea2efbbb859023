"""The part of the tally that is kept only on a table with pockets."""

from cuehall.physics.compiled import inlined, kernel
from cuehall.physics.state import LEFT, MAX_BALLS, NEVER, NOTHING, POCKET, Ball, TableStruct, Tally, World
from cuehall.physics.tally import span_of

FROZEN = 1e-4
"""m. A ball this near to a cushion touches it."""
AT_ONCE = 1e-6
"""Seconds. Two balls that are hit within this time are both hit first."""


@kernel
def begin_pocket_tally(table: TableStruct, world: World) -> None:
    tally = world.tally
    tally.pocketed = tally.pockets = tally.railed = tally.first_balls = tally.frozen = 0
    tally.first_pocketed, tally.first_t, tally.first_x, tally.reach = NOTHING, NEVER, 0.0, 0.0
    for index in range(world.count):
        tally.frozen |= _cushions_touched(table, world.balls[index]) << 4 * index


@kernel
def note_pocket_contact(table: TableStruct, world: World, index: int, hit: int) -> None:
    tally, ball = world.tally, world.balls[index]
    if tally.frozen:
        _thaw(table, world, index)
    if hit < MAX_BALLS:
        if tally.frozen:
            _thaw(table, world, hit)
        if index == world.cue and world.t <= tally.first_t + AT_ONCE:
            tally.first_t, tally.first_x = min(tally.first_t, world.t), max(tally.first_x, world.balls[hit].x)
            tally.first_balls |= 1 << hit
    elif hit == POCKET:
        tally.pocketed |= 1 << index
        tally.pockets |= _nearest_hole(table, ball) << 3 * index
        if tally.first_pocketed == NOTHING and index != world.cue:
            tally.first_pocketed = index
    elif hit < POCKET and tally.first_balls and not tally.frozen >> (4 * index + hit - LEFT) & 1:
        tally.railed |= 1 << index


@inlined
def note_reach(tally: Tally, ball: Ball, t: float) -> None:
    """Note how far along the table the cue ball gets between its own time and t."""
    tally.reach = max(tally.reach, span_of(ball.x, ball.vx, ball.ax, t - ball.t)[1])


@inlined
def pocket_of(tally: Tally, index: int) -> int:
    """The number of the hole that a pocketed ball dropped into."""
    return tally.pockets >> 3 * index & 7


@inlined
def _thaw(table: TableStruct, world: World, index: int) -> None:
    """A ball that has a contact away from its cushion has left it."""
    world.tally.frozen &= ~((15 ^ _cushions_touched(table, world.balls[index])) << 4 * index)


@inlined
def _cushions_touched(table: TableStruct, ball: Ball) -> int:
    radius = table.radius
    return (
        (abs(ball.x - radius) < FROZEN)
        | (abs(table.length - ball.x - radius) < FROZEN) << 1
        | (abs(ball.y - radius) < FROZEN) << 2
        | (abs(table.width - ball.y - radius) < FROZEN) << 3
    )


@inlined
def _nearest_hole(table: TableStruct, ball: Ball) -> int:
    nearest, least = 0, NEVER
    for number in range(table.hole_count):
        hole = table.holes[number]
        squared = (ball.x - hole.x) ** 2 + (ball.y - hole.y) ** 2
        if squared < least:
            nearest, least = number, squared
    return nearest
