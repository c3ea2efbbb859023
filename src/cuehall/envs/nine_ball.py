"""A rack of nine-ball for one player, under Lightning Break's referee: it lasts until the 9 is won."""

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import ArrayLike

from cuehall.disciplines.pool.spots import GAPS, MOST_SHIFT, foot_spot, head_spot, racked_rows
from cuehall.envs.games import Games, Observations, Step
from cuehall.envs.interfaces import BatchEnv, SingleEnv
from cuehall.envs.streams import Rows
from cuehall.physics.structs import Floats
from cuehall.pool.lightning.balls import CUE, NINE, OBJECT_BALLS, SPOTTING_GAP, spots_on
from cuehall.pool.lightning.commands import HARDEST, SOFTEST
from cuehall.pool.lightning.referee import foul_of
from cuehall.shots.batch import Batch
from cuehall.shots.rack import Measures, rack
from cuehall.shots.shot import Shot
from cuehall.tables.constants import Overrides
from cuehall.tables.placing import nearest_free_place

BALLS = (CUE, *OBJECT_BALLS)
"""Each ball's number is its index."""
DIAMOND = ("1",), ("2", "3"), ("4", NINE, "5"), ("6", "7"), ("8",)
"""A short rack leaves out the highest balls but the 9, and so is cut off at the back."""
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
    needed = CUE, NINE

    def __init__(
        self,
        count: int,
        stroke_error: float = 0.0,
        physics: Overrides = None,
        size: Measures = None,
        balls: int = len(OBJECT_BALLS),
        positions: ArrayLike | None = None,
    ) -> None:
        if (
            isinstance(balls, bool)
            or not isinstance(balls, int | np.integer)
            or not 1 <= balls <= len(OBJECT_BALLS)
        ):
            raise ValueError(
                f"balls: should be the number of object balls to rack, from 1 to {len(OBJECT_BALLS)}"
            )
        table = rack("nine_ball", size=size).geometry
        places = {CUE: head_spot(table), **racked_rows(table, DIAMOND, foot_spot(table), None)}
        whole = {
            "table": "pool",
            "balls": {name: places[name] for name in BALLS},
            "size": size,
            "physics": physics,
        }
        super().__init__(count, Shot.from_dict(whole), stroke_error, positions)
        self._rack, self._racked = np.array([places[name] for name in BALLS]), int(balls)
        self._rack[balls:-1] = np.nan
        mouth = table.radius  # A ball can rest this far beyond a cushion's nose, between the jaws.
        low, high = [-mouth, -mouth, 0], [table.length + mouth, table.width + mouth, 1]
        self.observation_space = Box(
            np.array(low * len(BALLS), np.float32), np.array(high * len(BALLS), np.float32)
        )

    def first_positions(self, rows: Rows) -> Floats:
        """The 1 on its spot, the 9 in the middle, and the rest in any order, with a real rack's gaps."""
        order, shifts, turns = np.split(self.streams.uniform(rows, 3 * len(BALLS)), 3, axis=1)
        positions, mixed = np.tile(self._rack, (len(rows), 1, 1)), slice(2, max(self._racked, 2))
        positions[:, mixed] = self._rack[mixed][order[:, mixed].argsort(axis=1)]
        shifts = MOST_SHIFT * GAPS["pool"] * np.sqrt(shifts) * np.exp(2j * np.pi * turns)
        positions[:, 2:] += np.stack([shifts.real, shifts.imag], axis=2)[:, 2:]
        return positions

    def judge(self, before: Floats, batch: Batch) -> Step:
        target = 1 + np.isnan(before[:, 1:, 0]).argmin(axis=1)
        scratch, nine_down = batch.pocketed[:, 0], batch.pocketed[:, -1]
        foul = IS_FOUL[scratch.astype(np.intp), batch.first, target]
        won, potted = nine_down & ~foul, np.where(foul, 0, batch.pocketed.sum(axis=1))
        after = batch.final
        for ball, spot in spots_on(self.shot.geometry):
            self._spot(
                after, np.flatnonzero(foul & batch.pocketed[:, BALLS.index(ball)]), BALLS.index(ball), spot
            )
        rewards = POT_REWARD * potted + WIN_REWARD * won + FOUL_REWARD * foul
        return Step(
            after, rewards, won, {"first": batch.first, "foul": foul, "scratch": scratch, "potted": potted}
        )

    def observations(self) -> Observations:
        seen = np.empty((*self.positions.shape[:2], 3), np.float32)
        seen[..., 0], seen[..., 1] = self.positions[..., 0], self.positions[..., 1]
        seen[..., 2] = ~np.isnan(seen[..., 0])
        seen[np.isnan(seen)] = 0
        return seen.reshape(len(seen), -1)

    def _spot(self, positions: Floats, rows: Rows, ball: int, spot: tuple[float, float]) -> None:
        """The spot is nearly always free, so only a few games need a search for a place."""
        table = self.shot.geometry
        taken = (np.hypot(*(positions[rows] - spot).T) < 2 * table.radius + SPOTTING_GAP).any(axis=0)
        positions[rows[~taken], ball] = spot
        for row in rows[taken]:
            # Only the balls near the spot can decide the place, and the search is slow with many.
            near = np.hypot(*(positions[row] - spot).T) < 8 * table.radius
            others = [(x, y) for x, y in positions[row, near].tolist()]
            positions[row, ball] = nearest_free_place(table, spot, others, SPOTTING_GAP)


class NineBallEnv(SingleEnv):
    kind = Racks


class NineBallVectorEnv(BatchEnv):
    kind = Racks
