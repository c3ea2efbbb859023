"""A tracked shot: where a camera saw each ball, and when. Seconds and metres, on a carom table."""

from collections.abc import Mapping
from functools import cached_property
from itertools import combinations
from math import dist
from operator import itemgetter
from typing import Annotated, Any, Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from pydantic import Field, ValidationInfo, field_validator, model_validator

from cuehall.errors import read_as, with_plain_errors
from cuehall.messages import Message, Point
from cuehall.physics.structs import Floats
from cuehall.shots.shot import Id, balls_of
from cuehall.tables.geometry import Geometry, Size, geometry_of
from cuehall.tracking.scale import scale_fault

TRACKED_BALLS = balls_of("carom")
MOST_SAMPLES = 20_000
"""Of one ball in one shot."""
MOVED = 0.008
"""m. A ball that is further than this from where it lay has moved, whatever the camera's noise."""
SLACK = 0.01
"""m. A ball at rest may seem to be this far inside a cushion or another ball."""

Series = Annotated[
    list[Annotated[float, Field(strict=True, gt=-1e15, lt=1e15)]],
    Field(min_length=1, max_length=MOST_SAMPLES, fail_fast=True),
]


class Trail(Message):
    """One ball's samples. The first is where it lay."""

    t: Series
    x: Series
    y: Series

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if not len(self.t) == len(self.x) == len(self.y):
            counts = f"{len(self.t)}, {len(self.x)} and {len(self.y)}"
            raise ValueError(f"t, x and y must be equally long, and have {counts} samples")
        for index in np.flatnonzero(np.diff(self.t) < 0)[:1]:
            early, late = self.t[index + 1], self.t[index]
            raise ValueError(f"time runs backwards at sample {index + 2}, from {late:g} to {early:g}")
        if len(self.t) > 1 and self.t[0] == self.t[-1]:
            raise ValueError("time stands still: every sample has the same t")
        return self

    def steady(self) -> Floats:
        """Rows of t, x, y, without repeated frames and without samples that jump out of their neighbours."""
        rows = np.array([self.t, self.x, self.y]).T
        rows = rows[np.diff(rows[:, 0], prepend=-np.inf) > 1e-6]
        around = sliding_window_view(np.pad(rows[:, 1:], ((3, 3), (0, 0)), mode="edge"), 7, axis=0)
        # Along a path a sample is its neighbours' median; at a rebound it is about two steps from that.
        step = np.median(np.hypot(*np.diff(around).swapaxes(0, 1)), axis=1)
        jump = np.hypot(*(rows[:, 1:] - np.median(around, axis=2)).T)
        return rows.compress(jump < 0.03 + 3 * step, axis=0)


@with_plain_errors
class Track(Message):
    id: Id = None
    """Echoed in the fit."""
    size: Size | None = None
    """Of a table, or balls, of another size than the match table's."""
    balls: dict[str, Trail]
    cue: str = Field("", validate_default=True)
    """The ball that was struck. By default the one that moves first."""

    @field_validator("size")
    @classmethod
    def _size_suits(cls, size: Size | None) -> Size | None:
        geometry_of("carom", size)
        return size

    @field_validator("balls", mode="before")
    @classmethod
    def _known_balls(cls, balls: object) -> object:
        if isinstance(balls, Mapping):
            if not balls:
                raise ValueError("none is seen")
            for name in (str(name) for name in balls if name not in TRACKED_BALLS):
                raise ValueError(
                    f"the carom table has no ball {name[:40]!r}, only {', '.join(TRACKED_BALLS)}"
                )
        return balls

    @field_validator("cue")
    @classmethod
    def _named_or_first_to_move(cls, cue: str, info: ValidationInfo) -> str:
        if cue or "balls" not in info.data:
            return cue
        return first_to_move(info.data["balls"], geometry_of("carom", info.data.get("size")).radius)

    @model_validator(mode="after")
    def _a_shot_on_the_table(self) -> Self:
        if self.cue not in self.balls:
            raise ValueError(f"cue: {self.cue[:40]!r} is not among the balls")
        trails = {name: trail.steady() for name, trail in self.balls.items()}
        if fault := scale_fault(trails, self.geometry) or self.geometry.fault(self.position):
            raise ValueError(fault)
        if np.sum(np.hypot(*(trails[self.cue][:, 1:] - self.position[self.cue]).T) > MOVED) < 3:
            raise ValueError(f"cue: {self.cue} must be seen in motion at least 3 times, to tell its launch")
        return self

    @classmethod
    def from_dict(cls, document: object) -> Self:
        """Read a track's document. A ValueError names the field that is wrong, or the likely cause."""
        return read_as(cls, document, "a track")

    @property
    def geometry(self) -> Geometry:
        return geometry_of("carom", self.size)

    @property
    def first_mover(self) -> str:
        return first_to_move(self.balls, self.geometry.radius)

    @property
    def begins(self) -> float:
        """The time of the first sample."""
        return min(trail.t[0] for trail in self.balls.values())

    @cached_property
    def position(self) -> dict[str, Point]:
        """Where the balls lay: their first samples, eased out of the cushions and out of each other."""
        table, radius = self.geometry, self.geometry.radius
        places = {name: np.array([trail.x[0], trail.y[0]]) for name, trail in self.balls.items()}
        for _ in range(40):
            for one, other in combinations(places.values(), 2):
                if 0 < (overlap := 2 * radius - dist(one, other)) < SLACK:
                    apart = (one - other) * 0.5 * overlap / dist(one, other)
                    one[:], other[:] = one + apart, other - apart
            for place in places.values():
                inside = np.clip(place, radius, [table.length - radius, table.width - radius])
                if dist(inside, place) < SLACK:
                    place[:] = inside
        return {name: (float(x), float(y)) for name, (x, y) in places.items()}


Tracked = Track | Mapping[str, Any]
"""A track, or its document."""


def first_to_move(balls: Mapping[str, Trail], radius: float) -> str:
    """Of balls that set off together, the one that does not move straight away from another."""
    outsets = {}
    for name, trail in balls.items():
        rows, start = trail.steady(), np.array([trail.x[0], trail.y[0]])
        # Noise may carry a resting ball past the mark, but not for three samples running.
        away = np.append(np.hypot(*(rows[:, 1:] - start).T) > MOVED, [True, True, True])
        if (index := sliding_window_view(away, 3).all(axis=1).argmax()) < len(rows):
            outsets[name] = rows[index, 0], start, rows[index, 1:] - start
    if not outsets:
        return next(name for name in TRACKED_BALLS if name in balls)
    earliest, leader, _ = min(outsets.values(), key=itemgetter(0))
    # A cue ball that lay almost against another stops on it unseen, and may only then roll on.
    first = {
        name: (start, way)
        for name, (time, start, way) in outsets.items()
        if time <= earliest + (0.25 if dist(start, leader) < 2 * (radius + MOVED) else 0)
    }

    def pushed(name: str) -> float:
        start, way = first[name]
        lines = (start - other for other, _ in first.values())
        return max((line @ way / np.hypot(*line) / np.hypot(*way) for line in lines if line.any()), default=0)

    return min(first, key=pushed)
