import numpy as np
import pytest

from cuehall.carom.families import classify
from cuehall.disciplines.play import ROUTE_FAMILIES
from cuehall.physics.state import BOTTOM, LEFT, NOTHING, RIGHT, TOP


@pytest.mark.parametrize(
    ("ahead", "rails", "passes_left", "turns_left", "family"),
    [
        (3, (TOP, LEFT, BOTTOM), True, True, "bank"),
        (2, (TOP, BOTTOM, TOP), True, True, "bank"),
        (1, (TOP, LEFT, TOP), True, True, "rail_first"),
        (0, (TOP, BOTTOM, TOP), True, False, "cross_table"),
        (0, (LEFT, RIGHT, LEFT), True, True, "cross_table"),
        (0, (TOP, LEFT, TOP), True, True, "double_the_rail"),
        (0, (TOP, RIGHT, BOTTOM), True, False, "outside_angle"),
        (0, (TOP, LEFT, BOTTOM), True, True, "side_angle"),
        (0, (LEFT, TOP, RIGHT), False, False, "inside_angle"),
        (0, (LEFT, TOP, RIGHT), True, False, "bias_angle"),
        (0, (NOTHING, NOTHING, NOTHING), True, True, None),
    ],
)
def test_the_first_rule_that_fits_names_the_family(ahead, rails, passes_left, turns_left, family):
    [index] = classify(*(np.array([each]) for each in (ahead, rails, passes_left, turns_left)))
    assert (*ROUTE_FAMILIES, None)[index] == family
