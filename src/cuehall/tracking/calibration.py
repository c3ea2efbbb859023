"""The constants that fit a table's tracked shots.

Launches and constants are improved together by Gauss-Newton steps, with each shot's own six terms projected
out. What is minimised is the sum of the logarithms of the shots' errors, so a shot that the model cannot
follow has no more say than any other. A step may tip a shot into the wrong order of contacts: steps are taken
all the same, and such a shot's launch is searched for again. Shots that are far off at the end are left out,
and the rest are calibrated anew.
"""

import warnings
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from statistics import median
from typing import NamedTuple

import numpy as np
from scipy.optimize import lsq_linear

from cuehall.messages import Message
from cuehall.physics.structs import Floats
from cuehall.shots.kernel_input import table_record
from cuehall.tables.constants import Overrides, Physics, physics_for
from cuehall.tracking.descent import NUDGE, SCALES, TERMS
from cuehall.tracking.fitting import FRESH_STARTS, SHAKES, all_checked, far_off, fit_many, workers
from cuehall.tracking.progress import Progress, progress_bar
from cuehall.tracking.search import Found, Search
from cuehall.tracking.track import Track, Tracked

FITTED = {
    # The longest step in one round, then the least and the most that a table can have.
    "sliding_friction": (0.02, 0.1, 0.4),
    "rolling_friction": (0.001, 0.002, 0.03),
    "rolling_friction_growth": (0.001, 0.0, 0.015),
    "spin_deceleration": (1.5, 0.5, 30.0),
    "ball_restitution": (0.03, 0.7, 0.999),
    "ball_friction_fast": (0.03, 0.0, 0.15),
    "cushion_restitution": (0.03, 0.7, 0.999),
    "cushion_restitution_fade": (0.015, 0.0, 0.09),
    "cushion_frequency_ratio": (0.15, 1.45, 1.98),
}
STRIDE, LEAST, MOST = np.array(list(FITTED.values())).T
ROUNDS = 24
FEWEST_SHOTS = 20
LOYALTY = 0.01
"""The constants' pull to where they began. It settles those that the shots say nothing about."""
WORSE = 1.25
"""A shot whose error grows by this factor in a step has probably changed its order of contacts."""


class Calibration(NamedTuple):
    physics: Physics
    left_out: dict[int, float]
    """The error in metres of each track that was far off, by its index."""


class CheckedCalibration(Message):
    physics: Physics
    used: int
    tested: int
    """How many shots the constants were fitted on, and how many others they were tried on."""
    before: float
    after: float
    """The median RMSE in metres of those others, under the constants that were given and under these."""
    far_off: dict[int, float]
    """The error of each track that could not be followed and so was not used, by its index."""


def calibrate(
    tracks: Iterable[Tracked],
    *,
    physics: Overrides = None,
    keep: Collection[str] = (),
    seed: int = 0,
    threads: int = 1,
    progress: Progress = False,
) -> Physics:
    """Fit cloth, balls and cushions to tracked shots, starting from their table's constants or your own.

    The constants named in `keep` stay as they are. The same seed gives the same constants, whatever
    the number of threads. A track that is far off is left out, with a warning.
    """
    for name in sorted(set(keep) - set(Physics.model_fields)):
        raise ValueError(f"keep: there is no constant {name!r}")
    found = calibration_of(all_checked(tracks), physics, keep, seed=seed, threads=threads, progress=progress)
    for index, error in found.left_out.items():
        warnings.warn(f"tracks[{index}] is {100 * error:.0f} cm from its fit, and was left out", stacklevel=2)
    return found.physics


def calibration_of(
    tracks: Sequence[Track],
    start: Overrides,
    keep: Collection[str],
    *,
    seed: int,
    threads: int,
    progress: Progress,
) -> Calibration:
    given = physics_for(table_of(tracks), start)
    shots = [_Shot(track, seed) for track in tracks]
    physics = _improved(shots, given, keep, threads, progress)
    for index in far_off([shot.found.rmse for shot in shots]):
        shots[index].search_thoroughly(physics)
    left_out = {index: shots[index].found.rmse for index in far_off([shot.found.rmse for shot in shots])}
    if 2 * len(left_out) >= len(tracks):
        raise ValueError("tracks: half or more of them cannot be fitted; check their scale and cue ball")
    if left_out:
        shots = [_Shot(track, seed) for index, track in enumerate(tracks) if index not in left_out]
        physics = _improved(shots, given, keep, threads, progress)
    return Calibration(physics, left_out)


def checked_calibration(
    tracks: Iterable[Tracked],
    *,
    physics: Overrides = None,
    seed: int = 0,
    threads: int = 1,
    progress: Progress = False,
) -> CheckedCalibration:
    """Calibrate on three tracks in four, and measure how much closer the others are then followed."""
    every = all_checked(tracks)
    if len(every) < FEWEST_SHOTS:
        raise ValueError(
            f"tracks: a checked calibration needs {FEWEST_SHOTS} shots, but there are {len(every)}"
        )
    given = physics_for(table_of(every), physics)
    used, tested = [index for index in range(len(every)) if index % 4 != 3], every[3::4]
    found = calibration_of(
        [every[index] for index in used], given, (), seed=seed, threads=threads, progress=progress
    )
    before, after = (
        median_error(tested, each, seed=seed, threads=threads) for each in (given, found.physics)
    )
    far = {used[index]: error for index, error in found.left_out.items()}
    return CheckedCalibration(
        physics=found.physics,
        used=len(used) - len(far),
        tested=len(tested),
        before=before,
        after=after,
        far_off=far,
    )


def median_error(
    tracks: Sequence[Track], physics: Overrides, *, seed: int, threads: int, progress: Progress = False
) -> float:
    return median(
        each.rmse for each in fit_many(tracks, physics=physics, seed=seed, threads=threads, progress=progress)
    )


def table_of(tracks: Sequence[Track]) -> str:
    if not tracks:
        raise ValueError("tracks: there are none to calibrate on")
    if len({track.table for track in tracks}) > 1:
        raise ValueError(
            "tracks: some are from a carom table and some from a pool table; calibrate them separately"
        )
    return tracks[0].table


def _improved(
    shots: list["_Shot"], given: Physics, keep: Collection[str], threads: int, progress: Progress
) -> Physics:
    origin = values = np.clip([getattr(given, name) for name in FITTED], LEAST, MOST)
    kept = {name: value for name, value in given.to_dict().items() if name in keep or name not in FITTED}
    step = np.zeros(len(FITTED))
    history = []
    with (
        workers(threads) as pool,
        progress_bar("Calibrating", ROUNDS * len(shots), shown=progress) as advance,
    ):
        for number in range(ROUNDS):
            nudged = values + np.vstack([0 * STRIDE, NUDGE * np.diag(STRIDE)])
            tried = [_physics(kept, row) for row in nudged]
            for _ in pool.map(partial(_Shot.refit, tried=tried, step=step, anew=number % 4 == 0), shots):
                advance()
            history.append((np.mean([np.log(shot.found.rmse + 1e-4) for shot in shots]), values))
            step = _step(shots, values, origin) * (1.0 if number < 0.75 * ROUNDS else 0.5)
            values = np.clip(values + step * STRIDE, LEAST, MOST)
    _, best = min(history, key=lambda entry: entry[0])
    return _physics(kept, np.array([float(f"{value:.4g}") for value in best]))


class _Shot:
    """One track's launch, and how its misses answer to the constants while the launch follows them."""

    found: Found
    misses: Floats
    slopes: Floats

    def __init__(self, track: Track, seed: int) -> None:
        self._search, self._track = Search(track, seed), track
        self._following: Floats | None = None

    def refit(self, tried: list[Physics], step: Floats, anew: bool) -> None:
        """`tried` are the constants after the step, and then the same with each one nudged."""
        tables = [table_record(self._track.table, physics, self._track.size) for physics in tried]
        search, table = self._search, tables[0]
        if self._following is None:
            found = search.first(table, fresh=25, shaken=10)
        else:
            found = search.polish(table, self.found.guess - self._following @ step * SCALES)
            if anew or found.rmse > WORSE * self.found.rmse:
                found = search.best(table, fresh=8, shaken=10, known=found.guess)
        self.found, self.misses = found, search.misses(table, found.guess)

        nudged = [search.misses(table, found.guess + nudge) for nudge in NUDGE * np.diag(SCALES)]
        nudged += [search.misses(other, found.guess) for other in tables[1:]]
        slopes = (np.array(nudged) - self.misses).T / NUDGE
        if np.abs(slopes).max() > 10:  # A nudge changed the order of contacts: these are no slopes.
            slopes[:] = 0
        own, shared = slopes[:, :TERMS], slopes[:, TERMS:]
        following = np.linalg.solve(own.T @ own + 1e-9 * np.eye(TERMS), own.T @ shared).astype(np.float64)
        self._following, self.slopes = following, shared - own @ following

    def search_thoroughly(self, physics: Physics) -> None:
        table = table_record(self._track.table, physics, self._track.size)
        self.found = self._search.best(table, fresh=FRESH_STARTS, shaken=SHAKES, known=self.found.guess)


def _step(shots: list[_Shot], values: Floats, origin: Floats) -> Floats:
    """In strides."""
    floor = 0.5 * np.median([shot.found.rmse for shot in shots]) + 1e-4
    weighted = [(shot, 1 / (shot.found.rmse**2 + floor**2)) for shot in shots]
    curvature = LOYALTY * np.eye(len(FITTED)) + sum(w * shot.slopes.T @ shot.slopes for shot, w in weighted)
    slope = LOYALTY * (values - origin) / STRIDE + sum(
        w * shot.slopes.T @ shot.misses for shot, w in weighted
    )
    root = np.linalg.cholesky(curvature)
    bounds = np.maximum((LEAST - values) / STRIDE, -1), np.minimum((MOST - values) / STRIDE, 1)
    return np.asarray(lsq_linear(root.T, -np.linalg.solve(root, slope), bounds, method="bvls").x)


def _physics(kept: dict[str, float | bool], values: Floats) -> Physics:
    return Physics.model_validate(dict(zip(FITTED, values.tolist(), strict=True)) | kept)
