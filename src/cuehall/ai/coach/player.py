"""A player's error: what the hand gets wrong, and what the eye misjudges.

The shape of each part is chosen. A discipline gives one fitted scale for each average.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from cuehall.ai.kernels import Records
from cuehall.ai.sampling import unit_errors
from cuehall.ai.trials import Trials
from cuehall.disciplines.discipline import Discipline
from cuehall.physics.strike import MAX_TIPS
from cuehall.physics.structs import Floats

TRIES = 1000
"""For a chance that is shown."""


def shown_errors() -> Floats:
    return unit_errors(TRIES, np.random.default_rng(0))


class Player(NamedTuple):
    scale: float
    """Multiplies every error."""
    average: float | None = None
    """What the scale stands for, if it came from an average."""

    @classmethod
    def of(cls, discipline: Discipline, average: float | None = None) -> "Player":
        """With no average, the game's usual one. A ValueError names one that is out of its range."""
        average, by_average = discipline.checked_average(average), discipline.play.error_scales
        averages, scales = np.log([*by_average]), np.log([*by_average.values()])
        return cls(float(np.exp(np.interp(np.log(average), averages, scales))), average)

    def spreads(self, trials: Trials, strokes: Floats) -> Floats:
        """Each stroke's standard deviations: degrees of aim, m/s, tips of side and tips of follow."""
        return self.spreads_along(trials, strokes, trials.courses(strokes))

    def attempts(self, trials: Trials, stroke: Floats) -> Floats:
        """The stroke with each of the errors that a shown chance is taken from."""
        return np.asarray(stroke + self.spreads(trials, stroke[None]) * shown_errors())

    def tries(self, trials: Trials, strokes: Floats, errors: Floats | None = None) -> Records:
        """`TrialStats` for each stroke. With no `errors` it always meets the same ones, so has one figure."""
        errors = shown_errors() if errors is None else errors
        return trials.with_errors(strokes, partial(self.spreads_along, trials), errors)

    def spreads_along(self, trials: Trials, strokes: Floats, courses: Records) -> Floats:
        """The same, where the courses are known."""
        judgement = _judgement(strokes, courses, trials.play.familiar_speeds)
        return self.scale * np.hypot(_execution(strokes, courses), judgement)


def _execution(strokes: Floats, courses: Records) -> Floats:
    """It grows with power, a raised cue and a tip near the edge."""
    _, speed, side, follow = strokes.T
    strain = (1 + courses["elevation"] / 40) * (1 + (np.hypot(side, follow) / MAX_TIPS) ** 4)
    tip = 0.12 + 0.04 * speed
    return np.asarray(np.column_stack([0.1 + 0.04 * speed, 0.05 * speed, tip, tip]) * strain[:, None])


def _judgement(strokes: Floats, courses: Records, familiar_speeds: tuple[float, float]) -> Floats:
    """It grows with what is hard to see: cushions first, a long way, and unusual english or speed."""
    _, speed, side, follow = strokes.T
    ahead, before, after = courses["ahead"], courses["before"], courses["after"]
    reverse = np.maximum(np.where(courses["turns_left"], side, -side), 0) * (courses["cushions"] > 0)
    far_out = np.maximum(np.hypot(side, follow) - 2, 0)
    unusual = (
        1
        + (np.log(speed / speed.clip(*familiar_speeds)) / 0.5) ** 2
        + (far_out / 2) ** 2
        + (reverse / 3) ** 2
    )

    thickness = 0.015 + 0.008 * before + 0.006 * after
    off_a_ball = thickness * courses["to_degrees"]
    off_a_cushion = 0.3 + 0.2 * np.minimum(ahead, 4) + 0.08 * (before + after)
    english = 0.1 + 0.04 * (after + before * (ahead > 0))
    parts = [np.where(ahead > 0, off_a_cushion, off_a_ball), 0.04 * speed, english, english]
    return np.asarray(np.column_stack(parts) * unusual[:, None])
