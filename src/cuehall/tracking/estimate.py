"""The stroke that was most likely played, and how far from it the truth may lie.

`fit` takes the table's constants, the balls' places and the camera's map of the table as exact, so their
errors end up in the spin. Here they are all fitted too, each held near its usual value. A ball's misses are
taken for the camera's noise plus a random walk along its path, which stands for what the model gets wrong. So
the first moments, which say most about the stroke, count for most. The sizes of the noise and of the walk are
those that make the track likeliest.
"""

from functools import partial
from itertools import product
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from scipy.linalg import solve_triangular
from scipy.optimize import least_squares

from cuehall.physics.structs import Floats
from cuehall.shots.kernel_input import setup_of
from cuehall.shots.simulate import simulate
from cuehall.tracking.fitting import Fit
from cuehall.tracking.search import Search
from cuehall.tracking.stroke_model import FOLLOW, SIDE, SPEED, STROKE_SPREADS, StrokeModel
from cuehall.tracking.strokes import opening_stroke

MAP_SPREAD = 0.004
"""m. Of each term of a quadratic that bends the camera's map of the table."""
NOISES = np.geomspace(0.0004, 0.02, 12)
WALKS = np.geomspace(0.0005, 0.08, 12)
"""The sizes that are tried: in metres, and in metres for each root of a metre rolled."""
HORIZONS = 0.6, 1.5, 3.5, np.inf
"""Seconds. As in the search, ever more of the shot is fitted."""
OUTLYING = 3
"""In standard deviations. A miss beyond this counts for less."""
FADED_SIDE = 0.2
"""Tips. Less side than this may be gone before the first contact, so that the misses have no slope in it."""
PROBE = 1.0
"""Tips. Side and follow are each held so far from their best, since slopes miss a spin that saturates."""
RIVAL = 6
"""Of twice the log likelihood. Another solution that is so nearly as likely cannot be ruled out."""
FIRST_SIZES = 0.004, 0.006
OPENINGS = 3.0, 1.0
"""Seconds. A stroke that was fitted to so little of the shot has less of the model's error in it."""


class Estimate(NamedTuple):
    model: StrokeModel
    terms: Floats
    covariance: Floats
    """Of the terms, as the slopes at the best ones give it."""
    probes: list[tuple[Floats, float]]
    """The best terms with the tip held elsewhere, and by how many standard deviations each is worse."""
    rivals: list[Floats]
    """Other solutions that explain the track about as well."""
    walk: float
    """The size of the model's error, as in `WALKS`."""
    closest: Floats
    """The same speed and tip, with whatever else brings the path nearest to the track."""
    rmse: float
    """Under `closest`, of the balls that move, without stray samples."""


def estimate(fitted: Fit) -> Estimate:
    problem = _Problem(fitted)
    count = len(problem.model.spreads)
    tried = [problem.settled(*first) for first in problem.firsts]
    likeliest = min(tried, key=itemgetter(0))[2]
    if abs(likeliest[SIDE]) * STROKE_SPREADS[SIDE] < FADED_SIDE:
        for side in (-2 * FADED_SIDE, 2 * FADED_SIDE):
            turned = np.where(np.arange(len(likeliest)) == SIDE, side / STROKE_SPREADS[SIDE], likeliest)
            tried.append(problem.settled(turned, HORIZONS))
    least, sizes, best = min(tried, key=itemgetter(0))
    problem.weigh(*sizes)
    best = problem.solved(best)
    rivals = [unknowns[:count] for cost, _, unknowns in tried if cost < least + RIVAL]

    slopes = problem.slopes(best) / np.hypot(1, problem.residuals(best) / OUTLYING)[:, None]
    covariance = np.linalg.inv(slopes.T @ slopes).astype(np.float64)
    probes = []
    for term, step in product((SIDE, FOLLOW), (-PROBE, PROBE)):
        along = covariance[term] / covariance[term, term] * step / STROKE_SPREADS[term]
        probe = problem.solved(np.clip(best + along, *problem.bounds), held=term)
        probes.append((probe[:count], max(problem.cost(probe) - problem.cost(best), 0.5) ** 0.5))
    return Estimate(
        problem.model,
        best[:count],
        covariance[:count, :count],
        probes,
        rivals,
        sizes[1],
        *problem.closest(best[:count]),
    )


class _Problem:
    """Its unknowns are the model's terms, and then the map's."""

    def __init__(self, fitted: Fit) -> None:
        track = fitted.track
        position, start = track.shot(fitted.shot.physics), fitted.start - track.begins
        search = Search(track, 0)
        search.forget_strays(setup_of(position).table, fitted.guess)
        moved = [name for name, trail in track.balls.items() if name == track.cue or trail.moves()]
        samples = _thinned(search.samples, start)
        self.model = StrokeModel(position, fitted.stroke, start, samples, moved)
        self.moving = np.isin(samples[:, 1], [track.names.index(name) for name in moved])
        self._seconds = samples[:, 0] - start

        x, y = (2 * samples[:, 2:] / [track.geometry.length, track.geometry.width] - 1).T
        shapes = MAP_SPREAD * np.column_stack([np.ones_like(x), x, y, x * x - 0.5, x * y, y * y - 0.5])
        self.bends = np.einsum("nk,ab->nabk", shapes, np.eye(2)).reshape(len(x), 2, -1)
        free = np.full(self.bends.shape[-1], np.inf)
        self.bounds = np.append(self.model.bounds[0], -free), np.append(self.model.bounds[1], free)

        firsts = [
            (fitted.stroke, start),
            *(opening_stroke(search, position, fitted.guess, each) for each in OPENINGS),
        ]
        self.firsts = [
            (
                np.append(self.model.terms_of(*first), np.zeros(len(free))),
                HORIZONS[-1 if number == 0 else 0 :],
            )
            for number, first in enumerate(firsts)
        ]
        """Where to start from, and with which horizons."""

        times = np.linspace(0, max(self._seconds.max(), 0.1), 400)
        rolled = {
            name: np.append(0, np.cumsum(np.nan_to_num(np.hypot(*np.diff(places, axis=0).T))))
            for name, places in simulate(fitted.shot).positions(times).items()
        }
        self._balls = []
        for number, name in enumerate(track.names):
            if len(own := np.flatnonzero(samples[:, 1] == number)):
                # A ball that is hit late inherits the error that the cue ball has gathered by then.
                inherited = rolled[track.cue][np.argmax(rolled[name] > 0) - 1] * (name != track.cue)
                way = inherited + np.interp(self._seconds[own], times, rolled[name])
                self._balls.append((own, np.minimum.outer(way, way)))

    def settled(
        self, unknowns: Floats, horizons: tuple[float, ...]
    ) -> tuple[float, tuple[float, float], Floats]:
        """The nearest solution, after what `likeliest_sizes` says of it."""
        self.weigh(*FIRST_SIZES)
        unknowns = self.solved(unknowns, horizons)
        self.weigh(*self.likeliest_sizes(unknowns)[1])
        unknowns = self.solved(unknowns)
        return *self.likeliest_sizes(unknowns), unknowns

    def closest(self, terms: Floats) -> tuple[Floats, float]:
        """With the RMSE. Every sample counts alike here, since this path is drawn over the track."""
        model, weight = self.model, 1 / (0.002 * np.sqrt(self.moving.sum()))
        pull = np.where(np.isin(np.arange(len(terms)), [SPEED, SIDE, FOLLOW]), 1e4, 0.5)

        def residuals(tried: Floats) -> Floats:
            return np.append(weight * model.misses(tried), pull * (tried - terms))

        def slopes(tried: Floats) -> Floats:
            return np.vstack([weight * model.slopes(tried).reshape(-1, len(terms)), np.diag(pull)])

        closest = least_squares(
            residuals, terms, slopes, model.bounds, x_scale="jac", ftol=1e-3, max_nfev=25
        ).x
        return closest, float(np.sqrt(np.mean(np.sum(model.misses(closest)[self.moving] ** 2, axis=1))))

    def weigh(self, noise: float, walk: float) -> None:
        """Each whitened miss depends only on earlier samples, so a horizon can cut them off."""
        self._whiteners = []
        for own, shared in self._balls:
            root = np.linalg.cholesky(noise**2 * np.eye(len(own)) + walk**2 * shared)
            self._whiteners.append((own, solve_triangular(root, np.eye(len(own)), lower=True)))

    def likeliest_sizes(self, unknowns: Floats) -> tuple[float, tuple[float, float]]:
        """Minus twice their log marginal likelihood, with the problem made linear here, and the sizes."""
        slopes = self._raw_slopes(unknowns)
        rows = np.dstack([slopes, self.misses(unknowns) - slopes @ unknowns])
        bases = [(own, *np.linalg.eigh(shared)) for own, shared in self._balls if self.moving[own[0]]]
        turned = np.vstack(
            [np.tensordot(basis.T, rows[own], 1).reshape(2 * len(own), -1) for own, _, basis in bases]
        )
        lengths = np.repeat(np.concatenate([values for _, values, _ in bases]), 2)

        def unlikelihood(sizes: tuple[float, float]) -> float:
            variances = sizes[0] ** 2 + sizes[1] ** 2 * lengths
            normal = turned.T @ (turned / variances[:, None]) + np.eye(turned.shape[1])
            root = np.diag(np.linalg.cholesky(normal))
            return float(np.log(variances).sum() + 2 * np.log(root[:-1]).sum() + root[-1] ** 2)

        return min((unlikelihood(sizes), sizes) for sizes in product(NOISES.tolist(), WALKS.tolist()))

    def solved(
        self, unknowns: Floats, horizons: tuple[float, ...] = (np.inf,), held: int | None = None
    ) -> Floats:
        low, high = (np.copy(bound) for bound in self.bounds)
        if held is not None:
            low[held], high[held] = unknowns[held] - 1e-9, unknowns[held] + 1e-9
        for horizon in horizons:
            unknowns = least_squares(
                partial(self.residuals, horizon=horizon),
                unknowns,
                partial(self.slopes, horizon=horizon),
                (low, high),
                loss="cauchy",
                f_scale=OUTLYING,
                x_scale="jac",
                ftol=1e-3,
                max_nfev=15,
            ).x
        return unknowns

    def cost(self, unknowns: Floats) -> float:
        """In variances."""
        return OUTLYING**2 * float(np.log1p((self.residuals(unknowns) / OUTLYING) ** 2).sum())

    def misses(self, unknowns: Floats) -> Floats:
        count = len(self.model.spreads)
        return np.asarray(self.model.misses(unknowns[:count]) + self.bends @ unknowns[count:])

    def residuals(self, unknowns: Floats, horizon: float = np.inf) -> Floats:
        """In standard deviations: the misses, and then how far each unknown is from its usual value."""
        return np.append(self._whitened(self.misses(unknowns))[self._seconds < horizon], unknowns)

    def slopes(self, unknowns: Floats, horizon: float = np.inf) -> Floats:
        whitened = self._whitened(self._raw_slopes(unknowns))[self._seconds < horizon]
        return np.vstack([whitened.reshape(-1, len(unknowns)), np.eye(len(unknowns))])

    def _raw_slopes(self, unknowns: Floats) -> Floats:
        return np.dstack([self.model.slopes(unknowns[: len(self.model.spreads)]), self.bends])

    def _whitened(self, rows: Floats) -> Floats:
        out = np.empty_like(rows)
        for own, whitener in self._whiteners:
            out[own] = np.tensordot(whitener, rows[own], 1)
        return out


def _thinned(samples: Floats, start: float) -> Floats:
    """Up to 60 samples a second of each ball round the stroke, and ever fewer further from it."""
    seconds = samples[:, 0] - start
    slots = np.floor(np.where(seconds < 0, 4, 20) * np.arcsinh(3 * seconds))
    _, firsts = np.unique(np.column_stack([slots, samples[:, 1]]), axis=0, return_index=True)
    return np.ascontiguousarray(samples[np.sort(firsts)])
