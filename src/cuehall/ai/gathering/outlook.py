"""What strokes are worth to a player, in points: this one, the run after it, and the penalty for a foul."""

from typing import NamedTuple

import numpy as np

from cuehall.ai.coach.player import Player, shown_errors
from cuehall.ai.gathering.leaves import LeaveValue, leave_value
from cuehall.ai.kernels import Records
from cuehall.ai.trials import Trials
from cuehall.disciplines.referee import NO_FOUL
from cuehall.physics.structs import Floats


class Outlook(NamedTuple):
    trials: Trials
    player: Player
    leave_value: LeaveValue | None
    """None for a player who thinks only of this shot."""

    @classmethod
    def of(cls, trials: Trials, player: Player) -> "Outlook":
        path = trials.play.leave_values
        return cls(trials, player, leave_value(path) if path else None)

    def exactly(self, strokes: Floats) -> tuple[Floats, Records]:
        """The worth of each stroke when it is played with no error, and its `Ending`."""
        endings, final = self.trials.to_rest(strokes)
        scored = endings["scores"]
        points = scored - float(self.trials.foul_cost) * (endings["foul"] != NO_FOUL)
        if self.leave_value and scored.any():
            leaves = self.trials.leaves(endings[scored], final[scored])
            points[scored] += self.leave_value.runs(self.trials, leaves, self.player.scale)
        return points, endings

    def with_errors(self, strokes: Floats, courses: Records, errors: Floats) -> tuple[Floats, Floats]:
        """The mean worth of each stroke, and the mean of its errors weighted by what they were worth."""
        spreads = self.player.spreads_along(self.trials, strokes, courses)
        tried = strokes[:, None] + spreads[:, None] * errors
        points = self.exactly(tried.reshape(-1, 4))[0].reshape(len(strokes), len(errors))
        weights = np.maximum(points, 0) + 1e-9
        lean = np.einsum("se,ep->sp", weights, errors - errors.mean(axis=0)) / weights.sum(axis=1)[:, None]
        return points.mean(axis=1), lean * spreads

    def runs(self, strokes: Floats) -> Floats:
        """The run to expect from each stroke. It always meets the same errors, so it has one figure."""
        return self.with_errors(strokes, self.trials.courses(strokes), shown_errors())[0]


def run_of(trials: Trials, stroke: Floats, player: Player) -> float | None:
    """None where the shot is not played for a run."""
    return float(Outlook.of(trials, player).runs(stroke[None])[0]) if trials.play.gathers else None
