"""How easy a position is for three cushions, as a small neural network judges it at a glance.

`benchmarks/fit_ease.py` fits it to the coach's own surveys and advice. The weights are for the match table,
so the figure is rougher on another.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cuehall.ai.gathering.leaves import closeness, room
from cuehall.ai.kernels import apply_network
from cuehall.physics.structs import Floats
from cuehall.tables.geometry import CAROM, Geometry

WEIGHTS = Path(__file__).with_name("ease.json")
_HALF = complex(CAROM.length / 2 - CAROM.ball_radius, CAROM.width / 2 - CAROM.ball_radius)


class Glance(NamedTuple):
    hidden: Floats
    """By trait and unit."""
    output: Floats
    """By unit. The sum is the logarithm of the tolerance of the ways off one ball."""
    odds: Floats
    """By term: what it adds to the logarithm of the ease."""

    def terms(self, traits: Floats) -> Floats:
        """For each position: 1, the logarithm of its tolerance, and how close its nearer ball is."""
        rows = traits.reshape(-1, traits.shape[-1])
        logarithms = np.empty(len(rows))
        apply_network(rows, self.hidden, self.output, np.empty(len(self.output)), logarithms)
        tolerance, near = np.logaddexp(*logarithms.reshape(2, -1)), traits[..., 0].max(axis=0)
        return np.column_stack([np.ones(len(near)), tolerance, near, near**2])


def eases(table: Geometry, places: Floats) -> Floats:
    """A player's odds of scoring from each position, as a multiple of their usual ones.

    `places` is by position and ball: the cue ball, and then its two targets.
    """
    glance = stored_glance()
    return np.asarray(np.exp((glance.terms(traits_of(table, places)) * glance.odds).sum(axis=1)))


@cache
def stored_glance() -> Glance:
    return Glance(**{name: np.array(values) for name, values in json.loads(WEIGHTS.read_text()).items()})


def traits_of(table: Geometry, places: Floats) -> Floats:
    """By first ball, position and trait. The table is mirrored so that the first ball lies in one quarter."""
    middle = np.array([table.length, table.width]) / 2
    shares = (places - middle) / (middle - table.radius)
    both = np.concatenate([shares, shares[:, [0, 2, 1]]])
    both = both * np.where(both[:, 1:2] < 0, -1, 1)
    balls = (both[..., 0] * _HALF.real + 1j * both[..., 1] * _HALF.imag).T
    cue, first, second = balls
    legs = np.array([first - cue, second - cue, second - first]) + 1e-9
    directions = legs / abs(legs)
    ahead = directions[0]
    turns = np.array([*directions, ahead**2, ahead**4, directions[1] / ahead, directions[2] / ahead])
    to_end, to_side = _HALF.real - abs(balls.real), _HALF.imag - abs(balls.imag)
    traits = [
        *closeness(np.maximum(abs(legs) - 2 * CAROM.ball_radius, 0)),
        abs(legs[0]),
        *balls.real,
        *2 * balls.imag,
        *turns.real,
        *turns.imag,
        *closeness(np.maximum([*to_end, *to_side], 0)),
        closeness(np.hypot(to_end[2], to_side[2])),
        closeness(room(first, ahead, _HALF)),
        closeness(room(cue, -ahead, _HALF)),
        second.real * ahead.real,
        2 * second.imag * ahead.imag,
        np.ones(len(cue)),
    ]
    return np.column_stack(traits).reshape(2, len(places), len(traits))
