"""Quick checks of many strokes and positions, so that only the doubtful ones need a close look."""

from math import isfinite, isnan

from cuehall.physics.compiled import inlined, kernel
from cuehall.physics.state import TableStruct
from cuehall.physics.structs import Box, Flags, Floats


@kernel
def next_doubtful_stroke(strokes: Floats, begin: int, speed: float, tips: float, elevation: float) -> int:
    """The first row from `begin` on that is not plainly within these limits, or -1."""
    for row in range(begin, len(strokes)):
        stroke = strokes[row]
        on_ball = stroke[2] * stroke[2] + stroke[3] * stroke[3] <= tips * tips + 1e-9
        if not (isfinite(stroke[0]) and 0 < stroke[1] <= speed and on_ball and 0 <= stroke[4] <= elevation):
            return row
    return -1


@kernel
def sift_positions(tables: Box, positions: Floats, leeway: float, plain: Flags) -> None:
    """Mark the positions in which each ball is absent, or clear of cushions, pockets and the other balls."""
    table = tables[0]
    reach, apart = table.radius - leeway, 2 * table.radius - leeway
    for row in range(len(positions)):
        good = True
        for index in range(positions.shape[1]):
            x, y = positions[row, index, 0], positions[row, index, 1]
            within = reach <= x <= table.length - reach and reach <= y <= table.width - reach
            good &= within or (isnan(x) and isnan(y)) or _between_jaws(table, x, y, reach)
            for other in range(index):
                dx, dy = x - positions[row, other, 0], y - positions[row, other, 1]
                good &= not dx * dx + dy * dy < apart * apart
            for other in range(table.hole_count):
                hole = table.holes[other]
                dx, dy = x - hole.x, y - hole.y
                good &= not dx * dx + dy * dy < hole.radius * hole.radius
        plain[row] = good


@inlined
def _between_jaws(table: TableStruct, x: float, y: float, reach: float) -> bool:
    clear = table.wall_count > 0 and -reach < x < table.length + reach and -reach < y < table.width + reach
    for index in range(table.wall_count):
        wall = table.walls[index]
        along = min(max((x - wall.x) * wall.along_x + (y - wall.y) * wall.along_y, 0.0), wall.length)
        dx, dy = x - wall.x - along * wall.along_x, y - wall.y - along * wall.along_y
        clear &= dx * dx + dy * dy >= reach * reach
    return clear
