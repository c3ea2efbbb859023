from math import atan2, cos, degrees, hypot, radians, sin

import numpy as np
import pytest

import cuehall
from cuehall.aiming.changes import Aim, Cue, Mirror, Nudge, Thickness, Turn, changed
from cuehall.aiming.thickness import AimSolver, Cut
from cuehall.shots.shot import Shot, Stroke
from cuehall.tables.geometry import TABLES

RADIUS = 0.03075
OPEN = Shot(balls={"white": (0.7, 0.7), "red": (1.7, 0.7), "yellow": (0.3, 1.2)})
AT_RED = Stroke(aim=0, speed=3)


def simulated_offset(shot, ball):
    """From a whole shot's first contact, so that it owes nothing to the code under test."""
    contact = cuehall.simulate(shot).contacts[0]
    assert contact.hit == ball
    (vx, vy), (x, y) = contact.before.velocity, np.subtract(shot.balls[ball], contact.position)
    return (x * vy - y * vx) / hypot(vx, vy) / (2 * RADIUS)


def after(*changes, shot=OPEN, stroke=AT_RED):
    solver, aim = AimSolver(shot), Aim(stroke=stroke)
    for change in changes:
        aim = changed(solver, aim, change)
    return aim, solver.cut(aim.stroke)


def random_shot(random):
    while True:
        places = random.uniform(RADIUS, (2.84 - RADIUS, 1.42 - RADIUS), (3, 2)).tolist()
        balls = dict(zip(("white", "red", "yellow"), map(tuple, places), strict=True))
        if not TABLES["carom"].fault(balls):
            tips, turn = random.uniform((0, 0), (5, 360)).tolist()
            stroke = Stroke(
                aim=degrees(atan2(places[1][1] - places[0][1], places[1][0] - places[0][0])),
                speed=random.uniform(0.8, 8),
                side=tips * cos(radians(turn)),
                follow=tips * sin(radians(turn)),
                elevation=float(random.choice([0, 0, 15, 35, 65, 75])),
            )
            return Shot(balls=balls, stroke=stroke)


def test_the_thickness_asked_for_is_the_thickness_simulated():
    random, reached = np.random.default_rng(1), 0
    for _ in range(1500):
        shot, cut = random_shot(random), Cut.at("red", random.uniform(-0.99, 0.99))
        if stroke := cuehall.aim_for(shot, cut):
            reached += 1
            assert simulated_offset(shot.with_stroke(stroke), "red") == pytest.approx(cut.offset, abs=1e-3)
    assert reached > 1000


def test_every_cut_that_some_aim_gives_is_found():
    random, tried = np.random.default_rng(2), 0
    for _ in range(400):
        shot = random_shot(random)
        solver = AimSolver(shot)
        others = (shot.stroke.model_copy(update={"aim": aim}) for aim in random.uniform(0, 360, 60).tolist())
        if cut := next(filter(None, map(solver.cut, others)), None):
            tried += 1
            assert solver.aimed(shot.stroke, cut), (shot, cut)
    assert tried > 200


def test_a_plain_half_ball_aims_at_the_edge_and_cuts_the_other_way():
    stroke = cuehall.aim_for(OPEN.with_stroke(AT_RED), cuehall.Cut(ball="red", thickness=0.5, side="right"))
    assert sin(radians(stroke.aim)) == pytest.approx(RADIUS)
    assert cuehall.simulate(OPEN.with_stroke(stroke)).positions([0.6])["red"][0, 1] < 0.7
    assert cuehall.thickness(OPEN.with_stroke(stroke)).thickness == pytest.approx(0.5)


def test_squirt_is_in_the_thickness():
    cut = cuehall.thickness(OPEN.with_stroke(Stroke(aim=0, speed=6, side=4)))
    assert (cut.side, cut.thickness < 0.7) == ("right", True)


def test_a_cushion_first_has_no_thickness():
    assert cuehall.thickness(OPEN.with_stroke(Stroke(aim=270, speed=3))) is None


def test_nudges_pass_through_full_ball_one_point_at_a_time():
    aim, _ = after(Turn(aim=-0.31))
    start = simulated_offset(OPEN.with_stroke(aim.stroke), "red")
    aim, cut = after(*[Nudge(way=1, degrees=0.25)] * 30, stroke=aim.stroke)
    assert start < 0 < cut.offset
    assert simulated_offset(OPEN.with_stroke(aim.stroke), "red") == pytest.approx(start + 0.3, abs=1e-6)


def test_a_nudge_leaves_the_ball_below_one_point_and_the_next_comes_back():
    left, right = Nudge(way=1, degrees=0.25), Nudge(way=-1, degrees=0.25)
    thin = Thickness(thickness=0.02)
    assert after(Turn(aim=1), thin, left)[1].thickness == pytest.approx(0.01)
    assert after(Turn(aim=1), thin, left, left)[1] is None
    assert after(Turn(aim=1), thin, left, left, right)[1].offset == pytest.approx(0.99)
    assert after(Turn(aim=90), left)[0].stroke.aim == 90.25


def test_a_thickness_goes_to_the_nearest_ball_and_mirrors():
    assert after(Turn(aim=340), Thickness(thickness=0.25))[1].offset == pytest.approx(-0.75)
    assert after(Turn(aim=340), Thickness(thickness=0.25), Mirror())[1].offset == pytest.approx(0.75)
    assert after(Turn(aim=150), Thickness(thickness=0.5))[1].ball == "yellow"


def test_english_power_and_elevation_keep_the_thickness():
    plain, cut = after(Turn(aim=1))
    aim, _ = after(Turn(aim=1), Cue(speed=4, side=3, follow=-1, elevation=35))
    assert abs(aim.stroke.aim - plain.stroke.aim) > 1
    assert simulated_offset(OPEN.with_stroke(aim.stroke), "red") == pytest.approx(cut.offset, abs=1e-6)


def test_a_cut_out_of_reach_leaves_the_aim_and_returns_when_it_can():
    half, curls_short = Thickness(thickness=0.5), Cue(speed=0.8, side=1, follow=-2, elevation=80)
    before, cut = after(half)
    aim, none = after(half, curls_short)
    assert (aim.stroke.aim, none) == (before.stroke.aim, None)
    assert cut.is_like(after(half, curls_short, Cue(speed=3, side=2, follow=0, elevation=0))[1])


def test_a_ball_in_the_way_puts_a_cut_out_of_reach():
    hidden = Shot(balls={"white": (0.7, 0.7), "red": (1.7, 0.7), "yellow": (1.2, 0.75)}, stroke=AT_RED)
    assert cuehall.aim_for(hidden, Cut(ball="red", thickness=1, side="left")) is None
    assert cuehall.aim_for(hidden, Cut(ball="red", thickness=0.25, side="left"))


def test_a_frozen_ball_can_be_aimed_at():
    frozen = Shot(balls={"white": (1, 0.7), "red": (1 + 2 * RADIUS, 0.7)}, stroke=AT_RED)
    assert cuehall.aim_for(frozen, Cut(ball="red", thickness=0.5, side="right")).aim == pytest.approx(
        30, abs=0.02
    )


def test_the_aim_line_is_the_real_path():
    shot = OPEN.with_stroke(Stroke(aim=20, speed=4, side=4, follow=-1, elevation=50))
    result, line = cuehall.simulate(shot), np.array(AimSolver(shot).lead(shot.stroke).line)
    path = result.positions(np.linspace(0, result.contacts[0].t, 20_000))["white"]
    assert len(line) > 10
    assert np.linalg.norm(line[:, None] - path, axis=2).min(axis=1).max() < 2e-4
    assert line[-1] == pytest.approx(result.contacts[0].position)


def test_bad_input_names_its_field():
    with pytest.raises(ValueError, match="stroke: missing"):
        cuehall.thickness(OPEN)
    with pytest.raises(ValueError, match="ball: 'white'"):
        cuehall.aim_for(OPEN.with_stroke(AT_RED), Cut(ball="white", thickness=1, side="left"))
