"""The stroke errors that a program asks for. Unlike a player's, they have no part for judging a shot."""

from typing import NamedTuple

import numpy as np

from cuehall.ai.kernels import Records
from cuehall.ai.sampling import unit_errors
from cuehall.ai.trials import Trials
from cuehall.physics.structs import Floats

REFERENCE = np.array([0.12, 0.06, 0.12, 0.12])
"""Standard deviations for each m/s of the stroke: degrees of aim, m/s, tips of side and tips of follow."""
TRIES = 1000
"""For a chance that is stated."""


class StrokeError(NamedTuple):
    deviations: Floats
    """Degrees of aim, m/s, tips of side and tips of follow."""
    grows_with_speed: bool = False
    """Whether the deviations are for each m/s of the stroke."""

    def spreads(self, strokes: Floats, _courses: Records) -> Floats:
        return np.outer(strokes[:, 1] if self.grows_with_speed else np.ones(len(strokes)), self.deviations)

    def tries(self, trials: Trials, strokes: Floats) -> Records:
        """`TrialStats` for each stroke. It always meets the same errors, so it has one figure."""
        return trials.with_errors(strokes, self.spreads, unit_errors(TRIES, np.random.default_rng(0)))


REFERENCE_ERROR = StrokeError(REFERENCE, grows_with_speed=True)
"""A convention, not a measurement of players."""
