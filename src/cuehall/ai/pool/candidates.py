"""Strokes that should pot a ball, directly or by a combination, with many speeds and kinds of english."""

from math import atan2, cos, degrees, pi, sin, sqrt

from cuehall.ai.pool.lines import THINNEST, chance_of, cut_of, ghost_of, is_clear, length_of, pocket_target
from cuehall.ai.pool.prospects import Task
from cuehall.physics.collision import collide
from cuehall.physics.compiled import inlined, kernel, lowest_bit
from cuehall.physics.loop import place, run
from cuehall.physics.state import AT_FIRST_CONTACT, AT_REST, TableStruct, World
from cuehall.physics.strike import strike
from cuehall.physics.structs import Floats

# The columns of a candidate: its stroke, the cue ball's place, its call, and its chance by geometry.
AIM, SPEED, SIDE, FOLLOW, X, Y, BALL, POCKET, CHANCE = range(9)
COLUMNS = 9
# The columns of a line: the ball to hit, where to send it and within what width, and what then drops where.
_FIRST, _TO_X, _TO_Y, _WIDTH, _POTTED, _INTO, _TRAVEL, _WEIGHT = range(8)
LINES_SHAPE = 256, 8

SQUIRT = -0.57
"""The turn of the cue, in degrees, that makes up for the squirt of a tip of right english."""
NEAREST, FURTHEST, WIDEST_CUT = 0.07, 0.5, 1.0
"""For the cue ball in hand: metres from the ghost ball, and radians of cut."""
FASTEST_POT = 5.5


@kernel
def list_lines(
    table: TableStruct,
    task: Task,
    places: Floats,
    balls: int,
    legal: int,
    in_hand: bool,
    lines: Floats,
) -> int:
    """Fills in the open lines from the legal balls, and returns how many there are."""
    count, rest = 0, balls if task.rule.lowest_first else legal
    potted = rest
    while rest:
        ball = lowest_bit(rest)
        rest &= rest - 1
        x, y = places[ball, 0], places[ball, 1]
        for pocket in range(table.hole_count):
            to_x, to_y, width = pocket_target(table, pocket, x, y)
            if width <= 0 or not is_clear(table, places, balls & ~(1 << ball), x, y, to_x, to_y):
                continue
            ghost_x, ghost_y, distance = ghost_of(table, x, y, to_x, to_y)
            firsts = legal & potted
            while firsts and count < len(lines):
                first, line = lowest_bit(firsts), lines[count]
                firsts &= firsts - 1
                line[_FIRST], line[_POTTED], line[_INTO], line[_TRAVEL] = first, ball, pocket, distance
                line[_TO_X], line[_TO_Y], line[_WIDTH], share = to_x, to_y, width, 1.0
                if first != ball:  # A combination: the first ball has to reach the second one's ghost.
                    first_x, first_y = places[first, 0], places[first, 1]
                    between, cosine = cut_of(first_x, first_y, ghost_x, ghost_y, x, y)
                    others = balls & ~(1 << ball | 1 << first)
                    if cosine < 0.5 or not is_clear(
                        table, places, others, first_x, first_y, ghost_x, ghost_y
                    ):
                        continue
                    line[_TO_X], line[_TO_Y], line[_TRAVEL] = (
                        ghost_x,
                        ghost_y,
                        between + 2 * distance / cosine,
                    )
                    line[_WIDTH] = 2 * table.radius * cosine * min(width / distance, 0.4)
                    share = 1.0 if 1 << ball == task.rule.last else 0.25
                line[_WEIGHT] = share * _chance(table, task, places, balls, line, in_hand) ** 2
                count += line[_WEIGHT] > 1e-3
    return count


@inlined
def _chance(table: TableStruct, task: Task, places: Floats, balls: int, line: Floats, in_hand: bool) -> float:
    first = int(line[_FIRST])
    x, y = places[first, 0], places[first, 1]
    ghost_x, ghost_y, distance = ghost_of(table, x, y, line[_TO_X], line[_TO_Y])
    from_x, from_y = (ghost_x, ghost_y) if in_hand else (places[0, 0], places[0, 1])
    approach, cosine = (0.15, 0.9) if in_hand else cut_of(from_x, from_y, ghost_x, ghost_y, x, y)
    chance = chance_of(table, task.aim_error, approach, cosine, distance, line[_WIDTH])
    is_open = chance > 0 and is_clear(table, places, balls & ~(1 << first), from_x, from_y, ghost_x, ghost_y)
    return chance if is_open else 0.0


@kernel
def aim_along(
    table: TableStruct,
    world: World,
    task: Task,
    places: Floats,
    lines: Floats,
    in_hand: bool,
    units: Floats,
    rows: Floats,
) -> None:
    """A candidate for each row of six numbers from 0 to 1. With the cue ball in hand it moves `places[0]`."""
    total = 0.0
    for number in range(len(lines)):
        total += lines[number, _WEIGHT]
    for index in range(len(rows)):
        unit, row, number = units[index], rows[index], 0
        left = unit[0] * total - lines[0, _WEIGHT]
        while left > 0 and number < len(lines) - 1:
            number += 1
            left -= lines[number, _WEIGHT]
        line = lines[number]
        first = int(line[_FIRST])
        x, y = places[first, 0], places[first, 1]
        ghost_x, ghost_y, distance = ghost_of(table, x, y, line[_TO_X], line[_TO_Y])
        if in_hand:
            way = atan2(ghost_y - y, ghost_x - x) + WIDEST_CUT * (2 * unit[4] - 1)
            back = NEAREST + (FURTHEST - NEAREST) * unit[5] ** 2
            places[0, 0], places[0, 1] = ghost_x + back * cos(way), ghost_y + back * sin(way)
            if task.up_to < table.length:
                places[0, 0], places[0, 1] = task.up_to * (1 - 0.3 * unit[5] ** 3), table.width * unit[4]
        approach, cosine = cut_of(places[0, 0], places[0, 1], ghost_x, ghost_y, x, y)
        row[X], row[Y], row[BALL], row[POCKET] = places[0, 0], places[0, 1], line[_POTTED], line[_INTO]
        row[CHANCE] = chance_of(table, task.aim_error, approach, cosine, distance, line[_WIDTH])
        cosine = max(cosine, THINNEST)

        # A struck ball has lost 2/7 of its speed by the time that it rolls.
        braking = 2 * table.rolling_friction * table.gravity
        softest = 1.4 * sqrt(braking * (line[_TRAVEL] / cosine**2 + approach)) + 0.15
        row[SPEED] = min(softest * max(FASTEST_POT / softest, 1.0) ** unit[1] ** 1.3, task.hardest)
        tips = task.tips * sqrt(unit[2])
        row[SIDE], row[FOLLOW] = 0.85 * tips * cos(2 * pi * unit[3]), tips * sin(2 * pi * unit[3])
        row[AIM] = degrees(atan2(ghost_y - places[0, 1], ghost_x - places[0, 0])) + SQUIRT * row[SIDE]
        _allow_for_throw(table, world, task, places, line, row, 2 * table.radius * cosine / approach)


@inlined
def _allow_for_throw(
    table: TableStruct, world: World, task: Task, places: Floats, line: Floats, row: Floats, gearing: float
) -> None:
    """Newton's method on the real impact. `gearing` is the turn of the cue for a turn of the object ball."""
    first = int(line[_FIRST])
    world.stop = AT_FIRST_CONTACT
    for _ in range(3):
        place(world, places, 0)
        strike(table, world, row[AIM], row[SPEED], row[SIDE], row[FOLLOW], task.elevation)
        run(table, world)
        if world.tally.last != first:
            break
        ball = world.balls[first]
        collide(table, world.balls[0], ball)
        way_x, way_y = 5 * ball.vx + 2 * table.radius * ball.wy, 5 * ball.vy - 2 * table.radius * ball.wx
        to_x, to_y = line[_TO_X] - ball.x, line[_TO_Y] - ball.y
        off = atan2(way_x * to_y - way_y * to_x, way_x * to_x + way_y * to_y)
        row[AIM] -= min(max(degrees(off * gearing), -5.0), 5.0)
        if abs(off) * length_of(to_x, to_y) < 0.5 * line[_WIDTH]:
            break
    world.stop = AT_REST
