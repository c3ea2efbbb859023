"""Potting by geometry alone: where to send a ball, whether the way is clear, and how likely that is to work.

`places` has a row of x and y for each ball, the cue ball first. Sets of balls have a bit for each number.
"""

from math import erf, sqrt

from cuehall.physics.compiled import inlined, lowest_bit
from cuehall.physics.state import TableStruct
from cuehall.physics.structs import Floats

CORNERS = 4
"""The holes with lower numbers are in the corners."""
GIVE = 0.003
"""m. A ball that brushes a jaw by this much still drops."""
THROW = 0.003
"""Radians: how much an object ball's direction varies, even when it is hit at the right place."""
THINNEST = 0.12
"""The cosine of the thinnest cut that is tried."""


@inlined
def pocket_target(table: TableStruct, pocket: int, x: float, y: float) -> tuple[float, float, float]:
    """The point to send a ball at, and by how far it may pass to either side of that."""
    hole, radius = table.holes[pocket], table.radius
    if pocket < CORNERS:
        to_x = radius if hole.x < table.length / 2 else table.length - radius
        to_y = radius if hole.y < table.width / 2 else table.width - radius
        width = table.corner_mouth * sqrt(0.5) - radius + GIVE
        hanging = length_of(x - to_x, y - to_y) < 1.5 * radius
    else:
        to_x, to_y = hole.x, 0.0 if hole.y < table.width / 2 else table.width
        distance = length_of(x - to_x, y - to_y)
        width = table.side_mouth * abs(y - to_y) / distance - radius + GIVE
        hanging = distance < 1.5 * radius
    return (hole.x, hole.y, radius) if hanging else (to_x, to_y, width)


@inlined
def length_of(x: float, y: float) -> float:
    return sqrt(x * x + y * y) + 1e-12


@inlined
def ghost_of(table: TableStruct, x: float, y: float, to_x: float, to_y: float) -> tuple[float, float, float]:
    """Where a ball must be to send the one at (x, y) to that point, and how far away the point is."""
    distance = length_of(to_x - x, to_y - y)
    back = 2 * table.radius / distance
    return x - back * (to_x - x), y - back * (to_y - y), distance


@inlined
def cut_of(
    from_x: float, from_y: float, ghost_x: float, ghost_y: float, x: float, y: float
) -> tuple[float, float]:
    """How far a ball travels to the ghost, and the cosine of its cut on the ball at (x, y)."""
    way_x, way_y, out_x, out_y = ghost_x - from_x, ghost_y - from_y, x - ghost_x, y - ghost_y
    approach = length_of(way_x, way_y)
    return approach, (way_x * out_x + way_y * out_y) / (approach * length_of(out_x, out_y))


@inlined
def chance_of(
    table: TableStruct, aim_error: float, approach: float, cosine: float, distance: float, width: float
) -> float:
    """That a ball passes within `width` of a point at that distance, under this error of aim in radians."""
    if cosine < THINNEST or width <= 0:
        return 0.0
    turn = length_of(approach * aim_error / (2 * table.radius * cosine), THROW + aim_error)
    return erf(width / (sqrt(2) * distance * turn))


@inlined
def is_clear(
    table: TableStruct, places: Floats, obstacles: int, x: float, y: float, to_x: float, to_y: float
) -> bool:
    """Whether a ball can roll from one point to the other without touching an obstacle."""
    way_x, way_y = to_x - x, to_y - y
    per_squared, reach = 1 / (way_x * way_x + way_y * way_y + 1e-18), 2 * table.radius - 1e-7
    while obstacles:
        ball = lowest_bit(obstacles)
        obstacles &= obstacles - 1
        off_x, off_y = places[ball, 0] - x, places[ball, 1] - y
        share = min(max((off_x * way_x + off_y * way_y) * per_squared, 0.0), 1.0)
        if (off_x - share * way_x) ** 2 + (off_y - share * way_y) ** 2 < reach * reach:
            return False
    return True


@inlined
def is_on_cloth(table: TableStruct, x: float, y: float, leeway: float) -> bool:
    edge = table.radius - leeway
    return edge <= x <= table.length - edge and edge <= y <= table.width - edge


@inlined
def is_visible(table: TableStruct, places: Floats, balls: int, ball: int) -> bool:
    """Whether the cue ball has a straight way to the ball's middle or to either of its edges."""
    x, y, to_x, to_y = places[0, 0], places[0, 1], places[ball, 0], places[ball, 1]
    scale = 1.5 * table.radius / length_of(to_x - x, to_y - y)
    way_x, way_y = scale * (to_x - x), scale * (to_y - y)
    for side in range(-1, 2):
        end_x, end_y = to_x - way_x - side * way_y, to_y - way_y + side * way_x
        if is_clear(table, places, balls & ~(1 << ball), x, y, end_x, end_y):
            return True
    return False
