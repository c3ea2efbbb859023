"""The run to expect from a leave: a small neural network over what a player looks at.

Each discipline has its own weights, which `benchmarks/fit_gathering.py` fits in self-play.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cuehall.ai.kernels import apply_network
from cuehall.ai.trials import Trials
from cuehall.disciplines.play import Leaves
from cuehall.physics.structs import Floats

Places = NDArray[np.complex128]
"""x + iy."""


class LeaveValue(NamedTuple):
    hidden: Floats
    """By trait and unit."""
    output: Floats
    """By unit."""
    error_scales: tuple[float, float]
    """The least and the greatest that it was fitted for."""

    def runs(self, trials: Trials, leaves: Leaves, error_scale: float) -> Floats:
        """The points that a player with this error should still make from each leave."""
        least, most = self.error_scales
        return self.runs_for(traits_of(trials, leaves, min(max(error_scale, least), most)))

    def runs_for(self, traits: Floats) -> Floats:
        logarithms = np.empty(len(traits))
        apply_network(traits, self.hidden, self.output, np.empty(len(self.output)), logarithms)
        return np.expm1(logarithms)


@cache
def leave_value(path: Path) -> LeaveValue:
    stored = json.loads(path.read_text())
    return LeaveValue(np.array(stored["hidden"]), np.array(stored["output"]), tuple(stored["error_scales"]))


def traits_of(trials: Trials, leaves: Leaves, error_scale: float) -> Floats:
    """A row for each leave, of numbers near 1 in size that do not change when the table is mirrored."""
    setup, table = trials.setup, trials.shot.geometry
    # From the middle of the table, so that the distance to a cushion is the same sum on either side.
    balls = (leaves.places[..., 0] - table.length / 2 + 1j * (leaves.places[..., 1] - table.width / 2)).T
    half = complex(table.length / 2 - table.radius, table.width / 2 - table.radius)
    targets = [setup.names.index(ball) for ball in trials.discipline.targets(trials.shot.position)]
    cue, (one, two) = balls[setup.cue], balls[targets]
    swapped = abs(two - cue) < abs(one - cue)
    near, far = np.where(swapped, two, one), np.where(swapped, one, two)

    legs = np.array([near - cue, far - cue, far - near])
    gaps = np.maximum(abs(legs) - 2 * table.radius, 0)
    ahead, to_far, onward = legs / abs(legs)
    turn, three = onward / ahead, np.array([cue, near, far])
    to_end, to_side = half.real - abs(three.real), half.imag - abs(three.imag)
    traits = [
        *closeness(gaps),
        *gaps[::2],
        *np.exp(-gaps[::2] / 0.01),
        turn.real,
        abs(turn.imag),
        (to_far / ahead).real,
        closeness(abs((legs[1] / ahead).imag)),
        *closeness(np.minimum(to_end, to_side)),
        *closeness(np.hypot(to_end, to_side)[1:]),
        closeness(room(near, ahead, half)),
        closeness(room(cue, -ahead, half)),
        leaves.calls >= 1,
        leaves.calls >= 2,
        np.full(len(cue), np.log(error_scale / 2)),
        np.ones(len(cue)),
    ]
    for other in (ball for index, ball in enumerate(balls) if index not in (setup.cue, *targets)):
        traits += [*closeness(abs(three - other)), *closeness(_off_line(other, three[:2], legs[::2]))]
        traits.append(((other - cue) / ahead).real / abs(other - cue))
    return np.column_stack(traits)


def closeness(metres: Floats) -> Floats:
    return np.asarray(-0.7 * np.log(4 * metres + 0.06))


def room(start: Places, direction: Places, half: complex) -> Floats:
    """How far a ball can go that way before it meets a cushion."""
    to_end = (half.real - start.real * np.sign(direction.real)) / (abs(direction.real) + 1e-9)
    to_side = (half.imag - start.imag * np.sign(direction.imag)) / (abs(direction.imag) + 1e-9)
    return np.asarray(np.maximum(np.minimum(to_end, to_side), 0))


def _off_line(ball: Places, starts: Places, legs: Places) -> Floats:
    """The distance from the ball to the nearest point of each leg."""
    along = (ball - starts) / legs
    return np.asarray(abs((along - along.real.clip(0, 1)) * legs))
