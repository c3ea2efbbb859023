from itertools import pairwise
from math import cos, dist, hypot, pi, radians, sin

import numpy as np
import pytest

from cuehall.physics.cushion import final_slip
from cuehall.tables.constants import physics_for
from tests.physics.bench import DIAMOND, LENGTH, WIDTH, R, heading, hits, roll, rolling_after, strike

RUNNING = -1
"""The sense of running english in `bounce`: clockwise."""


@pytest.mark.parametrize(("rho", "slip"), [(0.5, 0.160120), (2, -0.750081), (4.5, -1.705653), (6, -0.475)])
def test_each_regime_of_the_impact_gives_its_known_slip(rho, slip):
    assert final_slip(rho, 0.85, 1.8) == pytest.approx(slip, abs=1e-6)


def stepped_slip(rho, e, omega, steps=4000):
    """The two springs and the slider, integrated step by step."""
    eta2, dx = 3.5 / omega**2, (1 + e) * pi / 2 / steps
    slip, stretch = rho.copy(), np.zeros_like(rho)
    for x in (np.arange(steps) + 0.5) * dx:
        limit = eta2 * sin(max(x, pi / 2 + (x - pi / 2) / e))
        stretch = np.clip(stretch + slip * dx, -limit, limit)
        slip -= omega**2 * stretch * dx
    return slip


@pytest.mark.parametrize(("e", "omega"), [(0.85, 1.8), (0.6, 1.7), (1, 1.2), (0.9, 1.99), (0.85, 1.2)])
def test_the_closed_form_agrees_with_stepping_the_springs(e, omega):
    rho = np.linspace(0, 7, 141)
    assert [final_slip(value, e, omega) for value in rho] == pytest.approx(
        stepped_slip(rho, e, omega), abs=0.005
    )


def test_the_nose_pushes_down_through_the_ball():
    physics = physics_for("carom")
    assert sin(radians(physics.cushion_tilt)) == pytest.approx((0.037 - R) / R, abs=1e-3)
    assert physics.cushion_friction == 0.2


def bounce(angle, speed=1.5, side_spin=0):
    """Roll into the bottom cushion towards +x, `angle` from its normal."""
    start = (0.6 - 0.01 * sin(radians(angle)), R + 0.01 * cos(radians(angle)))
    result = roll(start, angle - 90, speed, side_spin)
    contact = result.contacts[0]
    place, velocity = rolling_after(result, contact.t)
    return 90 - heading(velocity), hypot(*velocity), dist(place, contact.position), contact


@pytest.mark.parametrize("speed", [1, 1.5, 2])
def test_a_plain_ball_at_45_degrees_bends_out_to_about_55(speed):
    """The bend grows with the square of the speed: about 10 cm at 1 m/s, and 35 cm at 2 m/s."""
    angle, _, bend, contact = bounce(45, speed)
    assert 52 <= angle <= 59
    assert bend == pytest.approx(0.09 * speed**2, rel=0.15)
    assert 90 - heading(contact.after.velocity) < 50


def leaving(angle, side_spin=0):
    """The angle and the speed straight off the cushion, before the cloth bends the path."""
    velocity = bounce(angle, side_spin=side_spin)[3].after.velocity
    return 90 - heading(velocity), hypot(*velocity)


@pytest.mark.parametrize("angle", [20, 30, 45])
def test_a_cushion_gives_running_english_that_widens_the_next_rebound(angle):
    picked_up = bounce(45)[3].after.spin[2] * R / 1.5
    assert picked_up * RUNNING > 0.2
    assert leaving(angle, picked_up)[0] > leaving(angle)[0] + 2


def test_each_cushion_wears_reverse_english_down():
    for angle in (10, 30, 50):
        contact = bounce(angle, side_spin=-1.5 * RUNNING)[3]
        assert 0 < contact.after.spin[2] / contact.before.spin[2] < 0.8


def test_side_spin_survives_a_square_hit_and_acts_on_the_next_rail():
    first, second = roll((0.6, 1.2), 90, 3, side_spin=1.5).contacts[:2]
    assert first.after.spin[2] > 0.4 * first.before.spin[2]
    assert second.hit == "bottom"
    assert abs(second.after.velocity[0] - second.before.velocity[0]) > 0.2


@pytest.mark.parametrize("angle", [20, 30, 45])
def test_running_english_widens_and_speeds_the_rebound_and_reverse_shortens_it(angle):
    reverse, plain, running = (leaving(angle, spin * RUNNING) for spin in (-1, 0, 1))
    assert reverse[0] + 1 < plain[0] < running[0] - 5
    assert running[1] > plain[1]


@pytest.mark.parametrize("angle", [10, 20, 30])
def test_english_still_shows_once_a_steep_rebound_has_bent(angle):
    reverse, plain, running = (bounce(angle, side_spin=spin * RUNNING)[0] for spin in (-1, 0, 1))
    assert reverse + 1 < plain < running - 5


def test_reverse_english_brings_a_nearly_square_ball_back():
    assert bounce(5, side_spin=-RUNNING)[0] < 0


def test_english_hardly_grips_at_a_shallow_angle():
    def gained(angle):
        return abs(bounce(angle, side_spin=1.5)[1] - bounce(angle, side_spin=-1.5)[1])

    assert abs(bounce(85, side_spin=1.5)[0] - bounce(85, side_spin=-1.5)[0]) < 1
    assert gained(85) < gained(45) / 4


def test_a_tip_of_english_is_worth_about_a_diamond_across_the_table():
    returns = [strike((0.5, 0.2), 90, 2.5, side=tips).contacts[1].position[0] - 0.5 for tips in (1, 2, 3, 4)]
    diamonds = [along / DIAMOND for along in returns]
    assert 0.6 <= diamonds[0] <= 1.2 <= diamonds[1]
    assert all(later > earlier for earlier, later in pairwise(diamonds))


def five_and_half(start, aim, speed, side=3, follow=1):
    """The arrival on the third cushion, in points."""
    x = -0.095 if start == 50 else LENGTH - (start - 10) * 2 * DIAMOND / 10
    dx, dy = LENGTH - aim * DIAMOND / 10 - x, WIDTH + 2 * 0.095
    result = strike((x + dx * 0.295 / dy, 0.2), heading((dx, dy)), speed, side, follow)
    assert hits(result)[:3] == ["top", "right", "bottom"]
    return (LENGTH - result.contacts[2].position[0]) / DIAMOND * 10


@pytest.mark.parametrize("speed", [2, 2.5, 3])
def test_the_five_and_half_system_holds(speed):
    assert five_and_half(50, 20, speed) == pytest.approx(30, abs=2)
    for start, aim in [(30, 10), (30, 20), (40, 10), (40, 20), (40, 30), (50, 10), (50, 30)]:
        assert five_and_half(start, aim, speed) == pytest.approx(start - aim, abs=5)


@pytest.mark.parametrize("speed", [6, 7, 8])
def test_a_hard_shot_from_the_corner_comes_in_short(speed):
    shorter = five_and_half(50, 20, 2.5) - five_and_half(50, 20, speed, side=2, follow=0)
    assert 4 <= shorter <= 11


def test_a_held_ball_comes_off_at_the_restitution_whatever_its_spin():
    physics = physics_for("carom")
    for angle, side_spin in [(0, 0), (30, 1), (60, -1)]:
        contact = bounce(angle, side_spin=side_spin)[3]
        closing = -contact.before.velocity[1]
        fade = physics.cushion_restitution_fade * closing * cos(radians(physics.cushion_tilt))
        assert contact.after.velocity[1] == pytest.approx((physics.cushion_restitution - fade) * closing)


def test_the_nose_of_a_held_ball_keeps_to_coulomb_s_law():
    """A square, rolling hit slips throughout, so friction up the face is μ times the normal impulse."""
    contact = bounce(0)[3]
    tilt = radians(physics_for("carom").cushion_tilt)
    level = contact.after.velocity[1] - contact.before.velocity[1]
    friction = 0.4 * R * (contact.before.spin[0] - contact.after.spin[0])
    assert friction / ((level - friction * sin(tilt)) / cos(tilt)) == pytest.approx(0.2, abs=0.003)
