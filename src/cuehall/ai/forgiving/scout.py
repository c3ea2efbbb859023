"""The first look at a position: strokes spread over what a player might try."""

from math import cos, radians
from typing import NamedTuple

import numpy as np

from cuehall.ai.sampling import evenly
from cuehall.ai.strokes import SQUIRT, fan_at
from cuehall.ai.trials import Trials
from cuehall.carom.families import CUSHION_FIRST
from cuehall.physics.strike import MAX_TIPS
from cuehall.physics.structs import Floats


class Repertoire(NamedTuple):
    speeds: tuple[float, float] | None
    """Of the ball as it leaves, as shares of the game's usual speed. None is its whole range of power."""
    tips: tuple[float, float]
    """From the ball's centre."""
    arc: float
    """Degrees of the ball's face, about twelve o'clock."""
    at_balls: float
    """The share of strokes that are aimed at a ball; the rest go in any direction."""


FORGIVING = Repertoire(speeds=(0.4375, 1.0), tips=(3.5, 4.6), arc=220, at_balls=0.25)
"""Where the best strokes mostly lie: error grows with power, and spin carries a soft ball a long way."""
PLAUSIBLE = Repertoire(speeds=(0.375, 1.3125), tips=(2.0, 4.7), arc=340, at_balls=0.55)
"""Where the rest of them lie."""
EVERYTHING = Repertoire(speeds=None, tips=(0, MAX_TIPS), arc=360, at_balls=0.5)


def scouting_strokes(
    trials: Trials, repertoire: Repertoire, count: int, random: np.random.Generator
) -> Floats:
    way, power, reach, clock = evenly(count, 4, random).T
    limits, usual = trials.discipline.power, trials.play.usual_speed
    speeds = [share * usual for share in repertoire.speeds] if repertoire.speeds else limits
    softest, hardest = (min(speed / cos(radians(trials.elevation)), limits[1]) for speed in speeds)
    softest = min(softest, hardest / 2)
    inner, outer = repertoire.tips
    tips = np.sqrt(inner**2 + reach * (outer**2 - inner**2))
    angle = np.radians(repertoire.arc * (clock - 0.5))
    side, follow = tips * np.sin(angle), tips * np.cos(angle)
    aim = _aims(trials, repertoire.at_balls, way) + SQUIRT * side
    return trials.playable(np.column_stack([aim, softest * (hardest / softest) ** power, side, follow]))


def _aims(trials: Trials, at_balls: float, way: Floats) -> Floats:
    """Spreads numbers from 0 to 1 over a fan across each object ball, and then over the whole circle."""
    shot, targets = trials.shot, [trials.only.first] if trials.only.first else trials.targets
    if len(targets) == 1:
        at_balls = at_balls if trials.only.family in CUSHION_FIRST else 0.9
    fans = []
    for ball in targets:
        direction, edge = fan_at(shot, ball)
        fans.append((direction, 1.1 * edge, at_balls / len(targets)))
    middle, half, share = np.array([*fans, (180.0, 180.0, 1 - at_balls)]).T
    ends = np.cumsum(share)
    fan = np.searchsorted(ends[:-1], way)
    aims: Floats = middle[fan] + half[fan] * (2 * (ends[fan] - way) / share[fan] - 1)
    return aims
