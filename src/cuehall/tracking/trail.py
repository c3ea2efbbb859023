"""One ball's samples, and what they show without any physics."""

from collections.abc import Mapping
from math import dist
from operator import itemgetter
from typing import Annotated, Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from pydantic import Field, model_validator

from cuehall.messages import Message
from cuehall.physics.structs import Floats
from cuehall.tables.geometry import Geometry

MOST_SAMPLES = 20_000
"""Of one ball in one shot."""
MOVED = 0.008
"""m. A ball that is further than this from where it lay has moved, unless the camera's noise is as large."""
UNDER_WAY = 0.03
"""m. Not even a camera that drifts moves a ball so far."""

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
            raise ValueError(f"t, x and y must be equally long, but have {counts} samples")
        for index in np.flatnonzero(np.diff(self.t) < 0)[:1]:
            early, late = self.t[index + 1], self.t[index]
            raise ValueError(f"time runs backwards at sample {index + 2}, from {late:g} to {early:g}")
        if len(self.t) > 1 and self.t[0] == self.t[-1]:
            raise ValueError("every sample has the same t")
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

    def moves(self) -> bool:
        rows = self.steady()
        return _first_beyond(rows, _noticed(rows)) < len(rows)

    def outset(self) -> Floats:
        """The steady rows from the first in which the ball has set off."""
        rows = self.steady()
        away = _from_start(rows)
        index = min(_first_beyond(rows, min(UNDER_WAY, away.max() / 2)), len(rows) - 2)
        while (
            away[index - 1] > MOVED and away[index] - away[index - 1] > 0.02 * np.diff(rows[:, 0])[index - 1]
        ):
            index -= 1
        return rows[index:]

    def ends_in_pocket(self, table: Geometry, until: float) -> bool:
        """Whether it was last seen in a pocket, or was lost before that time as it was about to reach one."""
        if not (table.pockets and self.moves()):
            return False
        rows = self.steady()
        before, last = rows[-2:, 1:]
        ahead = 2 * table.radius + dist(before, last) if rows[-1, 0] < until else 0
        return any(
            dist(last, centre) < radius or dist(last, centre) < min(dist(before, centre), radius + ahead)
            for centre, radius in table.pockets
        )


def _from_start(rows: Floats) -> Floats:
    return np.asarray(np.hypot(*(rows[:, 1:] - rows[0, 1:]).T))


def _noticed(rows: Floats) -> float:
    """The least move that is not noise, by how far samples lie from the line between their neighbours."""
    if len(rows) < 12:
        return MOVED
    share = (rows[1:-1, :1] - rows[:-2, :1]) / (rows[2:, :1] - rows[:-2, :1])
    off = rows[1:-1] - rows[:-2] - share * (rows[2:] - rows[:-2])
    return float(np.clip(3.5 * np.median(np.hypot(*off[:, 1:].T)), MOVED, UNDER_WAY))


def _first_beyond(rows: Floats, distance: float) -> int:
    """Noise may carry a resting ball so far, but not for three samples running. Past the end if it stays."""
    away = np.append(_from_start(rows) > distance, [True, True, True])
    return int(sliding_window_view(away, 3).all(axis=1).argmax())


def first_to_move(balls: Mapping[str, Trail], radius: float) -> str:
    """Of balls that set off together, the one that does not move straight away from another."""
    outsets = {}
    for name, trail in balls.items():
        rows, start = trail.steady(), np.array([trail.x[0], trail.y[0]])
        if (index := _first_beyond(rows, _noticed(rows))) < len(rows):
            outsets[name] = rows[index, 0], start, rows[index, 1:] - start
    if not outsets:
        return next(iter(balls))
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
