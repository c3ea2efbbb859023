"""Telling the families of shots apart.

The rule for three-cushion follows Korean teaching, as github.com/choimach/carom_video2data_01 records it.
"""

from typing import get_args

import numpy as np
from numpy.typing import NDArray

from cuehall.disciplines.play import ROUTE_FAMILIES
from cuehall.disciplines.play import Family as Family
from cuehall.physics.state import BOTTOM, LEFT
from cuehall.physics.structs import Flags, Floats

FAMILIES: tuple[Family, ...] = get_args(Family)
"""Of all games. A discipline lists its own in its `Play`."""
CUSHION_FIRST: tuple[Family, ...] = ("bank", "rail_first", "cushion_first")
TWICE_AROUND = 5
"""From this many cushions on, a shot goes twice around."""
THIN, THICK = 0.3, 0.6
"""Shares of the ball."""
SLIDING = (-0.05, 0.25)
"""Between these shares of a natural roll, the cue ball has neither draw nor follow."""

Numbers = NDArray[np.int64]


def goes_twice_around(family: Family | None, cushions: int) -> bool:
    """Whether that is added to the family's name, which it is not where the name says as much."""
    return cushions >= TWICE_AROUND and family != "around_the_table"


def classify(ahead: Numbers, rails: Numbers, passes_left: Flags, turns_left: Flags) -> Numbers:
    """Each shot's index in FAMILIES, or -1 if it met too little to be named.

    `ahead` counts the cushions before the first ball, and `rails` holds the first three. The cue ball passes
    the first ball on its left or right, and leaves its first cushion turning left (anticlockwise) or right.
    """
    one, two, three = rails.T
    on_long, agree = one >= BOTTOM, passes_left == turns_left
    returns = (one == three) & (one >= LEFT)
    rules = [
        ahead >= 2,
        ahead == 1,
        returns & (two != one) & ((two >= BOTTOM) == on_long),
        returns,
        on_long & ~agree,
        on_long,
        (one >= LEFT) & agree,
        one >= LEFT,
    ]
    return np.select(rules, list(range(len(ROUTE_FAMILIES))), -1)


def classify_by_stroke(ahead: Numbers, cushions: Numbers, thickness: Floats, roll: Floats) -> Numbers:
    """Each shot's index in FAMILIES, in a game whose shots are named by the stroke.

    `cushions` counts those on the way to the second ball. `roll` is the cue ball's spin as it meets the
    first, as a share of a natural roll.
    """
    rules: dict[Family, Flags] = {
        "cushion_first": ahead > 0,
        "around_the_table": cushions >= 3,
        "two_cushions": cushions == 2,
        "thin": thickness < THIN,
        "draw": roll < SLIDING[0],
        "follow": (thickness > THICK) & (roll > SLIDING[1]),
        "one_cushion": cushions == 1,
    }
    return np.select([*rules.values()], [*map(FAMILIES.index, rules)], FAMILIES.index("direct"))
