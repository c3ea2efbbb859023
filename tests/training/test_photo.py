from dataclasses import replace
from statistics import median

import numpy as np
import pytest

from cuehall.game.refusal import RefusalError
from cuehall.tables.geometry import CAROM, Size, geometry_of
from cuehall.training.photo import read_photo
from tests.training.photographs import mark, misses, photograph
from tests.training.player import Trainee

BALLS = {"white": (0.5, 0.3), "yellow": (2.0, 1.0), "red": (1.2, CAROM.radius)}
SQUARE = [(-0.4, 0.2), (0.4, 0.2), (0.25, -0.05), (-0.25, -0.05)]
INSIDE = {"white": (0, 0), "yellow": (0.1, 0.1), "red": (-0.1, 0.1)}


def readings_of(table, corners, balls):
    return read_photo([mark(each) for each in corners], {b: mark(at) for b, at in balls.items()}, table)


def found_in(table, corners, balls):
    return readings_of(table, corners, balls)[0].diamonds


@pytest.mark.parametrize("size", [None, Size(length=2.3, width=1.15)])
def test_a_ball_lands_within_a_centimetre_and_a_half_from_any_side(size):
    table, random = geometry_of("carom", size), np.random.default_rng(1)
    errors = [
        miss
        for _ in range(30)
        for miss in misses(table, BALLS, found_in(table, *photograph(random, table, BALLS)))
    ]
    assert median(errors) < 0.015
    assert max(errors) < 0.08


@pytest.mark.parametrize("zoom", [0.5, 1, 2, 3, 5])
@pytest.mark.parametrize("side", [0, 35, 90])
def test_long_and_short_cushions_are_told_apart_or_the_player_is_asked(zoom, side):
    random = np.random.default_rng(5)
    # From the chest to overhead.
    for eyes in 1.4, 1.6, 1.8, 2.2:
        readings = readings_of(
            CAROM, *photograph(random, CAROM, BALLS, zoom=zoom, side=side, eyes=(eyes, eyes))
        )
        # With the cushions swapped, a ball is 0.8 m off or more.
        [right] = [each for each in readings if max(misses(CAROM, BALLS, each.diamonds)) < 0.25]
        if len(readings) > 1:
            assert (side, right.is_long) in [(0, False), (90, True)]


def test_a_zoomed_photo_from_the_end_is_read_from_the_end(client):
    corners = [[0.3735, 0.0898], [0.2209, -0.0759], [-0.2209, -0.0759], [-0.3735, 0.0898]]
    balls = {"white": [0.139, 0.0329], "yellow": [-0.1403, -0.0362], "red": [0.1341, -0.0615]}
    placed = Trainee(client)("photo", {"corners": corners, "balls": balls, "size": None})
    truth = {"white": (2.00, 1.13), "yellow": (5.35, 3.10), "red": (7.04, 0.85)}
    assert placed["diamonds"] == {ball: pytest.approx(place, abs=0.03) for ball, place in truth.items()}
    assert placed["doubt"]["if_short"] == placed["diamonds"]
    assert placed["doubt"]["cushion"] == [corners[3], corners[0]]


def test_the_height_of_a_balls_centre_is_allowed_for():
    random, flat = np.random.default_rng(2), replace(CAROM, nose_height=CAROM.radius)
    exact = [photograph(random, CAROM, BALLS, error=0) for _ in range(10)]
    allowed, ignored = (
        median(miss for marks in exact for miss in misses(CAROM, BALLS, found_in(table, *marks)))
        for table in (CAROM, flat)
    )
    assert allowed < ignored / 5


@pytest.mark.parametrize(
    ("corners", "balls", "reason"),
    [
        ([(0, 0)] * 4, INSIDE, "not_a_table"),
        ([(-0.4, 0), (-0.1, 0), (0.1, 0), (0.4, 0)], INSIDE, "not_a_table"),
        ([(-0.4, 0.3), (0.4, 0.3), (0, -0.3), (0, 0.1)], INSIDE, "not_a_table"),
        ([(-0.3, -0.3), (0.3, -0.3), (0.3, 0.3), (-0.3, 0.3)], INSIDE, "not_a_table"),
        (SQUARE, INSIDE | {"red": (0.45, -0.1)}, "ball_off_the_table"),
        (SQUARE, INSIDE | {"red": (0, -0.9)}, "ball_off_the_table"),
        (SQUARE, INSIDE | {"red": (0, 0)}, "balls_marked_as_one"),
    ],
)
def test_marks_that_cannot_be_a_table_are_refused(corners, balls, reason):
    with pytest.raises(RefusalError) as refused:
        read_photo(corners, balls, CAROM)
    assert refused.value.reason == reason


def test_any_marks_give_places_or_a_refusal():
    random, refusals = np.random.default_rng(3), 0
    for marks in random.uniform(-0.5, 0.5, (60, 7, 2)).tolist():
        try:
            readings = read_photo(marks[:4], dict(zip(BALLS, marks[4:], strict=True)), CAROM)
        except RefusalError:
            refusals += 1
        else:
            assert all(0 <= x <= 8 and 0 <= y <= 4 for each in readings for x, y in each.diamonds.values())
    assert refusals > 50
