"""The compiled loops of a search. A stroke is played only as far as its verdict, unless its leave is wanted.

A stroke here is a row of aim, speed, side and follow; a whole search shares one elevation.
"""

from math import sqrt

import numpy as np
from numpy.typing import NDArray

from cuehall.disciplines.referee import NO_FOUL, Rule, judge
from cuehall.physics.compiled import inlined, kernel
from cuehall.physics.loop import place, run
from cuehall.physics.state import NEVER, NOTHING, TableStruct, World
from cuehall.physics.strike import MAX_TIPS, strike
from cuehall.physics.structs import Floats, Struct

Records = NDArray[np.void]

PATIENCE = 1.0
"""How many standard deviations a stroke may fall behind its bar before it is given up."""
LATE = 1.15
"""A kiss that comes later than this many times the stroke's own time to the point did not spoil it."""


class Task(Struct):
    rule: Rule
    cue: int
    elevation: float


class TrialOutcome(Struct):
    """Of a stroke played exactly."""

    fair: bool
    """No foul."""
    scores: bool
    route: int
    touches_ball: bool
    cushions: int
    miss: float
    """The gap in metres by which it missed the point; NEVER if it was not on the way to one."""


class Ending(Struct):
    """Of a stroke played until the balls rest."""

    scores: bool
    foul: int
    """Its place in `FOULS`."""
    touches_avoided: bool
    left_corners: int
    """As in the tally."""


class TrialStats(Struct):
    """Of a stroke played many times, each with another error."""

    tries: int
    points: int
    banks: int
    kisses: int
    fouls: int
    aim: float
    speed: float
    side: float
    follow: float
    """These four sum the errors of the tries that scored: they lean towards the middle of the margin."""


@kernel
def play_exactly(
    table: TableStruct, world: World, positions: Floats, task: Task, strokes: Floats, outcomes: Records
) -> None:
    for row in range(len(strokes)):
        stroke, outcome, tally = strokes[row], outcomes[row], world.tally
        fair, scores = _play(table, world, positions, task, stroke[0], stroke[1], stroke[2], stroke[3])
        outcome.fair, outcome.scores, outcome.route = fair, scores, tally.route
        outcome.touches_ball, outcome.cushions = tally.first != NOTHING, tally.cushions
        outcome.miss = tally.miss if fair and tally.second == NOTHING else NEVER


@kernel
def play_with_errors(
    table: TableStruct,
    world: World,
    positions: Floats,
    task: Task,
    errors: Floats,
    strokes: Floats,
    spreads: Floats,
    courses: Records,
    bars: Floats,
    all_stats: Records,
) -> None:
    """Errors are in units of each stroke's spreads. A stroke stops once it is clearly below its bar."""
    for row in range(len(strokes)):
        stroke, spread, stats, bar = strokes[row], spreads[row], all_stats[row], bars[row]
        while stats.tries < len(errors):
            error = errors[stats.tries]
            aim, speed = stroke[0] + spread[0] * error[0], stroke[1] + spread[1] * error[1]
            side, follow = stroke[2] + spread[2] * error[2], stroke[3] + spread[3] * error[3]
            stats.tries += 1
            fair = scores = False
            if _can_be_struck(speed, side, follow):
                fair, scores = _play(table, world, positions, task, aim, speed, side, follow)
            stats.fouls += not fair
            stats.kisses += fair and world.tally.kiss and world.tally.kiss_t < LATE * courses[row].seconds
            if scores:
                stats.points += 1
                stats.banks += world.tally.cushions_before_first > 0
                stats.aim += aim - stroke[0]
                stats.speed += speed - stroke[1]
                stats.side += side - stroke[2]
                stats.follow += follow - stroke[3]
            elif stats.tries * bar - stats.points > 1 + PATIENCE * sqrt(stats.tries * bar * (1 - bar)):
                break


@kernel
def play_to_rest(
    table: TableStruct,
    world: World,
    positions: Floats,
    task: Task,
    strokes: Floats,
    endings: Records,
    final: Floats,
) -> None:
    """The world must run to rest. A miscue leaves its rows as they were, so it is a plain miss."""
    for row in range(len(strokes)):
        stroke, ending, tally = strokes[row], endings[row], world.tally
        if not _can_be_struck(stroke[1], stroke[2], stroke[3]):
            continue
        ending.scores = _play(table, world, positions, task, stroke[0], stroke[1], stroke[2], stroke[3])[1]
        ending.foul, ending.left_corners = judge(task.rule, world)[1], tally.left_corners
        ending.touches_avoided = tally.touched & world.goal.avoided != 0
        for index in range(world.count):
            final[row, index, 0], final[row, index, 1] = world.balls[index].x, world.balls[index].y


@kernel
def apply_network(inputs: Floats, hidden: Floats, output: Floats, units: Floats, results: Floats) -> None:
    """One layer of rectified units, summed in `units`. NumPy's matrix product would take every core."""
    for row in range(len(inputs)):
        for unit in range(len(units)):
            units[unit] = 0.0
        for column in range(inputs.shape[1]):
            value = inputs[row, column]
            for unit in range(len(units)):
                units[unit] += value * hidden[column, unit]
        total = 0.0
        for unit in range(len(units)):
            total += max(units[unit], 0.0) * output[unit]
        results[row] = total


@inlined
def _can_be_struck(speed: float, side: float, follow: float) -> bool:
    return speed > 0 and side * side + follow * follow <= MAX_TIPS * MAX_TIPS


@inlined
def _play(
    table: TableStruct,
    world: World,
    positions: Floats,
    task: Task,
    aim: float,
    speed: float,
    side: float,
    follow: float,
) -> tuple[bool, bool]:
    """Returns whether the shot was fair, and whether it scored."""
    place(world, positions, task.cue)
    strike(table, world, aim, speed, side, follow, task.elevation)
    ended = run(table, world)
    scores, foul = judge(task.rule, world)
    return ended and foul == NO_FOUL, ended and scores
