"""Many games of one kind, each a row of an array, played a stroke at a time."""

from abc import ABC, abstractmethod
from concurrent.futures import ThreadPoolExecutor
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
from cuehall.shots.batch import Batch, clip_strokes, legal_positions, simulate_many
from cuehall.shots.diagram.shapes import Sheet
from cuehall.shots.diagram.shot import draw_position
from cuehall.shots.kernel_input import setup_of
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
    needed: tuple[str, ...]
    """The balls that every position must have."""
    observation_space: Space[Any]

    def __init__(self, count: int, shot: Shot, stroke_error: float, starts: ArrayLike | None) -> None:
        """`shot` gives the table, its constants and the balls' order. Episodes begin at one of `starts`."""
        if not 0 <= stroke_error <= 100:
            raise ValueError("stroke_error: should be from 0 to 100 times the reference error")
        self.shot = shot
        self.positions = np.zeros((count, len(shot.balls), 2))
        self.streams = Streams(count)
        self.action_space = Box(-1, 1, (4,), np.float32)
        self._deviations = stroke_error * REFERENCE
        self._starts = None if starts is None else self.checked(starts)

    @abstractmethod
    def first_positions(self, rows: Rows) -> Floats: ...

    @abstractmethod
    def judge(self, before: Floats, batch: Batch) -> Step: ...

    @abstractmethod
    def observations(self) -> Observations: ...

    def checked(self, given: ArrayLike) -> Floats:
        """(n, balls, 2), from that or from one position. A ValueError names a row that is not legal."""
        try:
            positions = np.array(given, np.float64, ndmin=3)
        except (TypeError, ValueError):
            positions = np.empty(0)
        positions = legal_positions(self.shot, setup_of(self.shot).table, positions, max(len(positions), 1))
        for name in self.needed:
            if (absent := np.isnan(positions[:, list(self.shot.balls).index(name), 0])).any():
                raise ValueError(f"positions, row {absent.argmax()}: the game needs {name}, which is NaN")
        return positions

    def for_each_game(self, given: ArrayLike | None) -> Floats | None:
        """The positions that a reset was given: one for all the games, or one each."""
        if given is None:
            return None
        positions, count = self.checked(given), len(self.positions)
        if len(positions) not in (1, count):
            raise ValueError(f"positions: should be one position, or one for each of the {count} games")
        return np.broadcast_to(positions, self.positions.shape)

    def restart(self, rows: Rows, given: Floats | None = None) -> None:
        if given is not None:
            self.positions[rows] = given[rows]
        elif self._starts is not None:
            drawn = self.streams.uniform(rows, 1)[:, 0] * len(self._starts)
            self.positions[rows] = self._starts[drawn.astype(np.intp)]
        elif len(rows):
            self.positions[rows] = self.first_positions(rows)

    def play(self, rows: Rows, actions: Floats, threads: int = 1) -> Step:
        """One action in each of these games. A thread does all the work of its share, the refereeing too."""
        if threads == 1 or len(rows) < threads:
            return self._play(rows, actions)
        first, *others = zip(np.array_split(rows, threads), np.array_split(actions, threads), strict=True)
        with ThreadPoolExecutor(threads - 1) as pool:
            begun = [pool.submit(self._play, *share) for share in others]
            steps = [self._play(*first), *(each.result() for each in begun)]
        positions, rewards, ended, infos = zip(*steps, strict=True)
        info = {key: np.concatenate([each[key] for each in infos]) for key in infos[0]}
        return Step(np.concatenate(positions), np.concatenate(rewards), np.concatenate(ended), info)

    def _play(self, rows: Rows, actions: Floats) -> Step:
        strokes, before = self.strokes_of(actions), self.positions.take(rows, axis=0)
        if self._deviations.any():
            strokes[:, :4] += self.streams.normal(rows, 4) * self._deviations * strokes[:, 1:2]
            strokes = clip_strokes(strokes)
        step = self.judge(before, simulate_many(self.shot, strokes, positions=before))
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
        raise ValueError(f"action: should have shape {shape} (aim, power, side, follow), not {actions.shape}")
    if np.isnan(actions).any():
        raise ValueError("action: contains NaN")
    return actions


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "rgb_array"):
        raise ValueError('render_mode: should be "rgb_array" or None')
    return mode
