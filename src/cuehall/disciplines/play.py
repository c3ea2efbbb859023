"""How people play a discipline. The coach and the opponent take their strokes and errors from it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from cuehall.physics.structs import Floats

RouteFamily = Literal[
    "bank",
    "rail_first",
    "cross_table",
    "double_the_rail",
    "outside_angle",
    "side_angle",
    "inside_angle",
    "bias_angle",
]
"""Three-cushion's shots are named by their way round the table."""
StrokeFamily = Literal[
    "direct", "follow", "draw", "thin", "one_cushion", "two_cushions", "around_the_table", "cushion_first"
]
"""The shots of a gathering game are mostly short, and are named by the stroke."""
Family = Literal[RouteFamily, StrokeFamily]
ROUTE_FAMILIES: tuple[Family, ...] = get_args(RouteFamily)
STROKE_FAMILIES: tuple[Family, ...] = get_args(StrokeFamily)

LEAVE_VALUES = Path(__file__).with_name("leave_values")


class Play(NamedTuple):
    usual_speed: float
    """m/s: the median of their strokes."""
    speed_spread: float
    """The standard deviation of the speed's logarithm."""
    familiar_speeds: tuple[float, float]
    """m/s. A stroke is harder to judge the further it lies outside these."""
    error_scales: Mapping[float, float]
    """By average, over the range that clubs see: the multiple of the stroke error that gives that average."""
    usual_average: float
    levels: Mapping[str, float]
    """The averages of the opponent's levels. Without one for `hard`, that level plays as well as it can."""
    families: tuple[Family, ...] = ()
    """The kinds of shot, as `carom.families` tells them apart."""
    leave_values: Path | None = None
    """If players gather the balls for a run: the fitted weights that give the run to expect from a leave."""

    @property
    def averages(self) -> tuple[float, float]:
        return min(self.error_scales), max(self.error_scales)

    @property
    def gathers(self) -> bool:
        return self.leave_values is not None


class Leaves(NamedTuple):
    """What many points from one position leave for the same player."""

    places: Floats
    """By shot, and by ball in the discipline's order."""
    calls: Floats
    """How far each has come towards a restricted shot: 0 if not at all, and 2 if the next is one."""
