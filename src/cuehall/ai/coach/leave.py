"""What a stroke leaves for the next shot."""

from statistics import geometric_mean
from typing import Literal

import numpy as np

from cuehall.ai.coach.player import Player
from cuehall.ai.coach.ranking import Taste, weights_of
from cuehall.ai.coach.survey import survey
from cuehall.ai.gathering.outlook import Outlook
from cuehall.ai.sampling import unit_errors
from cuehall.ai.trials import Trials
from cuehall.physics.structs import Floats
from cuehall.shots.batch import simulate_many

Leave = Literal["good", "fair", "poor"]

GLANCE = 600
"""Strokes in a look at one position."""
USUAL_TOLERANCE, TOLERANCE_POWER = 0.081, 1.32
"""The first advice's odds go as the relative tolerance to that power; fitted by `benchmarks/coach.py`."""
POOR, GOOD = 1.10, 1.63
"""Bounds of ease that part the leaves of advised strokes into about thirds."""
POOR_RUN, GOOD_RUN = 0.9, 1.2
"""In a gathering game, the bounds are on the run from the leave, as a multiple of the average."""
_TRIES = 64


def ease(trials: Trials, random: np.random.Generator) -> float:
    """A player's odds of scoring from a position, as a multiple of their usual ones."""
    return ease_of(weights_of(trials, survey(trials, GLANCE, random), Taste()).sum())


def ease_of(tolerance: float) -> float:
    return float((0.9 * tolerance / USUAL_TOLERANCE + 0.1) ** TOLERANCE_POWER)


def ease_after(
    trials: Trials, stroke: Floats, player: Player, scored: bool, looks: int, random: np.random.Generator
) -> float:
    """The typical ease of so many leaves: the player's own after a point, the other side's after a miss."""
    shot, errors = trials.shot, unit_errors(_TRIES, random)
    played = trials.playable(np.vstack([stroke + player.spreads(trials, stroke[None]) * errors, stroke]))
    batch = simulate_many(shot, np.column_stack([played, np.full(len(played), trials.elevation)]))
    one, two = trials.discipline.cue_balls
    cue_ball = shot.cue_ball if scored else two if shot.cue_ball == one else one
    leaves = batch.final[batch.scores == scored][:looks]
    eases = [ease(trials.moved_to(places, cue_ball), random) for places in leaves]
    return geometric_mean(eases or [1])


def leave_of(trials: Trials, stroke: Floats, player: Player) -> Leave:
    mean = ease_after(trials, stroke, player, True, 8, np.random.default_rng(0))
    return "poor" if mean < POOR else "good" if mean > GOOD else "fair"


def leave_by_run(trials: Trials, stroke: Floats, player: Player) -> Leave:
    points, endings = Outlook.of(trials, player).exactly(np.vstack([stroke, player.attempts(trials, stroke)]))
    share = (points[endings["scores"]].mean() - 1) / trials.discipline.checked_average(player.average)
    return "poor" if share < POOR_RUN else "good" if share > GOOD_RUN else "fair"
