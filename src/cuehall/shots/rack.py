"""Positions to start from: the games' racks, and random ones."""

from collections.abc import Mapping
from operator import index

import numpy as np

from cuehall.disciplines.registry import DISCIPLINES
from cuehall.physics.structs import Floats
from cuehall.shots.batch import plain_positions
from cuehall.shots.kernel_input import table_record
from cuehall.shots.shot import Shot, balls_of
from cuehall.tables.geometry import EASED, Size

Measures = Size | Mapping[str, float] | None


def rack(game: str, seed: int = 0, *, size: Measures = None) -> Shot:
    """A game's first position, ready for a stroke. In pool the seed settles the balls' order and gaps."""
    if game not in DISCIPLINES:
        raise ValueError(f"game: should be one of {', '.join(DISCIPLINES)}")
    discipline = DISCIPLINES[game]
    bare = _bare(discipline.table, size, game)
    table = bare.geometry
    fields = discipline.opening(table, seed=index(seed)).shot_fields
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
        raise ValueError(f"balls: should be the number of balls, from 1 to {most}")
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
