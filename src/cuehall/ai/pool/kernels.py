"""Playing candidates with errors, and valuing what they leave."""

from math import nan

import numpy as np

from cuehall.ai.pool.candidates import (
    AIM,
    BALL,
    CHANCE,
    FOLLOW,
    POCKET,
    SIDE,
    SPEED,
    X,
    Y,
    aim_along,
    list_lines,
)
from cuehall.ai.pool.lines import is_clear, is_on_cloth
from cuehall.ai.pool.prospects import Task, prospects
from cuehall.disciplines.pool.referee import (
    GOES_ON,
    NO_FOUL,
    WON,
    PoolRule,
    judge_pool,
    legal_balls,
    object_balls,
)
from cuehall.physics.compiled import inlined, kernel, lowest_bit
from cuehall.physics.loop import place, run
from cuehall.physics.pocketing import pocket_of
from cuehall.physics.state import NOTHING, POCKETED, TableStruct, World
from cuehall.physics.strike import MAX_TIPS, strike
from cuehall.physics.structs import Floats

# The columns of a candidate's figures. The first four are means over its tries; LEAN is of the aim's error
# in those that scored. The others are of its first try: whether it did as asked, and the cue ball's place.
VALUE, SCORING, FAIR, LEAN, FIRST_SCORES, FIRST_FAIR, END_X, END_Y = range(8)
FIGURES = 8

FOLLOW_UPS, RETRIED = 36, 3
"""In looking further: the strokes tried from each position, and how many of them again with errors."""
FOLLOW_UP_COST = 2 * FOLLOW_UPS
TRUST = 0.75
"""The weight of that search's value, against the value by geometry."""
MISSED = 0.25
"""What a missed follow-up is worth against an opponent."""

Scratch = tuple[Floats, Floats, Floats, Floats, Floats]
"""Three sets of places, room for lines, and room for the follow-ups."""


@kernel
def assess(
    table: TableStruct, world: World, task: Task, scratch: Scratch, errors: Floats, rows: Floats, out: Floats
) -> None:
    """Play each row with every error. With just one, it also fills in the call of a row that has none."""
    places, after = scratch[0], scratch[1]
    for index in range(len(rows)):
        row, figures = rows[index], out[index]
        if task.in_hand and not _may_place(table, task, places, row[X], row[Y]):
            continue
        _begin(task, places, row, len(errors) > 1)
        for number in range(len(errors)):
            error = errors[number]
            value, scores, fair = _play(
                table, world, task, task.rule, places, after, row, error[0], error[1], error[2], error[3]
            )
            figures[VALUE] += value / len(errors)
            figures[SCORING] += scores / len(errors)
            figures[FAIR] += fair / len(errors)
            figures[LEAN] += scores * error[0] * _spread(task, row, AIM) / len(errors)
            if number == 0:
                as_asked = task.rule.push_out or world.tally.first_balls & task.wanted != 0
                figures[FIRST_SCORES], figures[FIRST_FAIR] = scores and as_asked, fair and as_asked
                figures[END_X], figures[END_Y] = world.balls[0].x, world.balls[0].y
        if len(errors) == 1 and figures[FIRST_SCORES] and row[BALL] == NOTHING:
            potted = world.tally.pocketed
            legal = potted & legal_balls(task.rule, potted | object_balls(world))
            row[BALL] = lowest_bit(legal if legal else potted)
            row[POCKET] = pocket_of(world.tally, int(row[BALL]))


@kernel
def look_further(
    table: TableStruct,
    world: World,
    task: Task,
    scratch: Scratch,
    errors: Floats,
    units: Floats,
    rows: Floats,
    gains: Floats,
) -> None:
    """By how much each row's value changes when the shot after it is searched, and not judged by geometry."""
    places, after = scratch[0], scratch[1]
    for index in range(len(rows)):
        row = rows[index]
        _begin(task, places, row, True)
        for number in range(len(errors)):
            error = errors[number]
            value, scores, _ = _play(
                table, world, task, task.rule, places, after, row, error[0], error[1], error[2], error[3]
            )
            if scores and value < 1:
                own_units = units[number * FOLLOW_UPS : (number + 1) * FOLLOW_UPS]
                searched = _best_follow_up(table, world, task, scratch, own_units)
                gains[index] += TRUST * (max(searched, 0.5 * value) - value) / len(errors)


@inlined
def _best_follow_up(table: TableStruct, world: World, task: Task, scratch: Scratch, units: Floats) -> float:
    """The pot's own chance comes from geometry, which is far steadier than a few tries would be."""
    _, places, after, lines, rows = scratch
    rule, balls = task.next, object_balls(world)
    rule.own, rule.rival, rule.open_table = task.ahead.own, task.ahead.rival, task.ahead.open_table
    in_hand = bool(np.bool_(False))  # Numba would compile both kernels again for a literal.
    count = list_lines(table, task, places, balls, legal_balls(rule, balls), in_hand, lines)
    if count == 0:
        return 0.0
    aim_along(table, world, task, places, lines[:count], in_hand, units, rows)
    for index in range(len(rows)):  # The value of the exact stroke is kept in the place of the call.
        value, scores, _ = _play(table, world, task, rule, places, after, rows[index], 0.0, 0.0, 0.0, 0.0)
        rows[index, BALL] = value if scores else 0.0
    best = 0.0
    for _ in range(RETRIED):
        row = rows[0]
        for index in range(len(rows)):
            if rows[index, BALL] * rows[index, CHANCE] > row[BALL] * row[CHANCE]:
                row = rows[index]
        total, row[BALL] = row[BALL], 0.0
        for corner in range(4):
            speed, follow = 2.4 * (corner & 1) - 1.2, (corner & 2) - 1.0
            aim = 0.4 * speed * follow
            total += _play(table, world, task, rule, places, after, row, aim, speed, 0.0, follow)[0]
        best = max(best, row[CHANCE] * total / 5 + (1 - row[CHANCE]) * (0.0 if task.alone else MISSED))
    return best


@inlined
def _may_place(table: TableStruct, task: Task, places: Floats, x: float, y: float) -> bool:
    others = (1 << len(places)) - 2
    return x <= task.up_to and is_on_cloth(table, x, y, 0.0) and is_clear(table, places, others, x, y, x, y)


@inlined
def _begin(task: Task, places: Floats, row: Floats, is_settled: bool) -> None:
    """Where calls are needed, a settled row that has none is a safety."""
    places[0, 0], places[0, 1] = row[X], row[Y]
    if task.calls:
        task.rule.called, task.rule.pocket = int(row[BALL]), int(row[POCKET])
        task.rule.safety = is_settled and row[BALL] == NOTHING


@inlined
def _spread(task: Task, row: Floats, part: int) -> float:
    return float(task.error[part] + task.error_growth[part] * row[SPEED])


@kernel
def _play(
    table: TableStruct,
    world: World,
    task: Task,
    rule: PoolRule,
    places: Floats,
    after: Floats,
    row: Floats,
    aim: float,
    speed: float,
    side: float,
    follow: float,
) -> tuple[float, bool, bool]:
    """A row with these errors, in standard deviations: its value, and whether it scores and is fair."""
    aim, speed = row[AIM] + aim * _spread(task, row, AIM), row[SPEED] + speed * _spread(task, row, SPEED)
    side, follow = (
        row[SIDE] + side * _spread(task, row, SIDE),
        row[FOLLOW] + follow * _spread(task, row, FOLLOW),
    )
    place(world, places, 0)
    if speed <= 0 or side * side + follow * follow > MAX_TIPS * MAX_TIPS + 1e-9:
        return 0.0, False, False
    strike(table, world, aim, speed, side, follow, task.elevation)
    run(table, world)
    scores, foul, ending = judge_pool(rule, world)
    fair = foul == NO_FOUL
    if ending != GOES_ON:
        return 1.0 * (ending == WON), scores, fair and ending == WON
    if not task.plans or (task.alone and not scores):
        return 0.9 * scores + 0.01 * fair + 0.001, scores, fair

    balls = object_balls(world)
    for index in range(world.count):
        ball = world.balls[index]
        after[index, 0], after[index, 1] = (nan, nan) if ball.phase == POCKETED else (ball.x, ball.y)
    if world.tally.pocketed & rule.last:
        balls, spotted = balls | rule.last, lowest_bit(rule.last)
        after[spotted, 0], after[spotted, 1] = 0.75 * table.length, 0.5 * table.width
    ahead, swaps = task.ahead, not scores
    ahead.open_table = rule.open_table and (rule.opening or not scores)
    if rule.open_table and not ahead.open_table:
        taken = world.tally.first_pocketed if rule.called == NOTHING else rule.called
        swaps = rule.rival >> taken & 1 != 0
    ahead.own, ahead.rival = (rule.rival, rule.own) if swaps else (rule.own, rule.rival)
    value = prospects(table, task, after, balls, not fair) if balls else 1.0
    if rule.push_out and fair:  # The opponent takes whichever is better, the shot or passing it back.
        value = max(value, 1 - value)
    return value if scores else 1 - value, scores, fair
