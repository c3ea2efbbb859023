"""A player's look at a position: strokes as players strike them, and those among them that score."""

from math import cos, radians
from typing import NamedTuple

import numpy as np

from cuehall.ai.kernels import Records
from cuehall.ai.sampling import evenly, normal
from cuehall.ai.strokes import SQUIRT, fan_at
from cuehall.ai.trials import Trials
from cuehall.physics.structs import Floats

SIDE_SPREAD, USUAL_FOLLOW, FOLLOW_SPREAD = 2.0, 0.7, 1.8
"""In tips."""
ANYWHERE = 1 / 3
"""The share of strokes that go in any direction. The rest go evenly across the object balls."""


class Survey(NamedTuple):
    """The strokes that scored."""

    strokes: Floats
    courses: Records
    shares: Floats
    """Each one's share of the strokes that were drawn like it."""
    fans: Floats
    """Half the angle, in degrees, that those were spread over."""


def survey(trials: Trials, count: int, random: np.random.Generator, breadth: float = 1.0) -> Survey:
    """Of so many strokes. A `breadth` above 1 goes beyond the usual speeds and english."""
    shot, names, balls = trials.shot, trials.setup.names, trials.targets
    anywhere = 0 if trials.opening else round(ANYWHERE * count)
    parts = []
    for ball in [*balls, *[None] * bool(anywhere)]:
        drawn = max((count - anywhere) // len(balls), 1) if ball else anywhere
        middle, edge = fan_at(shot, ball) if ball else (180.0, 180.0)
        fan = min(1.08 * edge + 0.15, 180)  # Swerve can bring a ball in from just beyond the edge.
        strokes = _as_players_strike(trials, drawn, middle, fan, breadth, random)
        strokes, courses = trials.scoring(strokes)
        direct = courses["ahead"] == 0
        meant = direct & (courses["first"] == names.index(ball)) if ball else ~direct
        found = int(meant.sum())
        parts.append((strokes[meant], courses[meant], np.full(found, 1 / drawn), np.full(found, fan)))
    return Survey(*map(np.concatenate, zip(*parts, strict=True)))


def _as_players_strike(
    trials: Trials, count: int, middle: float, fan: float, breadth: float, random: np.random.Generator
) -> Floats:
    play, shares = trials.play, evenly(count, 4, random)
    power, side, follow = breadth * normal(shares[:, 1:]).T
    speed = play.usual_speed * np.exp(play.speed_spread * power) / cos(radians(min(trials.elevation, 60)))
    side, follow = SIDE_SPREAD * side, USUAL_FOLLOW + FOLLOW_SPREAD * follow
    aim = middle + fan * (2 * shares[:, 0] - 1) + SQUIRT * side
    return trials.playable(np.column_stack([aim, speed, side, follow]))
