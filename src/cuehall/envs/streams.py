"""Random numbers for many games at once, in which each game has a stream of its own.

So a game depends only on its seed, as in Gymnasium's sync form. A NumPy generator for each game would take
far longer than the strokes do, so the streams are rows of SplitMix64 (Steele, Lea and Flood, 2014).
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri

from cuehall.physics.structs import Floats

Rows = NDArray[np.intp]
Words = NDArray[np.uint64]

_STEP = np.uint64(0x9E3779B97F4A7C15)


class Streams:
    def __init__(self, count: int) -> None:
        self._states = np.random.default_rng().integers(2**64, size=count, dtype=np.uint64)

    def seed(self, rows: Rows, seeds: Sequence[int | None]) -> None:
        """`seeds` has one for every game. A stream whose seed is None goes on as it was."""
        given = {row: int(seed) % 2**64 for row in rows.tolist() if (seed := seeds[row]) is not None}
        self._states[[*given]] = _mixed(np.array([*given.values()], np.uint64))

    def words(self, rows: Rows, count: int) -> Words:
        """(rows, count): the next numbers of each of these streams."""
        states = self._states[rows, None] + _STEP * np.arange(1, count + 1, dtype=np.uint64)
        self._states[rows] = states[:, -1]
        return _mixed(states)

    def uniform(self, rows: Rows, count: int) -> Floats:
        """Between 0 and 1, and never either."""
        return ((self.words(rows, count) >> np.uint64(12)).astype(np.float64) + 0.5) / 2**52

    def normal(self, rows: Rows, count: int) -> Floats:
        return np.asarray(ndtri(self.uniform(rows, count)))


def _mixed(words: Words) -> Words:
    words = (words ^ (words >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    words = (words ^ (words >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return words ^ (words >> np.uint64(31))
