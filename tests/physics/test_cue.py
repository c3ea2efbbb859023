from math import cos, radians, sin, sqrt
from random import Random

import numpy as np
import pytest

from cuehall import Shot
from cuehall.shots.simulate import minimum_elevation
from tests.physics.bench import CENTRE, LENGTH, WIDTH, R, hits, roll, strike


def least(balls, aim=0, side=0, follow=0):
    return minimum_elevation(Shot(balls=balls), aim, side, follow)


def clearance(balls, aim, side, follow, elevation, length=1.45):
    """The least gap between the cue and anything else, found by walking along it in three dimensions."""
    f, up = np.array([cos(radians(aim)), sin(radians(aim)), 0]), np.array([0, 0, 1])
    axis, right = f * cos(radians(elevation)) - up * sin(radians(elevation)), np.cross(f, up)
    a, b = 0.14 * side, 0.14 * follow
    tip = [*balls["white"], R] + R * (a * right + b * np.cross(right, axis) - sqrt(1 - a * a - b * b) * axis)
    along = np.linspace(0, length, 3000)
    points = tip - along[:, None] * axis
    x, y, z = points.T
    beyond = np.max([-x, x - LENGTH, -y, y - WIDTH], axis=0)
    gaps = [
        np.hypot(np.maximum(start - beyond, 0), np.maximum(z - height, 0))
        for start, height in ((0, 0.037), (0.05, 0.047))
    ]
    gaps += [np.linalg.norm(points - [*at, R], axis=1) - R for name, at in balls.items() if name != "white"]
    return (np.min(gaps, axis=0) - (0.006 + 0.009 * along / 1.45)).min()


def test_the_cue_rises_as_the_rail_behind_comes_nearer():
    assert least({"white": (2.0, 0.71)}) == 1
    assert 3 < least({"white": (0.4, 0.71)}) < 4
    assert least({"white": (R, 0.71)}) > 15


def test_draw_needs_more_elevation_and_follow_less():
    balls = {"white": (0.2, 0.71)}
    assert least(balls, follow=3) < least(balls) < least(balls, follow=-3)


def test_the_cue_clears_a_ball_behind_and_ignores_one_in_front():
    assert least({"white": (2.0, 0.71), "red": (2.0 - 2 * R, 0.71)}) == pytest.approx(36.9, abs=0.2)
    assert least({"white": (2.0, 0.71), "red": (2.0 + 2 * R, 0.71)}) == 1


def test_the_least_elevation_just_clears_everything():
    random = Random(0)
    for _ in range(300):
        x, y = random.uniform(0.2, 1.3), random.choice([R, random.uniform(R, 0.7)])
        balls = {"white": (x, y), "red": (x - random.uniform(0.07, 0.16), y + random.uniform(0, 0.08))}
        stroke = random.uniform(-60, 120), random.uniform(-3, 3), random.uniform(-3, 3)
        elevation = least(balls, *stroke)
        assert clearance(balls, *stroke, elevation) > -0.0005
        # At its two ends the engine takes the cue to be a little longer, and so errs on the safe side.
        assert elevation == 1 or clearance(balls, *stroke, elevation, length=1.48) < 0.001


def test_a_stroke_is_raised_to_the_minimum_and_never_lowered():
    assert strike((0.1, 0.71), 0, 2).elevation == least({"white": (0.1, 0.71)})
    assert strike((0.1, 0.71), 0, 2, elevation=40).elevation == 40


def test_no_position_asks_for_more_than_eighty_degrees():
    balls = {"white": (R, R), "red": (3 * R, R)}
    angles = [least(balls, aim, 5 * cos(tip), 5 * sin(tip)) for aim in range(0, 360, 10) for tip in range(7)]
    assert 1 <= min(angles) < 60 < max(angles) <= 80


@pytest.mark.parametrize("gap", [0, 0.002])
def test_a_square_shot_into_a_near_cushion_is_a_double_hit(gap):
    result = strike((LENGTH - R - gap, 0.71), 0, 3)
    assert hits(result)[:2] == ["right", "stick"]
    assert hits(result).count("stick") == 1
    stick = result.contacts[1]
    assert stick.before.velocity[0] < 0 < stick.after.velocity[0]
    assert (result.verdict.foul, result.verdict.scores) == ("double_hit", False)


def test_a_firm_full_hit_on_a_near_ball_is_a_double_hit():
    assert strike({"white": CENTRE, "red": (1.42 + 2 * R + 0.01, 0.71)}, 0, 3).verdict.foul == "double_hit"


def test_the_tip_reaches_three_centimetres_at_three_metres_a_second():
    near, far = (strike({"white": CENTRE, "red": (1.42 + 2 * R + gap, 0.71)}, 0, 3) for gap in (0.02, 0.031))
    assert (near.verdict.foul, far.verdict.foul) == ("double_hit", None)


@pytest.mark.parametrize("speed", [0.02, 0.8, 8])
@pytest.mark.parametrize(
    ("place", "aim", "english"),
    [(CENTRE, 0, (3, -4, 80)), ((1, R), 90, (0, -3, 0)), ((1, R), 0, (0, 0, 0)), ((1, R), 0, (-5, 0, 0))],
    ids=["masse in the open", "away from a cushion", "along it", "along it with squirt into it"],
)
def test_fair_strokes_are_no_double_hit(place, aim, english, speed):
    assert strike(place, aim, speed, *english).verdict.foul is None


def test_a_launch_has_no_cue_to_hit():
    assert "stick" not in hits(roll((LENGTH - R, 0.71), 0, 3))


@pytest.mark.parametrize(
    ("balls", "stroke"),
    [
        ({"white": (2.2, 1.01), "yellow": (1.43, 0.51), "red": (2.2615, 1.01)}, (310.3, 1.62, -3.1, 2.5)),
        ({"white": (2.31, R), "yellow": (1.68, 0.98), "red": (1.51, 1.22)}, (340.6, 1.12, -4.05, 2.4)),
        ({"white": (1, R + 0.0005)}, (-20, 3)),
    ],
    ids=["a touching ball", "a touching cushion", "a cushion half a millisecond away"],
)
def test_playing_into_what_is_met_in_the_first_millisecond_is_a_push(balls, stroke):
    verdict = strike(balls, *stroke).verdict
    assert (verdict.foul, verdict.scores) == ("push", False)


def test_a_cushion_that_is_met_after_the_first_millisecond_is_no_push():
    assert strike((1, R + 0.0011), -20, 3).verdict.foul is None
    assert roll((1, R), -20, 3).verdict.foul is None


@pytest.mark.parametrize(
    ("balls", "touched"),
    [({"white": (1, R)}, "bottom"), ({"white": (1, 0.7), "red": (1, 0.7 - 2 * R)}, "red")],
)
def test_a_touch_from_squirt_alone_is_no_foul_and_counts_for_nothing(balls, touched):
    result = strike(balls, 0, 2, side=-3)
    assert result.impacts[0].hit == touched
    assert 0 not in result.reading.contacts
    assert result.impacts[0].t < 0.001
    assert result.verdict.foul is None
    assert 0 not in result.reading.contacts
