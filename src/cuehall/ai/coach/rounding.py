"""Strokes in a coach's round figures, which `aiming.notation` describes exactly."""

from functools import cache
from itertools import product
from math import cos, sin, tau
from typing import NamedTuple

import numpy as np

from cuehall.ai.coach.player import Player
from cuehall.ai.strokes import SQUIRT
from cuehall.ai.trials import Trials
from cuehall.aiming.notation import THICKNESSES, pace_near, speed_scale
from cuehall.aiming.thickness import AimSolver
from cuehall.physics.structs import Floats

_NEAR_TIPS = 8
"""How many of the round places of the tip are tried, nearest first."""
_AIM_STEPS = (0.0, -0.4, 0.4)
"""Of the aim's spread, where a cushion comes first and so the aim need not be round."""
_SHARES = np.array([(each.named_share, abs(each.touch)) for each in THICKNESSES])


class Rounded(NamedTuple):
    strokes: Floats
    touches: Floats
    """How many of each one's figures need "a touch" more or less: 0, 1 or 2."""


def round_strokes(trials: Trials, player: Player, best: Floats, breadth: int = 1) -> Rounded:
    """Round strokes near the first in `best`. They need not score. A greater `breadth` goes further off."""
    aim, speed, side, follow = best[0].tolist()
    tips = _round_tips()
    tips = tips[np.argsort(np.hypot(tips[:, 0] - side, 0.6 * (tips[:, 1] - follow)))[: breadth * _NEAR_TIPS]]
    speeds = _nearest(_round_speeds(trials), speed, breadth).tolist()
    blows = list(product(speeds, tips.tolist()))
    near = trials.playable(
        np.array([[aim + SQUIRT * (x - side), power, x, y] for (power, _), (x, y) in blows])
    )

    solver = AimSolver(trials.shot)
    if cut := solver.cut(trials.stroke_of(best[0])):
        shares, touches = _nearest(_SHARES, cut.thickness, breadth).T
        offsets = np.copysign(1 - shares, cut.offset).tolist()
        aims = [
            solver.aim(start, (power, x, y, trials.elevation), cut.ball, offset)
            for start, power, x, y in near.tolist()
            for offset in offsets
        ]
    else:
        turns, touches = (
            np.array(_AIM_STEPS) * player.spreads(trials, best[:1])[0, 0],
            np.zeros(len(_AIM_STEPS)),
        )
        aims = (near[:, :1] + turns).ravel().tolist()
    strokes = np.column_stack([aims, np.repeat(near[:, 1:], len(touches), axis=0)])
    counts = np.add.outer([touch for (_, touch), _ in blows], touches).ravel()
    possible = ~np.isnan(strokes[:, 0])
    return Rounded(trials.playable(strokes[possible]), counts[possible])


def _nearest(figures: Floats, wanted: float, breadth: int) -> Floats:
    """Of rows of a figure and whether it has a touch: the nearest few, and the two nearest with no touch."""
    order = np.argsort(abs(figures[:, 0] - wanted))
    return np.asarray(figures[np.union1d(order[: 2 * breadth], order[figures[order, 1] == 0][:2])])


def _round_speeds(trials: Trials) -> Floats:
    """Rows of m/s and whether that has a touch, within the game's range."""
    speeds, lengths = speed_scale(trials.shot)
    named, (least, most) = _round_lengths(), trials.discipline.power
    powers = np.interp(named[:, 0], lengths, speeds, right=np.inf)
    return np.asarray(np.column_stack([powers, named[:, 1]])[(least <= powers) & (powers <= most)])


@cache
def _round_lengths() -> Floats:
    paces = map(pace_near, [*np.arange(0.01, 1, 0.01).tolist(), *np.arange(1, 40, 1 / 6).tolist()])
    return np.unique([(pace.named_lengths, abs(pace.speed_touch)) for pace in paces], axis=0)


@cache
def _round_tips() -> Floats:
    """The centre, and half tips at each half hour; near the centre, at fewer hours."""
    places = [(0.0, 0.0)]
    for halves in range(1, 10):
        angles = [tau * half_hour / 24 for half_hour in range(0, 24, {1: 6, 2: 3, 3: 3}.get(halves, 1))]
        places += [(halves / 2 * sin(angle), halves / 2 * cos(angle)) for angle in angles]
    return np.array(places)
