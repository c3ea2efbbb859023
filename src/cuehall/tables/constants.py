"""The constants of cloth, balls, cushions and cue, and each table's own values."""

from collections.abc import Mapping
from math import asin, atan, degrees
from typing import Any, Literal, Self

from pydantic import Field, ValidationError, model_validator

from cuehall.errors import explain, with_plain_errors
from cuehall.messages import Documented
from cuehall.tables.geometry import TABLES

NO_SQUIRT = 1e15
"""The `squirt_mass_ratio` of a cue whose end has no mass."""


def _constant(default: float, least: float, most: float) -> Any:
    return Field(default, ge=least, le=most, strict=True)


@with_plain_errors
class Physics(Documented):
    """The defaults are the carom table's. In a shot, what is left out is taken from the shot's table."""

    sliding_friction: float = _constant(0.201, 0.05, 0.5)
    """Between the cloth and a ball that slips on it."""
    rolling_friction: float = _constant(0.00379, 0.002, 0.3)
    """A slowly rolling ball's deceleration, as a share of gravity."""
    rolling_friction_growth: float = _constant(0.0027, 0, 0.02)
    """What is added to it for each m/s of speed."""
    spin_deceleration: float = _constant(3.4, 0.5, 50)
    """How fast side spin fades, in rad/s²."""

    ball_restitution: float = _constant(0.935, 0.5, 1)
    ball_friction_fast: float = _constant(0.072, 0, 0.2)
    """Between two balls that slip fast against each other."""
    ball_friction_slow: float = _constant(0.04, 0, 0.4)
    """What is added to that when they hardly slip."""
    ball_friction_decay: float = _constant(1.088, 0, 10)
    """How fast the addition dies away with slip speed, in s/m."""

    cushion_restitution: float = _constant(0.889, 0.6, 1)
    """Of a gentle impact."""
    cushion_restitution_fade: float = _constant(0.02, 0, 0.1)
    """What is lost of it for each m/s of approach."""
    cushion_friction: float = _constant(0.2, 0, 0.5)
    cushion_frequency_ratio: float = _constant(1.98, 1.2, 1.99)
    """Stronge's Ω: how much faster the cushion springs along the rail than into it."""
    cushion_tilt: float = _constant(11.73, 0, 25)
    """How far the cushion's push points down through the ball, in degrees."""
    slate_holds: bool = True
    """Whether the slate bears that push during the impact. If not, the ball rebounds as a free body."""

    squirt_mass_ratio: float = _constant(31.8, 10, NO_SQUIRT)
    """The ball's mass over that of the cue's end: the higher, the less squirt."""
    squirt_spin_share: float = _constant(1.0, 0, 1)
    """How much of the squirt also turns the ball's spin."""
    # Left out of documents unless it is set, so that they still open in halls that do not know it.
    ideal_cue: bool = Field(False, exclude_if=lambda ideal: not ideal)
    """Whether the cue passes through rails and balls, so that it is never raised and never hits twice."""

    @model_validator(mode="after")
    def _stronge_applies(self) -> Self:
        if self.cushion_restitution * self.cushion_frequency_ratio < 1.01:
            raise ValueError("cushion_restitution times cushion_frequency_ratio must be at least 1.01")
        return self

    def to_dict(self) -> dict[str, float | bool]:
        """Every constant: given as a shot's `physics`, it pins them against later changes of the defaults."""
        return self.model_dump()


Overrides = Physics | Mapping[str, float | bool] | Literal["pooltool"] | None


def _nose_slope(table: str) -> float:
    return TABLES[table].nose_height / TABLES[table].ball_radius - 1


def pooltool_constants(
    nose_slope: float, squirt_mass_ratio: float, ball_restitution: float = 0.95
) -> dict[str, float | bool]:
    """Those of pooltool 0.6.0, with its conventions folded in. The slope is the nose's height / R − 1."""
    # It bounds the friction between balls by e, where Coulomb's law has (1 + e) / 2.
    weaker = ball_restitution / ((1 + ball_restitution) / 2)
    return {
        "sliding_friction": 0.2,
        "rolling_friction": 0.01,
        "rolling_friction_growth": 0,
        "spin_deceleration": 10.9,
        "ball_restitution": ball_restitution,
        "ball_friction_fast": 0.009951 * weaker,
        "ball_friction_slow": 0.108 * weaker,
        "ball_friction_decay": 1.088,
        "cushion_restitution": 0.85,
        "cushion_restitution_fade": 0,
        "cushion_friction": 0.2,
        "cushion_frequency_ratio": 1.8,
        "cushion_tilt": degrees(atan(nose_slope)),
        "slate_holds": False,
        "squirt_mass_ratio": squirt_mass_ratio,
        "squirt_spin_share": 0,
    }


_POOLTOOL = {
    table: Physics.model_validate(pooltool_constants(_nose_slope(table), ball_mass / 0.00567))
    for table, ball_mass in (("carom", 0.21), ("pool", 0.170097), ("arcade", 0.170097))
}
_PINNED = frozenset(Physics().to_dict())
_DEFAULTS = {
    "carom": Physics.model_validate(Physics().to_dict()),
    "pool": _POOLTOOL["pool"].model_copy(
        update={
            "cushion_tilt": round(degrees(asin(_nose_slope("pool"))), 2),
            "squirt_mass_ratio": 31.8,
            "squirt_spin_share": 1.0,
        }
    ),
    "arcade": _POOLTOOL["arcade"].model_copy(update={"rolling_friction": 0.1, "cushion_restitution": 0.84}),
}


def merged(table: str, *layers: object) -> object:
    """The table's constants under the layers, ready to be validated as `Physics`.

    A later layer wins. Each overrides only what it names: a dict its keys, a `Physics` the constants that it
    was given, "pooltool" all of them, and None nothing.
    """
    whole = _DEFAULTS[table]
    named: dict[str, object] = {}
    for layer in layers:
        if isinstance(layer, str) and layer == "pooltool":
            whole, named = _POOLTOOL[table], {}
        elif isinstance(layer, Physics) and layer.model_fields_set >= _PINNED:
            whole, named = layer, {}
        elif isinstance(layer, Physics):
            named |= layer.model_dump(exclude_unset=True)
        elif isinstance(layer, Mapping):
            named |= layer
        elif layer is not None:
            raise ValueError('should be "pooltool" or an object of constants')
    return whole.to_dict() | named if named else whole


def physics_for(table: str, *layers: Overrides) -> Physics:
    """Every constant of a table, under these layers of overrides. A ValueError names a bad one."""
    if table not in TABLES:
        raise ValueError(f"table: should be one of {', '.join(TABLES)}")
    try:
        return Physics.model_validate(merged(table, *layers))
    except ValidationError as error:
        raise ValueError(explain(error, within="physics")) from None
    except ValueError as error:
        raise ValueError(f"physics: {error}") from None
