"""An inning of three-cushion from a random position: it lasts until the first miss."""

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import ArrayLike

from cuehall.disciplines.three_cushion import THREE_CUSHION
from cuehall.envs.games import Games, Observations, Step
from cuehall.envs.interfaces import BatchEnv, SingleEnv
from cuehall.envs.streams import Rows
from cuehall.physics.structs import Floats
from cuehall.shots.batch import Batch
from cuehall.shots.rack import Measures, rack
from cuehall.shots.shot import Shot
from cuehall.tables.constants import Overrides


class Innings(Games):
    speeds = THREE_CUSHION.power
    needed = THREE_CUSHION.balls

    def __init__(
        self,
        count: int,
        stroke_error: float = 0.0,
        physics: Overrides = None,
        size: Measures = None,
        positions: ArrayLike | None = None,
    ) -> None:
        balls = rack("three_cushion", size=size).balls
        super().__init__(
            count, Shot.from_dict({"balls": balls, "physics": physics, "size": size}), stroke_error, positions
        )
        table = self.shot.geometry
        self.observation_space = Box(0, np.array([table.length, table.width] * 3, np.float32))

    def first_positions(self, rows: Rows) -> Floats:
        table = self.shot.geometry
        span = np.array([table.length, table.width]) - 2 * table.radius
        positions = (table.radius + np.tile(span, 3) * self.streams.uniform(rows, 6)).reshape(-1, 3, 2)
        x, y = np.ascontiguousarray(positions.T)
        squared = (x - x[[1, 2, 0]]) ** 2 + (y - y[[1, 2, 0]]) ** 2
        if (crowded := (squared <= (2 * table.radius) ** 2).any(axis=0)).any():
            positions[crowded] = self.first_positions(rows[crowded])
        return np.asarray(positions)

    def judge(self, before: Floats, batch: Batch) -> Step:
        info = {key: getattr(batch, key) for key in ("first", "cushions", "foul", "kiss", "miss")}
        return Step(batch.final, batch.scores.astype(np.float64), ~batch.scores, info)

    def observations(self) -> Observations:
        return self.positions.reshape(-1, 6).astype(np.float32)


class ThreeCushionEnv(SingleEnv):
    kind = Innings


class ThreeCushionVectorEnv(BatchEnv):
    kind = Innings
