from math import asin, degrees, dist, hypot, log

import pytest

from cuehall import Launch, Shot, simulate
from cuehall.tables.constants import physics_for
from tests.physics.bench import CENTRE, R, heading, hits, roll, rolling_after, strike

FULL = {"white": (1.0, 0.71), "red": (1.3, 0.71)}


def test_a_stunned_ball_slides_then_rolls_at_five_sevenths_of_its_speed():
    result = simulate(Shot(balls={"white": (0.2, 0.7)}, launch=Launch(velocity=(0.7, 0)), physics="pooltool"))
    slide = (0.7**2 - 0.5**2) / (2 * 0.2 * 9.81)
    assert rolling_after(result, 0) == (pytest.approx((0.2 + slide, 0.7)), pytest.approx((0.5, 0)))
    assert result.final["white"] == pytest.approx((0.2 + slide + 0.5**2 / (2 * 0.01 * 9.81), 0.7))
    assert result.duration == pytest.approx(0.2 / (0.2 * 9.81) + 0.5 / (0.01 * 9.81))


def test_side_spin_fades_evenly():
    contact = roll(CENTRE, 0, 1, side_spin=1, physics="pooltool").contacts[0]
    assert contact.before.spin[2] == pytest.approx(1 / R - 10.9 * contact.t)


def test_follow_carries_the_ball_on_and_draw_pulls_it_back():
    follow, draw = (strike(FULL, 0, 2, follow=tips) for tips in (4, -4))
    assert rolling_after(follow, follow.contacts[0].t)[1][0] > 0.4
    assert rolling_after(draw, draw.contacts[0].t)[1][0] < -0.3


@pytest.mark.parametrize("tips", [4, -4])
def test_follow_and_draw_bend_the_path_after_a_cut(tips):
    result = strike({"white": (1.0, 0.5), "red": (1.3, 0.5 - R)}, 0, 2, follow=tips)
    contact = result.contacts[0]
    place, velocity = rolling_after(result, contact.t)
    bend = heading(contact.after.velocity) - heading(velocity)
    assert bend * tips / 4 > 20
    assert dist(place, contact.position) > 0.1


def test_follow_through_a_ball_hugs_the_rail():
    result = strike({"white": (0.6, 0.7), "red": (0.6 + 0.08, 0.16)}, -79.5, 5, follow=5)
    assert hits(result)[:3] == ["red", "bottom", "bottom"]


def throw(speed, offset, side_spin=0):
    """Degrees anticlockwise from the line of centres; the red lies `offset` radii to the left."""
    balls = {"white": (1.0, 0.71), "red": (1.08, 0.71 + offset * R)}
    red = roll(balls, 0, speed, side_spin).segments["red"][1]
    return heading(red[3:5]) - degrees(asin(offset / 2))


def test_throw_is_most_on_a_slow_cut():
    assert 1 < -throw(0.5, 1) < 3
    assert -throw(0.5, 1) > -throw(4, 1) > 0
    assert -throw(0.5, 1) > -throw(0.5, 0.3) > throw(0.5, 0) == 0


def test_a_slow_thin_cut_throws_more_than_a_half_ball():
    assert -throw(0.5, 3**0.5) == pytest.approx(4.7, abs=0.15)


def test_side_english_throws_the_object_ball_the_opposite_way():
    assert throw(1, 0, side_spin=1) > 0.5
    assert throw(1, 0, side_spin=-1) < -0.5


def test_a_collision_keeps_momentum():
    result = strike({"white": (1.0, 0.71), "red": (1.3, 0.73)}, 0, 3, side=2, follow=-2)
    contact, red = result.contacts[0], result.segments["red"][1]
    assert red[3:5] + contact.after.velocity == pytest.approx(contact.before.velocity)
    assert hypot(*red[3:5]) > 2


@pytest.mark.parametrize("speed", [0.1, 0.3, 0.31, 0.45])
def test_rolling_in_bands_of_speed_goes_as_far_as_a_smoothly_growing_resistance(speed):
    physics = physics_for("carom")
    base, growth = 9.81 * physics.rolling_friction, 9.81 * physics.rolling_friction_growth
    exact = speed / growth - base / growth**2 * log(1 + growth * speed / base)
    assert roll((0.1, 0.7), 0, speed).final["white"][0] - 0.1 == pytest.approx(exact, rel=0.035)
