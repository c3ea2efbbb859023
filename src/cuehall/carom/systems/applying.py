"""Apply: a system's standard stroke, aimed so that the Arrival which was read still stands."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from math import isnan, nan
from typing import Literal

from cuehall.aiming.changes import POINT, Aim, Cue, changed
from cuehall.aiming.thickness import AimSolver, Cut
from cuehall.carom.systems.numbering import SystemName, systems_on
from cuehall.carom.systems.reading import SystemReading, approach_of, read_systems, terms_of
from cuehall.carom.systems.scales import Mirror
from cuehall.messages import Message
from cuehall.shots.shot import Stroke
from cuehall.shots.simulate import simulate

SAME = 0.5
"""Points by which the Arrival may change and still count as kept."""
_THICKNESSES = [POINT + (1 - POINT) * step / 24 for step in range(25)]
_HALVINGS = 8


class Apply(Message):
    type: Literal["apply"] = "apply"
    system: SystemName


def applied(solver: AimSolver, aim: Aim, name: SystemName) -> Aim | None:
    """None if the stroke is read after a ball, and no thickness on that side of it keeps the Arrival."""
    result = simulate(solver.shot.with_stroke(aim.stroke))
    reading: SystemReading = getattr(read_systems(result), name)
    standard, cut = reading.standard.along(aim.stroke.aim), solver.cut(aim.stroke)
    if standard == aim.stroke:
        return aim
    if cut is None:
        return Aim(stroke=standard)
    if reading.reason or reading.arrival is None:
        return changed(solver, aim, Cue(**standard.model_dump(exclude={"aim"})))

    system, wanted, before = systems_on(solver.shot.size)[name], reading.arrival, approach_of(result)
    mirror = Mirror.of(system.frame, before.line)

    def stroke_at(thickness: float) -> Stroke | None:
        return solver.aimed(standard, Cut(ball=cut.ball, thickness=thickness, side=cut.side))

    def excess(thickness: float) -> float:
        """Of the Arrival, in points. NaN where the ball goes another way round."""
        if (stroke := stroke_at(thickness)) is None:
            return nan
        line, _, cushion = approach_of(simulate(solver.shot.with_stroke(stroke)))
        start, aimed = terms_of(system, mirror.line(line))
        if not cushion or Mirror.of(system.frame, line) != mirror or start is None or aimed is None:
            return nan
        return system.formula(start, aimed) - wanted

    found = []
    for thickness in _roots(excess):
        if (stroke := stroke_at(thickness)) is not None:
            result = simulate(solver.shot.with_stroke(stroke))
            after: SystemReading = getattr(read_systems(result), name)
            legal = result.verdict and result.verdict.foul not in ("double_hit", "push")
            if legal and not after.reason and after.runs != "astray":
                found.append((after.runs is not None, abs(thickness - cut.thickness), thickness, stroke))
    if not found:
        return None
    *_, thickness, stroke = min(found, key=lambda each: each[:2])
    return Aim(stroke=stroke, chosen=Cut(ball=cut.ball, thickness=thickness, side=cut.side))


def _roots(excess: Callable[[float], float]) -> Iterator[float]:
    """The thicknesses with no excess. A ball's line turns back as the hit thickens, so there may be two."""
    tried = [(thickness, excess(thickness)) for thickness in _THICKNESSES]
    for (_, before), (thickness, off), (_, after) in zip(tried, tried[1:], tried[2:], strict=False):
        if abs(off) <= SAME and (0 < off <= min(before, after) or 0 > off >= max(before, after)):
            yield thickness  # It turns back just short of the Arrival.
    for low, high in pairwise(tried):
        if not _may_hold_root(low[1], high[1]):
            continue
        for _ in range(_HALVINGS):
            middle = (half := (low[0] + high[0]) / 2), excess(half)
            low, high = (low, middle) if _may_hold_root(low[1], middle[1]) else (middle, high)
        close = [(abs(off), thickness) for thickness, off in (low, high) if abs(off) <= SAME]
        if close:
            yield min(close)[1]


def _may_hold_root(low: float, high: float) -> bool:
    """Also where the readings end, since a root may lie just before that."""
    return low * high <= 0 or isnan(low) != isnan(high)
