"""The search for the launch that follows a track best.

A shot's error has many local minima, as a small change decides whether two balls meet. So the search starts
many times, and each start fits the first moments of the shot before it looks further: a short stretch has
few minima, and leads the guess into the right one for the next.
"""

import threading
from math import atan2, ceil, exp, hypot, inf, nan, pi, sqrt
from typing import NamedTuple

import numpy as np
from scipy.ndimage import median_filter

from cuehall.physics.state import TableStruct, World
from cuehall.physics.structs import Floats
from cuehall.tracking.descent import TERMS, Workspace, descend, misses
from cuehall.tracking.track import Track
from cuehall.tracking.trail import Trail

SHAKE = np.array([0.003, 0.05, 0.15, 0.15, 0.15, 0.0])
"""The typical change in each term with which a good guess is knocked out of its minimum."""
HOPELESS = 1.5
"""A start is dropped when its error on part of the shot is this many times the best on all of it."""
STRAY, NEIGHBOURS = 0.04, 9
"""A sample is a stray if its miss is so many metres from the median miss of so many samples round it."""
ENOUGH_MOVING, ENOUGH_RESTING = 800, 4
"""Samples of one ball. More only cost time."""


class Found(NamedTuple):
    rmse: float
    guess: Floats
    """As `descent` describes it, with the time counted from the track's first sample."""


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.world, self.work = World.new(records=True), Workspace.new()


scratch = _Scratch()


def _telling(trail: Trail) -> Floats:
    rows = trail.steady()[1:]
    stride = ceil(len(rows) / (ENOUGH_MOVING if trail.moves() else ENOUGH_RESTING)) or 1
    return rows[(len(rows) - 1) % stride :: stride]


class Search:
    """One track's. It may move from thread to thread, but serves one at a time."""

    def __init__(self, track: Track, seed: int) -> None:
        names = track.names
        rows = [np.insert(_telling(track.balls[name]), 1, n, axis=1) for n, name in enumerate(names)]
        samples = np.vstack(rows)
        samples[:, 0] -= track.begins
        self._positions = np.array([track.position[name] for name in names])
        self._cue = names.index(track.cue)
        self.use(samples[np.argsort(samples[:, 0], kind="stable")])
        self.cue_slope = nan
        """Unless it is NaN, only launches are tried that a cue gives whose elevation has this tangent."""
        self._geometry = track.geometry
        self._random = np.random.default_rng(seed)
        self.outset = track.balls[track.cue].outset()[:8] - [track.begins, 0, 0]

    def use(self, samples: Floats) -> None:
        self.samples, self._times = samples, samples[:, 0].copy()
        self._scene = self._positions, self._cue, samples
        self._rows = np.zeros((TERMS + 2, max(2 * len(samples), TERMS)))

    def first(self, table: TableStruct, *, fresh: int, shaken: int) -> Found:
        """As `best`, but it then forgets any stray samples, and searches on without them."""
        found = self.best(table, fresh=fresh, shaken=shaken)
        if self.forget_strays(table, found.guess):
            return self.best(table, fresh=fresh // 2, shaken=shaken // 2, known=found.guess)
        return found

    def forget_strays(self, table: TableStruct, guess: Floats) -> bool:
        """Whether there were any. Misses change slowly, so they show a stray that a fast path hides."""
        off = self.misses(table, guess).reshape(-1, 2) * sqrt(len(self.samples))
        stray = np.zeros(len(off), bool)
        for ball in np.unique(self.samples[:, 1]):
            if (own := self.samples[:, 1] == ball).sum() > 2 * NEIGHBOURS:
                jump = np.hypot(*(off[own] - median_filter(off[own], (NEIGHBOURS, 1), mode="mirror")).T)
                stray[own] = jump > STRAY + 4 * np.quantile(jump, 0.75)
        self.use(self.samples[~stray])
        return bool(stray.any())

    def best(self, table: TableStruct, *, fresh: int, shaken: int, known: Floats | None = None) -> Found:
        """The best of what is known, of some fresh starts, and then of shakes of whichever leads."""
        best = Found(inf, self._fresh_guess()) if known is None else self.polish(table, known)
        for trial in range(fresh + shaken):
            if trial < fresh:
                guess, seconds = self._fresh_guess(), self._random.uniform(0.15, 0.3)
            else:
                shake = SHAKE * exp(self._random.uniform(-1.5, 1.5)) * self._random.normal(size=TERMS)
                guess, seconds = best.guess + shake, exp(self._random.uniform(-1, 4))
            if self._follows(table, guess, seconds, HOPELESS * best.rmse):
                best = min(best, self.polish(table, guess), key=lambda found: found.rmse)
        return best

    def polish(self, table: TableStruct, guess: Floats) -> Found:
        """The nearest minimum."""
        guess = guess.copy()
        return Found(self._descend(table, guess, len(self.samples), 20), guess)

    def misses(self, table: TableStruct, guess: Floats) -> Floats:
        """In x and y for each sample, scaled so that their norm is the RMSE."""
        out = np.zeros(2 * len(self.samples))
        misses(table, scratch.world, scratch.work, self._scene, guess, out)
        return out / sqrt(len(self.samples))

    def _follows(self, table: TableStruct, guess: Floats, seconds: float, tolerance: float) -> bool:
        """Fit the guess, in place, to ever more of the shot. False as soon as it strays too far."""
        while (until := self.outset[0, 0] + seconds) < self._times[-1] and seconds < 8:
            if not self._descend(table, guess, int(self._times.searchsorted(until)), 4) < tolerance:
                return False
            seconds *= self._random.uniform(1.8, 2.8)
        return True

    def _descend(self, table: TableStruct, guess: Floats, count: int, steps: int) -> float:
        return descend(
            table, scratch.world, scratch.work, self._scene, guess, self._rows, count, steps, self.cue_slope
        )

    def _fresh_guess(self) -> Floats:
        """Direction and speed are read from the cue ball's first samples. Spin cannot be seen."""
        random, start, table = self._random, self._positions[self._cue], self._geometry
        index = min(int(random.exponential(1.5)), len(self.outset) - 2)
        (t, x, y), (next_t, next_x, next_y) = self.outset[index : index + 2].tolist()
        aim = atan2(y - start[1], x - start[0]) + random.normal(0, 0.01)
        speed = hypot(next_x - x, next_y - y) / (next_t - t) * random.normal(1.05, 0.1)
        way = hypot(x - start[0], y - start[1])
        if random.random() < 0.3:
            # It may have met a ball or a cushion that lay close by before the camera saw it move.
            near = [to for to in self._positions - start if 0 < hypot(*to) < way + 4 * table.radius]
            if near:
                to = near[random.integers(len(near))]
                aim = atan2(to[1], to[0]) + random.uniform(-2.4, 2.4) * table.radius / hypot(*to)
                speed *= exp(random.uniform(0, 1.5))
            elif min(*start, table.length - start[0], table.width - start[1]) < way + table.radius:
                aim = random.choice([-aim, pi - aim])
        speed = min(max(speed, 0.05), 12.0)
        spins = speed * np.array(
            [random.uniform(-1.5, 1.5), random.normal(0, 0.15), random.uniform(-1.5, 1.5)]
        )
        return np.array([aim, speed, *spins, t - way / speed])
