"""Many games of one kind, each a row of an array, played a stroke at a time."""

from abc import ABC, abstractmethod
from math import isnan
from typing import Any, NamedTuple

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import ArrayLike, NDArray

from cuehall.ai.forgiving.error import REFERENCE
from cuehall.envs.streams import Rows, Streams
from cuehall.messages import Point
from cuehall.physics.strike import MAX_TIPS
from cuehall.physics.structs import Flags, Floats
from cuehall.shots.batch import Batch, clip_strokes, simulate_many
from cuehall.shots.diagram.shapes import Sheet
from cuehall.shots.diagram.shot import draw_position
from cuehall.shots.shot import Shot

Observations = NDArray[np.float32]
Info = dict[str, Any]

FRAME_WIDTH = 640
"""Pixels."""


class Step(NamedTuple):
    """What the referee made of a stroke in each of some games."""

    positions: Floats
    rewards: Floats
    ended: Flags
    info: Info


class Games(ABC):
    """The single and the vector environment both play through this, so they cannot disagree."""

    speeds: tuple[float, float]
    """m/s: of the softest and the hardest stroke."""
    observation_space: Space[Any]

    def __init__(self, count: int, shot: Shot, stroke_error: float) -> None:
        """`shot` gives the table, its constants and the order of the balls."""
        if not 0 <= stroke_error <= 100:
            raise ValueError("stroke_error: should be from 0 to 100 times the reference error")
        self.shot = shot
        self.positions = np.zeros((count, len(shot.balls), 2))
        self.streams = Streams(count)
        self.action_space = Box(-1, 1, (4,), np.float32)
        self._deviations = stroke_error * REFERENCE

    @abstractmethod
    def first_positions(self, rows: Rows) -> Floats: ...

    @abstractmethod
    def judge(self, before: Floats, batch: Batch) -> Step: ...

    @abstractmethod
    def observations(self) -> Observations: ...

    def restart(self, rows: Rows) -> None:
        if len(rows):
            self.positions[rows] = self.first_positions(rows)

    def play(self, rows: Rows, actions: Floats, threads: int = 1) -> Step:
        """One action in each of these games."""
        strokes, before = self.strokes_of(actions), self.positions.take(rows, axis=0)
        if self._deviations.any():
            strokes[:, :4] += self.streams.normal(rows, 4) * self._deviations * strokes[:, 1:2]
            strokes = clip_strokes(strokes)
        step = self.judge(before, simulate_many(self.shot, strokes, threads, positions=before))
        self.positions[rows] = step.positions
        return step

    def strokes_of(self, actions: Floats) -> Floats:
        """The square of side and follow is bent onto the disc of the tip, so every action is a stroke."""
        aim, power, side, follow = actions.clip(-1, 1).T
        softest, hardest = self.speeds
        strokes = np.zeros((len(actions), 5))
        strokes[:, 0] = 180 * aim
        strokes[:, 1] = softest + (hardest - softest) / 2 * (power + 1)
        strokes[:, 2] = MAX_TIPS * side * np.sqrt(1 - 0.5 * follow * follow)
        strokes[:, 3] = MAX_TIPS * follow * np.sqrt(1 - 0.5 * side * side)
        return strokes

    def balls_in(self, position: Floats) -> dict[str, Point]:
        places = zip(self.shot.balls, position.tolist(), strict=True)
        return {name: (x, y) for name, (x, y) in places if not isnan(x)}

    def frame(self, row: int) -> NDArray[np.uint8]:
        return Sheet([draw_position(self.shot, self.balls_in(self.positions[row]))]).pixels(FRAME_WIDTH)


def checked_actions(given: ArrayLike, shape: tuple[int, ...]) -> Floats:
    actions = np.asarray(given, np.float64)
    if actions.shape != shape:
        raise ValueError(f"action: should have shape {shape}: aim, power, side, follow; not {actions.shape}")
    if np.isnan(actions).any():
        raise ValueError("action: holds NaN")
    return actions


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "rgb_array"):
        raise ValueError('render_mode: should be "rgb_array" or None')
    return mode
