"""The order in which a player would rank the ways of a position: by the tolerance around each.

A way is the first two things that the cue ball meets. A line is a way with one first ball, side and family,
and a route is a line with the same first three cushions.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cuehall.ai.coach.survey import Survey
from cuehall.ai.courses import families_of
from cuehall.ai.kernels import Records
from cuehall.ai.trials import Trials
from cuehall.carom.families import FAMILIES, TWICE_AROUND, Numbers
from cuehall.physics.structs import Floats

_RARE = [FAMILIES.index(name) for name in ("cross_table", "double_the_rail", "bias_angle")]


class Taste(NamedTuple):
    """Fitted to the ways that players chose, by `benchmarks/ranking.py`.

    All but the first are the logarithm of what a trait multiplies a scoring stroke's weight by.
    """

    focus: float = 1.75
    """Above 1, tolerance on one route counts for more than the same tolerance scattered over several."""
    kiss: float = -0.88
    nearness: float = 0.76
    """For each e-fold of the angle that the first ball fills."""
    rare_family: float = -0.82
    by_cushion: float = 0.64
    """The second ball lies by a cushion, which makes it look big."""
    cushion_first: float = 0.3
    """Chosen, not fitted: the fit would hardly ever put a bank first, and players do."""
    reverse: float = -0.4
    """For each tip of english against the way round the table."""


class Line(NamedTuple):
    key: int
    """As `line_keys` gives it."""
    strokes: Floats
    """Those that scored by it, the likeliest to be good first."""
    needs_kiss: bool


def line_keys(courses: Records) -> Numbers:
    return _folded(way_keys(courses), labels_of(courses))


def way_keys(courses: Records) -> Numbers:
    return _folded(*courses["way"].T)


def weights_of(trials: Trials, found: Survey, taste: Taste, bank_points: int = 1) -> Floats:
    """How much each scoring stroke adds to the tolerance of its way.

    A bank that is worth two weighs four times as much, as players go looking for it.
    """
    courses, table, positions = found.courses, trials.setup.table, trials.setup.positions
    direct, side = courses["ahead"] == 0, found.strokes[:, 2]
    gaps = np.minimum(positions, [table.length, table.width] - positions).min(axis=1)
    appeal = (
        taste.kiss * courses["kiss"]
        + taste.nearness * np.log(found.fans / 3) * direct
        + taste.rare_family * np.isin(families_of(courses), _RARE)
        + taste.by_cushion * np.exp(-gaps[courses["second"]] / 0.2)
        + (taste.cushion_first + 2 * np.log(bank_points)) * ~direct
        + taste.reverse * np.maximum(np.where(courses["turns_left"], side, -side), 0)
    )
    return np.asarray(found.shares * np.exp(appeal))


def focused(courses: Records, weights: Floats, focus: float) -> Floats:
    """Summed over a way, these give the sum of its routes' tolerances, each to the power of `focus`."""
    long_way = np.minimum(courses["ahead"], 3), courses["cushions"] >= TWICE_AROUND
    routes = _folded(line_keys(courses), *courses["rails"].T, *long_way)
    return np.asarray(weights * _totals(routes, weights) ** (focus - 1))


def ranked(trials: Trials, found: Survey, bank_points: int = 1) -> list[Line]:
    """The best line of each way, most tolerant first, and then the other lines. No two have the same label.

    Lines whose point needs a kiss are left out, unless there are no others.
    """
    courses, taste = found.courses, Taste()
    weights = focused(courses, weights_of(trials, found, taste, bank_points), taste.focus)
    ways, keys, labels = way_keys(courses), line_keys(courses), labels_of(courses)
    needs_kiss = bool(courses["kiss"].all())
    clean = weights * (courses["kiss"] == needs_kiss)
    tolerance, own = _totals(ways, weights), _totals(keys, clean)

    firsts = np.unique(keys, return_index=True)[1]
    firsts = firsts[own[firsts] > 0]
    firsts = firsts[np.lexsort((-own[firsts], -tolerance[firsts]))]
    leads = np.isin(np.arange(len(firsts)), np.unique(ways[firsts], return_index=True)[1])
    others = firsts[~leads]
    lines: dict[int, Line] = {}
    for row in [*firsts[leads], *others[np.argsort(-own[others], kind="stable")]]:
        if labels[row] not in lines:
            rows = np.flatnonzero((keys == keys[row]) & (clean > 0))
            strokes = found.strokes[rows[np.argsort(-clean[rows], kind="stable")]]
            lines[labels[row]] = Line(int(keys[row]), strokes, needs_kiss)
    return list(lines.values())


def labels_of(courses: Records) -> Numbers:
    """What a way is called: its family, its first ball and, if that is hit directly, the side."""
    return _folded(families_of(courses), courses["first"], (courses["beside"] > 0) & (courses["ahead"] == 0))


def _folded(first: Numbers, *others: Numbers | NDArray[np.bool_]) -> Numbers:
    """One number for each combination of values. The others are below 2^15."""
    for other in others:
        first = first * 1_000_003 + other + 1
    return first


def _totals(keys: Numbers, weights: Floats) -> Floats:
    """For each row, the sum of the weights that share its key."""
    groups = np.unique(keys, return_inverse=True)[1]
    return np.asarray(np.bincount(groups, weights)[groups], dtype=np.float64)
