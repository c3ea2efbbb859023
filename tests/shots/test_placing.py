from math import dist

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cuehall.tables.geometry import TABLES
from cuehall.tables.placing import nearest_free_place

TABLE = TABLES["carom"]
RADIUS = TABLE.ball_radius
in_a_corner = st.tuples(st.floats(RADIUS, 0.2), st.floats(RADIUS, 0.2))
GRID = np.mgrid[RADIUS:0.5:0.002, RADIUS:0.5:0.002].reshape(2, -1).T


def test_a_free_place_is_kept_and_one_off_the_table_comes_to_the_cushion():
    assert nearest_free_place(TABLE, (1, 1), [(2, 1)]) == (1, 1)
    assert nearest_free_place(TABLE, (-5, 1), [(2, 1)]) == (RADIUS, 1)


def test_a_ball_put_on_another_ends_up_beside_it():
    assert dist(nearest_free_place(TABLE, (1, 1), [(1, 1)], gap=0.001), (1, 1)) == pytest.approx(0.0625)


@given(in_a_corner, st.lists(in_a_corner, min_size=1, max_size=5))
def test_no_free_place_is_nearer(wanted, others):
    place = nearest_free_place(TABLE, wanted, others)
    assert TABLE.bad_place(place) is None
    assert min(dist(place, other) for other in others) >= 2 * RADIUS
    free = GRID[np.linalg.norm(GRID[:, None] - others, axis=2).min(axis=1) >= 2 * RADIUS]
    assert dist(place, wanted) <= np.linalg.norm(free - wanted, axis=1).min() + 1e-6
