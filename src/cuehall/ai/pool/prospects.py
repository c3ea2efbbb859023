"""What a position is worth to the player who is to shoot, judged by geometry alone."""

from typing import Annotated

from cuehall.ai.pool.lines import (
    chance_of,
    cut_of,
    ghost_of,
    is_clear,
    is_on_cloth,
    is_visible,
    pocket_target,
)
from cuehall.disciplines.pool.referee import PoolRule
from cuehall.physics.compiled import inlined, kernel, lowest_bit
from cuehall.physics.state import TableStruct
from cuehall.physics.structs import Floats, Struct

USUAL_APPROACH, USUAL_COSINE = 0.4, 0.93
"""The shot that position play usually leaves: metres to the object ball, and the cosine of the cut."""
ROOM = 4.0
"""In ball diameters: how much of the way to a ball must be clear for a pot to be easy to get on."""
BLOCKED = 0.55
"""The chance of getting past a later ball that has no pocket now, by moving it or by a harder shot."""
NO_POT, HOOKED = 0.42, 0.22
"""An even rack's worth with no pot on: when a legal ball can be hit directly, and when none can."""
TEMPO = 0.2
"""The share of the rest that a sure pot is worth, even with no run to follow it."""


class Task(Struct):
    """What one search is asked. Kernels write to its rules, so each thread needs its own."""

    rule: PoolRule
    next: PoolRule
    """For the shot after, when the search looks that far."""
    ahead: PoolRule
    """For the position that is being valued."""
    wanted: int
    """The balls that this shot may hit first."""
    in_hand: bool
    up_to: float
    """The greatest x for the cue ball in hand."""
    calls: bool
    """Whether each stroke counts only with the ball and the pocket in its row."""
    plans: bool
    """Whether a stroke is valued by what it leaves, and not only by whether it scores."""
    alone: bool
    """There is no opponent, so a miss is worth nothing."""
    tips: float
    """The most english that is tried."""
    hardest: float
    elevation: float
    error: Annotated[list[float], 4]
    error_growth: Annotated[list[float], 4]
    """Standard deviations of aim, speed, side and follow, and what each m/s of the stroke adds to them."""
    aim_error: float
    """In radians, for a usual stroke, with the squirt of the error in side."""


@kernel
def prospects(table: TableStruct, task: Task, places: Floats, balls: int, in_hand: bool) -> float:
    """The chance of winning the rack under `task.ahead`; with no opponent, of running it out."""
    rule = task.ahead
    own = balls if rule.lowest_first else rule.own
    pot, rest, whole, first = _run(table, task, places, balls, own, in_hand)
    theirs = whole
    if not rule.lowest_first and (rule.open_table or not task.alone):
        other_pot, other_rest, theirs, other_first = _run(table, task, places, balls, rule.rival, in_hand)
        if rule.open_table:
            first |= other_first
            if other_pot * other_rest > pot * rest:
                pot, rest, whole, theirs = other_pot, other_rest, theirs, whole
    visible = in_hand or pot > 0
    while first and not visible:
        visible = is_visible(table, places, balls, lowest_bit(first))
        first &= first - 1
    if task.alone:
        return rest * max(pot, 0.2 if visible else 0.08)
    floor = (NO_POT if visible else HOOKED) * min(max(2 * whole / (whole + theirs), 0.5), 1.4)
    return floor + (1 - floor) * pot * pot * (TEMPO + (1 - TEMPO) * rest)


@kernel
def _run(
    table: TableStruct, task: Task, places: Floats, balls: int, own: int, in_hand: bool
) -> tuple[float, float, float, int]:
    """For the side with these balls: its best pot, the ease of the rest and of all, and its legal balls."""
    rule = task.ahead
    todo = balls & (own | rule.last)
    first = todo & -todo if rule.lowest_first else todo & own if todo & own else todo
    is_last = todo & (todo - 1) == 0
    whole, best, its_ease = 1.0, 0.0, 1.0
    while todo:
        ball = lowest_bit(todo)
        todo &= todo - 1
        ease = _ease(table, task, places, todo if rule.lowest_first else balls & ~own & ~(1 << ball), ball)
        whole *= ease
        if first >> ball & 1:
            pot = ease if in_hand else _best_pot(table, task, places, balls, ball, is_last)
            if pot * its_ease >= best * ease:
                best, its_ease = pot, ease
    return best, whole / its_ease, whole, first


@inlined
def _best_pot(table: TableStruct, task: Task, places: Floats, balls: int, ball: int, is_last: bool) -> float:
    """A thin, a straight or a long shot is marked down, since it gives less control of the cue ball."""
    cue_x, cue_y, x, y = places[0, 0], places[0, 1], places[ball, 0], places[ball, 1]
    best, others = 0.0, balls & ~(1 << ball)
    for pocket in range(table.hole_count):
        to_x, to_y, width = pocket_target(table, pocket, x, y)
        ghost_x, ghost_y, distance = ghost_of(table, x, y, to_x, to_y)
        approach, cosine = cut_of(cue_x, cue_y, ghost_x, ghost_y, x, y)
        chance = chance_of(table, task.aim_error, approach, cosine, distance, width)
        if not is_last:
            sine_squared = 1 - cosine * cosine
            chance *= 1 - 0.1 * sine_squared**2 - 0.03 * max(1 - sine_squared / 0.03, 0.0) - 0.015 * approach
        if (
            chance > best
            and is_on_cloth(table, ghost_x, ghost_y, 0.002)
            and is_clear(table, places, others, x, y, to_x, to_y)
            and is_clear(table, places, others, cue_x, cue_y, ghost_x, ghost_y)
        ):
            best = chance
    return best


@inlined
def _ease(table: TableStruct, task: Task, places: Floats, obstacles: int, ball: int) -> float:
    """The chance of getting on a ball and potting it later, when only these obstacles are left."""
    x, y, best, missing = places[ball, 0], places[ball, 1], 0.0, 1.0
    for pocket in range(table.hole_count):
        to_x, to_y, width = pocket_target(table, pocket, x, y)
        ghost_x, ghost_y, distance = ghost_of(table, x, y, to_x, to_y)
        chance = chance_of(table, task.aim_error, USUAL_APPROACH, USUAL_COSINE, distance, width)
        if (
            chance > 0.1
            and is_on_cloth(table, ghost_x, ghost_y, 0.002)
            and is_clear(table, places, obstacles, ghost_x, ghost_y, to_x, to_y)
        ):
            back_x, back_y = x + ROOM * (ghost_x - x), y + ROOM * (ghost_y - y)
            if not is_clear(table, places, obstacles, back_x, back_y, ghost_x, ghost_y):
                chance *= 0.75
            best, missing = max(best, chance), missing * (1 - 0.8 * chance)
    return BLOCKED + (0.995 - BLOCKED) * (0.8 * best + 0.2 * (1 - missing))
