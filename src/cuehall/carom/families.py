"""The eight families of three-cushion shots.

The rule follows Korean teaching, as github.com/choimach/carom_video2data_01 records it.
"""

from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from cuehall.physics.state import BOTTOM, LEFT
from cuehall.physics.structs import Flags

Family = Literal[
    "bank",
    "rail_first",
    "cross_table",
    "double_the_rail",
    "outside_angle",
    "side_angle",
    "inside_angle",
    "bias_angle",
]
FAMILIES: tuple[Family, ...] = get_args(Family)
CUSHION_FIRST: tuple[Family, ...] = ("bank", "rail_first")
TWICE_AROUND = 5
"""From this many cushions on, a shot goes twice around."""

Numbers = NDArray[np.int64]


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
    return np.select(rules, list(range(len(FAMILIES))), -1)
