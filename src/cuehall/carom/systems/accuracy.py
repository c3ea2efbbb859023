"""How far a system's arithmetic is from the real path of its standard stroke."""

from math import inf

import numpy as np

from cuehall.carom.systems.numbering import Span, System
from cuehall.carom.systems.real_path import standard_arrival
from cuehall.tables.constants import Physics

CLEARANCES = (0.12, 0.2, 0.4)
"""Each line is tried with the ball this many metres from the cushion behind it."""


def miss_at(system: System, start: float, aim: float, physics: Physics) -> float:
    """In points, at the worst of the ball's places. Nothing, where the sum has no Arrival on the scale."""
    arrival = system.formula(start, aim)
    if not system.arrival.covers(arrival):
        return 0.0
    reals = [standard_arrival(system, start, aim, physics, clearance) for clearance in CLEARANCES]
    return max(inf if real is None else abs(real - arrival) for real in reals)


def worst_miss(system: System, starts: Span, aims: Span, physics: Physics, step: float) -> float:
    return max(
        miss_at(system, start, aim, physics) for start in steps(starts, step) for aim in steps(aims, step)
    )


def steps(span: Span, step: float) -> list[float]:
    """From one end to the other, at most `step` apart."""
    return list(np.linspace(*span, int(np.ceil((span[1] - span[0]) / step)) + 1).tolist())
