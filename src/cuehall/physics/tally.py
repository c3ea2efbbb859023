"""The record of what touched what, kept as the shot runs so that a search can stop once it is settled."""

from math import sqrt

from cuehall.physics.cloth import state_at
from cuehall.physics.compiled import inlined, kernel
from cuehall.physics.cue import ON_THE_BALL, points_into
from cuehall.physics.state import (
    CLEAN,
    DOUBLE_HIT,
    LEFT,
    MAX_BALLS,
    NEVER,
    NOTHING,
    POCKET,
    POCKETED,
    PUSH,
    RESTING,
    SLIDING,
    STICK,
    Ball,
    Goal,
    TableStruct,
    Tally,
    World,
)

CLEAR = 0.001
"""m. A ball earns a cushion again only after it has been this far from it."""


@inlined
def clear_tally(tally: Tally) -> None:
    tally.fault, tally.kiss = CLEAN, False
    tally.opener = tally.first_ball = tally.first = tally.second = tally.last = NOTHING
    tally.touched = tally.left_corners = 0
    tally.cushions = tally.cushions_before_first = tally.route = tally.creeping = 0
    tally.miss = NEVER


@inlined
def count_contact(table: TableStruct, world: World, index: int, hit: int) -> bool:
    """Note what a ball hit. Returns whether that is a step of the cue ball's path up to its second target."""
    tally = world.tally
    is_kiss = hit < MAX_BALLS and (index != world.cue or hit == tally.first)
    if is_kiss and not tally.kiss and tally.second == NOTHING:
        ball, other = world.balls[index], world.balls[hit]
        tally.kiss, tally.kiss_ball, tally.kiss_hit, tally.kiss_t = True, index, hit, world.t
        tally.kiss_x, tally.kiss_y = 0.5 * (ball.x + other.x), 0.5 * (ball.y + other.y)
    if index != world.cue:
        return False

    last, tally.last = tally.last, hit
    if hit == STICK:
        tally.fault = DOUBLE_HIT
        return False
    if world.t < min(ON_THE_BALL, world.tip.due):
        if not points_into(table, world, hit):  # Squirt alone made the touch, which counts for nothing.
            return False
        tally.fault = max(tally.fault, PUSH)
    if tally.opener == NOTHING:
        tally.opener = hit
    if hit < MAX_BALLS:
        tally.first_ball = tally.first_ball if tally.touched else hit
        tally.touched |= 1 << hit
    return tally.second == NOTHING and hit != POCKET and _count_step(world.goal, tally, hit, last)


@inlined
def _count_step(goal: Goal, tally: Tally, hit: int, last: int) -> bool:
    if hit >= LEFT:
        bit = 1 << (hit - LEFT)
        if tally.creeping & bit:
            return False
        tally.creeping |= bit
        tally.cushions += 1
    elif hit == tally.first or goal.avoided >> hit & 1:
        if hit == last:  # A ball that presses on another touches it many times.
            return False
    elif tally.first == NOTHING:
        tally.first, tally.cushions_before_first = hit, tally.cushions
    else:
        tally.second = hit
        if tally.miss != NEVER:  # It was measured along chords, so is not quite nil.
            tally.miss = 0.0
    tally.route = tally.route * 31 + hit + 1
    return True


@inlined
def opened_wrongly(goal: Goal, tally: Tally) -> bool:
    """Whether the first thing that the cue ball met is one that the goal does not allow."""
    return goal.openers != 0 and tally.opener != NOTHING and not goal.openers >> tally.opener & 1


@inlined
def is_settled(world: World) -> bool:
    """Whether nothing that is still to come can matter to the goal."""
    goal, tally = world.goal, world.tally
    if world.t < world.tip.due:  # The cue may yet hit the ball again.
        return False
    if tally.fault != CLEAN or tally.touched & goal.avoided:
        return True
    return not goal.runs_on and (tally.second != NOTHING or opened_wrongly(goal, tally))


@kernel
def note_corners(table: TableStruct, world: World, index: int, t: float) -> None:
    """Note whether a ball's centre is outside the corner triangles between its own time and t."""
    ball, goal = world.balls[index], world.goal
    # Measured from the nearest corner, x / corner_length + y / corner_width is 1 on the triangle's long side.
    x, per_x = _from_nearer_end(ball.x, table.length, goal.corner_length)
    y, per_y = _from_nearer_end(ball.y, table.width, goal.corner_width)
    rate, acceleration = ball.vx * per_x + ball.vy * per_y, ball.ax * per_x + ball.ay * per_y
    if span_of(x + y, rate, acceleration, t - ball.t)[1] > 1:
        world.tally.left_corners |= 1 << index


@inlined
def _from_nearer_end(place: float, span: float, unit: float) -> tuple[float, float]:
    """The distance in that unit, and how much it grows for each metre of `place`."""
    return (place / unit, 1 / unit) if place < span / 2 else ((span - place) / unit, -1 / unit)


@inlined
def note_clearance(table: TableStruct, tally: Tally, ball: Ball, t: float) -> None:
    """Release the cushions that the cue ball gets clear of between its own time and t."""
    x, y, _, _ = state_at(ball, t)
    tally.creeping &= _near_cushions(table, x, x, y, y)
    if tally.creeping:  # Near at both ends, it may still have been clear in between.
        low_x, high_x = span_of(ball.x, ball.vx, ball.ax, t - ball.t)
        low_y, high_y = span_of(ball.y, ball.vy, ball.ay, t - ball.t)
        tally.creeping &= _near_cushions(table, low_x, high_x, low_y, high_y)


@inlined
def _near_cushions(table: TableStruct, low_x: float, high_x: float, low_y: float, high_y: float) -> int:
    """A bit for each cushion that a ball is near anywhere in this box."""
    near = table.radius + CLEAR
    return (
        (high_x < near)
        | (low_x > table.length - near) << 1
        | (high_y < near) << 2
        | (low_y > table.width - near) << 3
    )


@inlined
def span_of(start: float, rate: float, acceleration: float, dt: float) -> tuple[float, float]:
    """The least and the greatest value of a coordinate within dt."""
    final_rate = rate + acceleration * dt
    end = start + 0.5 * (rate + final_rate) * dt
    turn = start - 0.5 * rate * rate / acceleration if rate * final_rate < 0 else end
    return min(start, end, turn), max(start, end, turn)


@kernel
def note_miss(table: TableStruct, world: World, t: float) -> None:
    """Measure how near the cue ball comes to a target that it still needs, between now and t."""
    tally, cue = world.tally, world.balls[world.cue]
    unwanted = world.goal.avoided | 1 << world.cue | 1 << tally.first
    for index in range(world.count):
        target = world.balls[index]
        if unwanted >> index & 1 or target.phase == POCKETED:
            continue
        chords = 1 if target.phase == RESTING and cue.phase != SLIDING else 8
        x, y = _offset(cue, target, world.t)
        stride, nearest = (t - world.t) / chords, NEVER
        for chord in range(1, chords + 1):
            next_x, next_y = _offset(cue, target, world.t + stride * chord)
            dx, dy = next_x - x, next_y - y
            share = min(max(-(x * dx + y * dy) / (dx * dx + dy * dy + 1e-30), 0.0), 1.0)
            nearest = min(nearest, (x + share * dx) ** 2 + (y + share * dy) ** 2)
            x, y = next_x, next_y
        tally.miss = min(tally.miss, max(sqrt(nearest) - 2 * table.radius, 0.0))


@inlined
def _offset(ball: Ball, other: Ball, t: float) -> tuple[float, float]:
    x, y, _, _ = state_at(ball, t)
    other_x, other_y, _, _ = state_at(other, t)
    return x - other_x, y - other_y
