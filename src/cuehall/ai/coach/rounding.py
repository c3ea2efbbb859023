"""Strokes in a coach's round figures."""

from functools import cache
from itertools import product
from math import cos, sin, tau

import numpy as np

from cuehall.ai.coach.player import Player
from cuehall.ai.strokes import SQUIRT, rows_of
from cuehall.ai.trials import Trials
from cuehall.aiming.notation import FRACTIONS, speed_scale
from cuehall.aiming.thickness import AimSolver, Cut
from cuehall.physics.structs import Floats

_NEAR_TIPS = 14
"""How many of the round places of the tip are tried, nearest first."""
_AIM_STEPS = np.array([-0.5, 0.0, 0.5])
"""Of the aim's spread, for a stroke whose aim need not be round."""
_FINE_SPEEDS = ((0.5, 0.1), (0.15, 0.05), (0, 0.01))
"""From so many table lengths up, the step between round speeds. A leave needs finer ones than a point."""


def round_strokes(trials: Trials, player: Player, best: Floats) -> list[Floats]:
    """Sets of strokes near the one in `best`, the roundest first. They need not score."""
    aim, speed, side, follow = best[0].tolist()
    tips = _round_tips()
    tips = tips[np.argsort(np.hypot(tips[:, 0] - side, 0.6 * (tips[:, 1] - follow)))[:_NEAR_TIPS]]
    speeds, lengths = speed_scale(trials.shot)
    run = float(np.interp(speed, speeds, lengths))
    step = next(step for least, step in _FINE_SPEEDS if run >= least) if trials.play.gathers else 0.5
    blows = product(np.interp(step * (np.floor(run / step) + np.array([0, 1])), lengths, speeds), tips)
    near = trials.playable(np.array([[aim + SQUIRT * (tip[0] - side), power, *tip] for power, tip in blows]))

    solver = AimSolver(trials.shot)
    cut = solver.cut(trials.stroke_of(best[0]))
    if cut is None:
        turns = _AIM_STEPS * player.spreads(trials, best)[0, 0]
        return [np.vstack([near + np.array([turn, 0, 0, 0]) for turn in turns])]

    def aimed(*shares: float) -> Floats:
        cuts = [Cut(ball=cut.ball, side=cut.side, thickness=min(max(each, 0.02), 1)) for each in shares]
        strokes = (solver.aimed(trials.stroke_of(row), each) for row in near for each in cuts)
        return rows_of(*filter(None, strokes))

    named = sorted((top / bottom for top, bottom in FRACTIONS), key=lambda f: abs(f - cut.thickness))
    return [aimed(*named[:2]), aimed(round(cut.thickness, 2))]


@cache
def _round_tips() -> Floats:
    """The centre, and half tips at each half hour; near the centre, at every third half hour."""
    places = [(0.0, 0.0)]
    for halves in range(2, 9):
        angles = [tau * half_hour / 24 for half_hour in range(0, 24, 3 if halves < 4 else 1)]
        places += [(halves / 2 * sin(angle), halves / 2 * cos(angle)) for angle in angles]
    return np.array(places)
