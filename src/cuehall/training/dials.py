"""A table's two dials, and the constants that they stand for."""

from collections.abc import Callable

import numpy as np

from cuehall.aiming.notation import speed_scale
from cuehall.carom.systems.numbering import systems_on
from cuehall.carom.systems.real_path import standard_arrival, standard_shot
from cuehall.shots.result import Result
from cuehall.shots.shot import Launch, Shot
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import Physics, physics_for
from cuehall.tables.diamonds import ALONG
from cuehall.tables.geometry import Size, geometry_of
from cuehall.training.reasons import TrainingReason

ROLLING = (0.7, 1.6)
"""The cloth's rolling resistance, as a multiple of the default."""
ARRIVALS = (26, 34)
"""Where 50 − 20 arrives in Five & Half, with that system's standard stroke."""
ROLLS = (2, 7)
"""The distances in diamonds that a timed roll may have."""
TEST_LINE = (50, 20)

_DEFAULT = physics_for("carom")
_CUSHIONS = {
    "cushion_friction": (0.28, _DEFAULT.cushion_friction, 0.075),
    "cushion_restitution": (0.74, _DEFAULT.cushion_restitution, 0.94),
    "cushion_tilt": (24.0, _DEFAULT.cushion_tilt, 3.0),
}
"""For arrivals below the dial's, the default's, and above the dial's. The dial moves all three together."""


def dialled(size: Size | None, rolling: float, arrival: float | None) -> Physics:
    """With no arrival, the cushions are the default's."""
    if arrival is None:
        return _physics(rolling, 0)

    def beyond(cushions: float) -> float:
        return (arrival_on(size, _physics(rolling, cushions)) or 0) - arrival

    physics = _physics(rolling, _root(beyond, -1, 1))
    if abs((arrival_on(size, physics) or 0) - arrival) > 0.1:
        raise TrainingReason.ARRIVAL_OUT_OF_REACH.error()
    return physics


def arrival_on(size: Size | None, physics: Physics) -> float | None:
    return standard_arrival(systems_on(size)["five_and_half"], *TEST_LINE, physics)


def standard_lengths(size: Size | None, physics: Physics) -> float:
    """The speed that 50 − 20 is played at, as the table lengths that a player can judge it by."""
    shot = standard_shot(systems_on(size)["five_and_half"], *TEST_LINE, physics)
    assert shot is not None
    assert shot.stroke is not None
    return round(float(np.interp(shot.stroke.speed, *speed_scale(shot))), 1)


def roll_seconds(size: Size | None, physics: Physics, diamonds: float) -> float:
    """How long a rolling ball takes over its last so many diamonds."""
    table = geometry_of("carom", size)
    start, radius = (table.radius, table.width / 2), table.radius

    def roll(speed: float) -> Result:
        launch = Launch(velocity=(speed, 0), spin=(0, speed / radius, 0))
        return simulate(Shot(balls={"white": start}, size=size, physics=physics, launch=launch))

    def beyond(speed: float) -> float:
        rolled = roll(speed)
        reached = table.length if rolled.impacts else rolled.final["white"][0]
        return reached - radius - diamonds * table.length / ALONG

    return roll(_root(beyond, 0.01, 2)).duration


def rolling_for(size: Size | None, diamonds: float, seconds: float) -> float:
    """The dial at which that roll takes so long."""

    def seconds_at(rolling: float) -> float:
        return roll_seconds(size, _physics(rolling, 0), diamonds)

    most, least = map(seconds_at, ROLLING)
    # A stopwatch is good to about a tenth of a second.
    if not least - 0.1 <= seconds <= most + 0.1:
        raise TrainingReason.ROLL_BEYOND_THE_DIAL.error(least=round(least, 1), most=round(most, 1))
    return round(_root(lambda rolling: seconds - seconds_at(rolling), *ROLLING), 2)


def _physics(rolling: float, cushions: float) -> Physics:
    cloth = {
        name: getattr(_DEFAULT, name) * rolling for name in ("rolling_friction", "rolling_friction_growth")
    }
    rubber = {name: float(np.interp(cushions, (-1, 0, 1), values)) for name, values in _CUSHIONS.items()}
    return physics_for("carom", {name: round(value, 7) for name, value in (cloth | rubber).items()})


def _root(rising: Callable[[float], float], low: float, high: float) -> float:
    """By bisection, which gives the nearer end if there is no root between them."""
    for _ in range(14):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < 0 else (low, middle)
    return (low + high) / 2
