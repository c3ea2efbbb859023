"""A player's error: what the hand gets wrong, and what the eye misjudges.

The shape of each part is chosen. One scale for each average is fitted, by `benchmarks/coach.py`.
"""

from typing import NamedTuple

import numpy as np

from cuehall.ai.kernels import RING, Records
from cuehall.ai.sampling import unit_errors
from cuehall.ai.trials import Trials
from cuehall.physics.structs import Floats

USUAL_SPEED = 3.2
"""m/s: the median of the tracked match."""
SCALES = {0.2: 2.21, 0.3: 1.65, 0.6: 1.01, 1.0: 0.71, 2.0: 0.45, 2.5: 0.39}
"""By average: the scale at which the first advice has a mean chance of average / (1 + average)."""
TRIES = 1000
"""For a chance that is shown."""


class Player(NamedTuple):
    scale: float
    """Multiplies every error."""
    average: float | None = None
    """What the scale stands for, if it came from an average."""

    @classmethod
    def of(cls, average: float) -> "Player":
        averages, scales = np.log([*SCALES]), np.log([*SCALES.values()])
        return cls(float(np.exp(np.interp(np.log(average), averages, scales))), average)

    def spreads(self, trials: Trials, strokes: Floats) -> Floats:
        """Each stroke's standard deviations: degrees of aim, m/s, tips of side and tips of follow."""
        return self._spreads(strokes, trials.courses(strokes))

    def tries(self, trials: Trials, strokes: Floats, errors: Floats | None = None) -> Records:
        """`TrialStats` for each stroke. With no `errors` it always meets the same ones, so has one figure."""
        errors = unit_errors(TRIES, np.random.default_rng(0)) if errors is None else errors
        return trials.with_errors(strokes, self._spreads, errors)

    def _spreads(self, strokes: Floats, courses: Records) -> Floats:
        return self.scale * np.hypot(_execution(strokes, courses), _judgement(strokes, courses))


def _execution(strokes: Floats, courses: Records) -> Floats:
    """It grows with power, a raised cue and a tip near the edge."""
    _, speed, side, follow = strokes.T
    strain = (1 + courses["elevation"] / 40) * (1 + (np.hypot(side, follow) / RING) ** 4)
    tip = 0.12 + 0.04 * speed
    return np.asarray(np.column_stack([0.1 + 0.04 * speed, 0.05 * speed, tip, tip]) * strain[:, None])


def _judgement(strokes: Floats, courses: Records) -> Floats:
    """It grows with what is hard to see: cushions first, a long way, and unusual english or speed."""
    _, speed, side, follow = strokes.T
    ahead, before, after = courses["ahead"], courses["before"], courses["after"]
    reverse = np.maximum(np.where(courses["turns_left"], side, -side), 0)
    far_out = np.maximum(np.hypot(side, follow) - 2, 0)
    unusual = 1 + (np.log(speed / USUAL_SPEED) / 0.5) ** 2 + (far_out / 2) ** 2 + (reverse / 3) ** 2

    thickness = 0.015 + 0.008 * before + 0.006 * after
    off_a_ball = thickness * courses["to_degrees"]
    off_a_cushion = 0.3 + 0.2 * np.minimum(ahead, 4) + 0.08 * (before + after)
    english = 0.1 + 0.04 * (after + before * (ahead > 0))
    parts = [np.where(ahead > 0, off_a_cushion, off_a_ball), 0.04 * speed, english, english]
    return np.asarray(np.column_stack(parts) * unusual[:, None])
