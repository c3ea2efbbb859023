"""The shot that follows a track best."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from statistics import median
from typing import Any

import numpy as np

from cuehall.physics.structs import Floats
from cuehall.shots.kernel_input import table_record
from cuehall.shots.result import Result
from cuehall.shots.shot import Launch, Shot, Stroke
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import Overrides
from cuehall.tracking.descent import motion_of
from cuehall.tracking.progress import Progress, progress_bar
from cuehall.tracking.search import Search
from cuehall.tracking.strokes import stroke_found
from cuehall.tracking.track import Track, Tracked
from cuehall.tracking.trail import Trail

FRESH_STARTS, SHAKES = 50, 70
SECOND_LOOKS = 0.04, 0.045, 0.05, 0.055
"""m. For each of these that a fit's error is over, the search is made again, as it may have been unlucky."""
FAR_OFF = 0.2
"""m. The worst of 87 real shots is followed to 0.14 m, and their median to 0.027 m."""


@dataclass(frozen=True)
class Fit:
    shot: Shot
    """With a launch, ready to be simulated."""
    start: float
    """The track's time at which the ball was struck."""
    rmse: float
    """In metres, of the distance from every sample of every ball, the first of each aside."""
    stroke: Stroke
    """The one that gives the launch. Where no ordinary stroke does, the one that follows the track best."""
    track: Track = field(repr=False)
    guess: Floats = field(repr=False, compare=False)
    """The launch and the start, as `descent` describes them."""

    @property
    def id(self) -> str | int | float | None:
        return self.track.id

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "shot": self.shot.to_dict(),
            "start": self.start,
            "rmse": self.rmse,
            "stroke": self.stroke.model_dump(),
        }


def fit(track: Tracked, *, physics: Overrides = None, seed: int = 0) -> Fit:
    """Find the launch and the moment of a tracked shot, under its table's constants or your own."""
    track = Track.from_dict(track)
    position = track.shot(physics)
    table = table_record(track.table, position.physics, track.size)
    search = Search(track, seed)
    found = search.first(table, fresh=FRESH_STARTS, shaken=SHAKES)
    for limit in SECOND_LOOKS:
        if found.rmse > limit:
            again = search.best(table, fresh=FRESH_STARTS, shaken=SHAKES)
            found = min(found, again, key=lambda each: each.rmse)
    motion = motion_of(found.guess, table.radius)
    shot = position.model_copy(update={"launch": Launch(velocity=motion[:2], spin=motion[2:])})
    start = track.begins + float(found.guess[5])
    stroke = stroke_found(search, position, found)
    return Fit(shot, start, rmse_of(track.balls, simulate(shot), start), stroke, track, found.guess)


def fit_many(
    tracks: Iterable[Tracked],
    *,
    physics: Overrides = None,
    seed: int = 0,
    threads: int = 1,
    progress: Progress = False,
) -> Iterator[Fit]:
    """Yields what `fit` gives for each track, in order, whatever the number of threads."""
    checked = all_checked(tracks)
    with workers(threads) as pool, progress_bar("Fitting", len(checked), shown=progress) as advance:
        for fitted in pool.map(lambda track: fit(track, physics=physics, seed=seed), checked):
            advance()
            yield fitted


def far_off(errors: Sequence[float]) -> list[int]:
    """The indices of the fits that are too poor to be of the shot played: in metres, or beside the rest."""
    limit = min(max(8 * median(errors), FAR_OFF / 4), FAR_OFF) if errors else FAR_OFF
    return [index for index, error in enumerate(errors) if error > limit]


def all_checked(tracks: Iterable[Tracked]) -> list[Track]:
    """A ValueError names the first bad one."""
    checked: list[Track] = []
    for track in tracks:
        try:
            checked.append(Track.from_dict(track))
        except ValueError as error:
            raise ValueError(f"tracks[{len(checked)}]: {error}") from None
    return checked


@contextmanager
def workers(threads: int) -> Iterator[ThreadPoolExecutor]:
    """A pool that drops its queue when the work is given up, so that Ctrl-C ends it at once."""
    if threads < 1:
        raise ValueError("threads: should be at least 1")
    pool = ThreadPoolExecutor(threads)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def rmse_of(trails: Mapping[str, Trail], result: Result, start: float) -> float:
    """The search leaves stray samples out. This does not. A pocketed ball stays where it dropped."""
    misses = []
    for name, trail in trails.items():
        times = np.minimum(np.array(trail.t[1:]) - start, result.segments[name][-1, 0])
        misses.append(result.positions(times)[name] - np.array([trail.x[1:], trail.y[1:]]).T)
    return float(np.sqrt(np.mean(np.sum(np.vstack(misses) ** 2, axis=1))))
