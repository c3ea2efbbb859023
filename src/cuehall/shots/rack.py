"""Positions to start from: the games' racks, and random ones."""

from collections.abc import Mapping, Sequence
from math import cos, sin, sqrt, tau
from operator import index
from random import Random

import numpy as np

from cuehall.disciplines.registry import DISCIPLINES
from cuehall.messages import Point
from cuehall.physics.structs import Floats
from cuehall.shots.batch import plain_positions
from cuehall.shots.kernel_input import table_record
from cuehall.shots.shot import Shot, balls_of
from cuehall.tables.geometry import EASED, Geometry, Size

GAPS = {"pool": 0.0003, "arcade": 0.0001}
"""m. The mean gap between neighbours. A pool rack that is any tighter pots a ball on nearly every break."""
FLARE = 0.0003
"""m. Impacts are resolved two balls at a time, so a straight edge would hand the whole blow down to its
corner ball, as a Newton's cradle does. Edges that flare by this much a row pass it inward too."""

Measures = Size | Mapping[str, float] | None


def rack(game: str, seed: int = 0, *, size: Measures = None) -> Shot:
    """A game's first position, ready for a stroke. In pool the seed settles the balls' order and gaps."""
    if game not in (games := [*DISCIPLINES, *_POOL_RACKS]):
        raise ValueError(f"game: should be one of {', '.join(games)}")
    discipline = DISCIPLINES.get(game)
    bare = _bare(discipline.table, size, game) if discipline else _bare("pool", size)
    table, seed = bare.geometry, index(seed)
    if discipline:
        fields = dict(discipline.opening(table, seed=seed))
    else:
        head, foot = (table.length / 4, table.width / 2), (3 * table.length / 4, table.width / 2)
        fields = {"balls": {"cue": head, **racked_rows(table, _POOL_RACKS[game](Random(seed)), foot, seed)}}
    if table.fault(fields["balls"], EASED):
        raise ValueError(
            f"size: a table of {table.length:g} by {table.width:g} m is too small for the {game} rack "
            f"with balls of {2 * table.radius:g} m"
        )
    return Shot(table=table.name, size=bare.size, **fields)


def random_positions(
    n: int, table: str = "carom", seed: int = 0, *, balls: int | None = None, size: Measures = None
) -> Floats:
    """(n, balls, 2): legal positions, evenly spread, of all the table's balls or of that many."""
    bare = _bare(table, size)
    geometry, record = bare.geometry, table_record(table, bare.physics, bare.size)
    most = len(balls_of(table))
    count = most if balls is None else balls
    if not isinstance(n, int | np.integer) or n < 0:
        raise ValueError("n: should be a whole number, at least 0")
    if not isinstance(count, int | np.integer) or not 1 <= count <= most:
        raise ValueError(f"balls: should be how many balls there are, from 1 to {most}")
    random, radius = np.random.default_rng(seed), geometry.radius
    far = geometry.length - radius, geometry.width - radius
    positions, wanted = np.empty((n, count, 2)), np.arange(n)
    while len(wanted):
        positions[wanted] = drawn = random.uniform(radius, far, (len(wanted), count, 2))
        wanted = wanted[~plain_positions(record, drawn)]
    return positions


def _bare(table: str, size: Measures, game: str | None = None) -> Shot:
    """The cue ball alone, so that the table and its size are refused in a shot's words."""
    balls = {balls_of(table, game)[0]: (0.25, 0.25)}
    return Shot.from_dict({"game": game, "table": table, "size": size, "balls": balls})


def _diamond(random: Random) -> list[list[str]]:
    """The 1 at the apex, the 9 in the middle and the rest at random."""
    a, b, c, d, e, f, g = random.sample("2345678", 7)
    return [["1"], [a, b], [c, "9", d], [e, f], [g]]


def _triangle(random: Random) -> list[list[str]]:
    """The 8 in the middle, a solid in one back corner and a stripe in the other, and the rest at random."""
    solids, stripes = random.sample(range(1, 8), 7), random.sample(range(9, 16), 7)
    left, right = random.sample([solids.pop(), stripes.pop()], 2)
    rest = random.sample(solids + stripes, 12)
    rows = [rest[:1], rest[1:3], [rest[3], 8, rest[4]], rest[5:9], [left, *rest[9:], right]]
    return [[str(ball) for ball in row] for row in rows]


_POOL_RACKS = {"nine_ball": _diamond, "eight_ball": _triangle}


def racked_rows(table: Geometry, rows: Sequence[Sequence[str]], apex: Point, seed: int) -> dict[str, Point]:
    """Rows of balls that grow towards +x from the apex, each centred behind it.

    As in a real rack, no two gaps are quite the same, and so no two seeds break alike.
    """
    random, gap = Random(seed), GAPS[table.name]
    pitch = 2 * table.radius + gap
    balls = {}
    for depth, row in enumerate(rows):
        for place, name in enumerate(row):
            shift, direction = 0.49 * gap * sqrt(random.random()), tau * random.random()
            shift *= depth > 0  # The apex ball is set on its spot.
            x = apex[0] + depth * pitch * sqrt(3) / 2 + shift * cos(direction)
            y = apex[1] + (place - (len(row) - 1) / 2) * pitch + shift * sin(direction)
            if depth >= 2 and len(row) == depth + 1 and place in (0, depth):
                x += FLARE * (depth - 1) * sqrt(3) / 2
                y += FLARE * (depth - 1) * (1.5 if place else -1.5)
            balls[name] = (x, y)
    return balls
