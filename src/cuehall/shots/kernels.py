"""Whole shots, played and judged in one call from Python."""

from math import isnan, nan

import numpy as np
from numpy.typing import NDArray

from cuehall.disciplines.pool.referee import WON
from cuehall.disciplines.referee import NO_FOUL, judge, rack_result
from cuehall.physics.compiled import kernel
from cuehall.physics.loop import place, run
from cuehall.physics.state import NOTHING, POCKETED
from cuehall.physics.strike import launch, strike
from cuehall.physics.structs import Box, Flags, Floats

Counts = NDArray[np.int32]
Columns = tuple[Flags, Floats, Counts, Counts, Flags, Flags, Floats, Floats, Flags, Flags]
"""scores, final, first, cushions, foul, kiss, miss, duration, pocketed and wins, as `Batch` explains them."""
Judgement = tuple[bool, int, int, int, int]
"""Whether a shot scores, its foul, its cushions before the second ball and the first, and `rack_result`."""


@kernel
def run_shot(
    tables: Box,
    worlds: Box,
    rules: Box,
    positions: Floats,
    cue: int,
    struck: bool,
    a: float,
    b: float,
    c: float,
    d: float,
    e: float,
) -> tuple[bool, float, Judgement, int, int, int]:
    """Play a stroke if `struck`, else a launch, with a to e as its five numbers: a tuple is slow to pass.

    It leaves the balls' final places in `positions`. Returns whether the shot ended, the cue's elevation, the
    judgement, a bit for each pocketed ball, and how many segments and contacts were logged.
    """
    table, world, rule, elevation = tables[0], worlds[0], rules[0], 0.0
    world.goal = rule.goal
    place(world, positions, cue)
    if struck:
        elevation = strike(table, world, a, b, c, d, e)
    else:
        launch(table, world, a, b, c, d, e)
    ended, pocketed, tally = run(table, world), 0, world.tally
    for index in range(world.count):
        ball = world.balls[index]
        positions[index, 0], positions[index, 1] = ball.x, ball.y
        pocketed |= (ball.phase == POCKETED) << index
    scores, foul = judge(rule, world)
    judgement = scores, foul, tally.cushions, tally.cushions_before_first, rack_result(rule, world)
    return ended, elevation, judgement, pocketed, world.segment_count, world.contact_count


@kernel
def run_strokes(
    tables: Box,
    worlds: Box,
    rules: Box,
    positions: Floats,
    cue: int,
    order: NDArray[np.int64],
    strokes: Floats,
    columns: Columns,
    begin: int,
    end: int,
) -> int:
    """Fill these rows of the columns, with ball i as `order[i]`. Returns one that hit the event cap, or -1.

    `positions` has a position for each stroke, or one for them all.
    """
    table, world, rule = tables[0], worlds[0], rules[0]
    world.goal, world.measures_miss = rule.goal, rule.caroms
    scores, final, first, cushions, foul, kiss, miss, duration, pocketed, wins = columns
    for row in range(begin, end):
        stroke, tally = strokes[row], world.tally
        place(world, positions[min(row, len(positions) - 1)], cue)
        strike(table, world, stroke[0], stroke[1], stroke[2], stroke[3], stroke[4])
        if not run(table, world):
            return row
        scores[row], called = judge(rule, world)
        foul[row], kiss[row] = called != NO_FOUL, tally.kiss and rule.caroms
        wins[row] = rack_result(rule, world) == WON
        first[row] = NOTHING if tally.first_ball == NOTHING else order[tally.first_ball]
        cushions[row], miss[row], duration[row] = tally.cushions, tally.miss, world.t
        for index in range(world.count):
            ball, column = world.balls[index], order[index]
            final[row, column, 0] = nan if ball.phase == POCKETED else ball.x
            final[row, column, 1] = nan if ball.phase == POCKETED else ball.y
            pocketed[row, column] = ball.phase == POCKETED and not isnan(ball.x)
    return -1
