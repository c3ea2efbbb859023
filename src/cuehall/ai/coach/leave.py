"""What a stroke leaves for the next shot, and what that makes it worth."""

from typing import Literal, NamedTuple

import numpy as np

from cuehall.ai.coach.ease import eases
from cuehall.ai.coach.player import Player, shown_errors
from cuehall.ai.gathering.outlook import Outlook
from cuehall.ai.trials import Trials
from cuehall.physics.structs import Flags, Floats

Leave = Literal["good", "fair", "poor"]

USUAL_TOLERANCE, TOLERANCE_POWER = 0.079, 0.99
"""The first advice's odds go as the relative tolerance to that power; fitted by `benchmarks/coach.py`."""
POOR, GOOD = 1.06, 1.20
"""Bounds of ease that part the leaves of advised strokes into about thirds."""
POOR_RUN, GOOD_RUN = 0.9, 1.2
"""In a gathering game, the bounds are on the run from the leave, as a multiple of the average."""
LEAVES = 256
"""Tries for a leave that is shown."""


class Ahead(NamedTuple):
    """For each of some strokes."""

    chance: Floats
    own: Floats
    """The player's chance of the next shot, after a point."""
    other: Floats
    """That of an opponent of the same average, after a miss."""
    own_noise: Floats
    other_noise: Floats
    """The standard errors of those two means."""

    def worth(self, average: float) -> Floats:
        """In points: this one and the run after it, less the run that the other side gets next.

        A shot of chance q begins a run of q (1 + average).
        """
        after_a_point, after_a_miss = 1 + self.own * (1 + average) - average, -self.other * (1 + average)
        return np.asarray(self.chance * after_a_point + (1 - self.chance) * after_a_miss)


def ahead_of(
    trials: Trials, strokes: Floats, player: Player, average: float, errors: Floats | None = None
) -> Ahead:
    """With no `errors` a stroke always meets the same ones, so it has one set of figures."""
    errors = shown_errors()[:LEAVES] if errors is None else errors
    tried = strokes[:, None] + player.spreads(trials, strokes)[:, None] * errors
    endings, final = trials.to_rest(tried.reshape(-1, 4))
    scored, struck = endings["scores"], final.any(axis=(1, 2))
    own, other = (final[:, rows] for rows in _balls_in_turn(trials))
    odds = average * eases(trials.shot.geometry, np.where(scored[:, None, None], own, other)[struck])
    chances, usual = np.zeros(len(final)), average / (1 + average)
    chances[struck] = odds / (1 + odds)
    by_stroke = len(strokes), len(errors)
    (own, own_noise), (other, other_noise) = (
        _mean_and_error(chances.reshape(by_stroke), (struck & kind).reshape(by_stroke), usual)
        for kind in (scored, ~scored)
    )
    return Ahead(scored.reshape(by_stroke).mean(axis=1), own, other, own_noise, other_noise)


def _balls_in_turn(trials: Trials) -> list[list[int]]:
    """For the player, and then for the other side: the numbers of the cue ball and of its targets."""
    discipline, position = trials.discipline, trials.shot.position
    cue_balls = sorted(discipline.cue_balls, key=lambda ball: ball != position.cue_ball)
    return [
        [
            trials.setup.names.index(ball)
            for ball in (cue, *discipline.targets(position.changed(cue_ball=cue)))
        ]
        for cue in cue_balls
    ]


def _mean_and_error(values: Floats, counted: Flags, usual: float) -> tuple[Floats, Floats]:
    """Of each row. One usual value is counted in, so that a row with few others stays near that."""
    count = counted.sum(axis=1) + 1
    mean = ((values * counted).sum(axis=1) + usual) / count
    squares = ((values - mean[:, None]) ** 2 * counted).sum(axis=1) + usual**2 / 4
    return mean, np.sqrt(squares) / count


def ease_of(tolerance: float) -> float:
    """A player's odds of scoring where a survey finds this, as a multiple of their usual ones."""
    return float((0.9 * tolerance / USUAL_TOLERANCE + 0.1) ** TOLERANCE_POWER)


def ease_after(trials: Trials, stroke: Floats, player: Player) -> float:
    average = trials.discipline.checked_average(player.average)
    [chance] = ahead_of(trials, stroke[None], player, average).own
    return float(chance / (1 - chance) / average)


def leave_of(trials: Trials, stroke: Floats, player: Player) -> Leave:
    if trials.play.gathers:
        share = run_after(trials, stroke, player)
        return "poor" if share < POOR_RUN else "good" if share > GOOD_RUN else "fair"
    ease = ease_after(trials, stroke, player)
    return "poor" if ease < POOR else "good" if ease > GOOD else "fair"


def run_after(trials: Trials, stroke: Floats, player: Player) -> float:
    """The run from the leave of a point, as a multiple of the average."""
    tried = np.vstack([stroke, player.attempts(trials, stroke)[:LEAVES]])
    points, endings = Outlook.of(trials, player).exactly(tried)
    return float(points[endings["scores"]].mean() - 1) / trials.discipline.checked_average(player.average)
