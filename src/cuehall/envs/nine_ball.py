"""A rack of nine-ball for one player, under Lightning Break's referee: it lasts until the 9 is won."""

import numpy as np
from gymnasium.spaces import Box

from cuehall.envs.games import Games, Observations, Step
from cuehall.envs.interfaces import BatchEnv, SingleEnv
from cuehall.envs.streams import Rows
from cuehall.physics.structs import Floats
from cuehall.pool.lightning.balls import CUE, OBJECT_BALLS, TABLE, racked, spotted
from cuehall.pool.lightning.commands import HARDEST, SOFTEST
from cuehall.pool.lightning.referee import foul_of
from cuehall.shots.batch import Batch
from cuehall.shots.shot import Shot
from cuehall.tables.constants import Overrides

BALLS = (CUE, *OBJECT_BALLS)
"""Each ball's number is its index."""
POT_REWARD, WIN_REWARD, FOUL_REWARD = 1.0, 10.0, -1.0
IS_FOUL = np.array(
    [
        [
            [foul_of(first, target, scratched=scratched) is not None for target in BALLS]
            for first in (*BALLS, None)
        ]
        for scratched in (False, True)
    ]
)
"""The referee's every answer, by whether the cue ball dropped, the first ball met (or -1), and the target."""


class Racks(Games):
    speeds = SOFTEST, HARDEST

    def __init__(self, count: int, stroke_error: float = 0.0, physics: Overrides = None) -> None:
        balls = dict(zip(BALLS, self._racked(0), strict=True))
        super().__init__(
            count, Shot.from_dict({"table": "pool", "balls": balls, "physics": physics}), stroke_error
        )
        mouth = TABLE.radius  # A ball can rest this far beyond a cushion's nose, between the jaws.
        low, high = [-mouth, -mouth, 0], [TABLE.length + mouth, TABLE.width + mouth, 1]
        self.observation_space = Box(
            np.array(low * len(BALLS), np.float32), np.array(high * len(BALLS), np.float32)
        )

    def first_positions(self, rows: Rows) -> Floats:
        return np.array([self._racked(seed) for seed in self.streams.words(rows, 1)[:, 0].tolist()])

    def judge(self, before: Floats, batch: Batch) -> Step:
        target = 1 + np.isnan(before[:, 1:, 0]).argmin(axis=1)
        scratch, nine_down = batch.pocketed[:, 0], batch.pocketed[:, -1]
        foul = IS_FOUL[scratch.astype(np.intp), batch.first, target]
        won, potted = nine_down & ~foul, np.where(foul, 0, batch.pocketed.sum(axis=1))
        after = batch.final
        for row in np.flatnonzero(foul & (scratch | nine_down)):
            balls = spotted(self.balls_in(after[row]))
            after[row, 0], after[row, -1] = balls[BALLS[0]], balls[BALLS[-1]]
        rewards = POT_REWARD * potted + WIN_REWARD * won + FOUL_REWARD * foul
        return Step(
            after, rewards, won, {"first": batch.first, "foul": foul, "scratch": scratch, "potted": potted}
        )

    def observations(self) -> Observations:
        present = ~np.isnan(self.positions[..., :1])
        seen = np.concatenate([np.where(present, self.positions, 0), present], axis=2, dtype=np.float32)
        return seen.reshape(len(seen), -1)

    @staticmethod
    def _racked(seed: int) -> list[tuple[float, float]]:
        balls = racked(seed)
        return [balls[name] for name in BALLS]


class NineBallEnv(SingleEnv):
    kind = Racks


class NineBallVectorEnv(BatchEnv):
    kind = Racks
