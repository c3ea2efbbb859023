from itertools import pairwise
from math import dist

import pytest

from cuehall.aiming.projection import CUE_BALL_ON, OBJECT_BALL_ON, REBOUND
from tests.pool.lightning.racks import NINE_IN_THE_WAY, OPEN_POCKET, PARKED, RULES, R, Sitting, bearing

CUT = {"cue": (0.6, 0.6), "3": (1.2, 0.63), "9": PARKED}


def project(balls, aim, power=0.5, **tip):
    return RULES.answer(Sitting(balls).rack, {"aim": aim, "power": power, **tip})


def length(points):
    return sum(dist(*piece) for piece in pairwise(points))


@pytest.mark.parametrize("tip", [{}, {"side": 3}, {"follow": -4}])
def test_the_line_is_the_start_of_the_shot_that_follows(tip):
    line, shot = project(CUT, 0, **tip), Sitting(CUT).shoot(0, 0.5, **tip)
    contact = shot.playback.impacts[0]
    assert (line.hit, line.warning, line.approach[0]) == ("3", None, CUT["cue"])
    assert line.approach[-1] == line.cue_ball_on[0] == pytest.approx((contact.x, contact.y), abs=1e-4)
    assert dist(line.approach[-1], CUT["3"]) == pytest.approx(2 * R, abs=2e-4)
    rail = next(hit for hit in shot.playback.impacts if hit.ball == "3")
    assert bearing(CUT["3"], line.object_ball_on[-1]) == pytest.approx(
        bearing(CUT["3"], (rail.x, rail.y)), abs=0.2
    )


def test_both_balls_are_shown_only_a_short_way_on():
    line = project(CUT, 0)
    assert length(line.cue_ball_on) == pytest.approx(CUE_BALL_ON, abs=1e-3)
    assert length(line.object_ball_on) == pytest.approx(OBJECT_BALL_ON, abs=1e-3)


def test_draw_bends_the_cue_balls_line_back():
    plain, drawn = (project(CUT, 1.5, follow=follow).cue_ball_on for follow in (2, -4))
    assert drawn[-1][0] < drawn[0][0] < plain[-1][0]


def test_it_warns_of_the_wrong_ball():
    line = project(NINE_IN_THE_WAY, 90)
    assert (line.hit, line.warning) == ("9", "wrong_ball")


def test_it_warns_of_a_wrong_ball_that_the_rebound_reaches():
    line = project({"cue": (1.0, 0.2), "9": (1.0, 0.4), "3": PARKED}, 270)
    assert (line.warning, line.object_ball_on) == ("wrong_ball", [])
    assert line.cue_ball_on[-1] == pytest.approx((1.0, 0.4 - 2 * R), abs=1e-3)


def test_it_warns_of_a_scratch():
    assert project(OPEN_POCKET, 90).warning == "scratch"


def test_a_cushion_is_a_first_contact_and_gives_away_no_more_than_the_rebound():
    line = project(OPEN_POCKET, 20)
    assert line.approach[-1][1] == pytest.approx(1.27 - R, abs=1e-3)
    assert (line.hit, line.warning) == (None, None)
    assert length(line.cue_ball_on) <= REBOUND + 1e-3


def test_a_ball_too_soft_to_arrive_ends_its_line_where_it_stops():
    line = project(CUT, 0, power=0)
    assert line.approach[-1] == pytest.approx(Sitting(CUT).shoot(0, 0).balls["cue"], abs=1e-4)
    assert (line.hit, line.cue_ball_on) == (None, [])


def test_a_cue_ball_frozen_to_what_it_hits_still_has_a_line():
    line = project({"cue": (1.0, 0.6), "3": (1.0 + 2 * R, 0.6), "9": PARKED}, 10)
    assert (line.approach[-1], line.hit) == ((1.0, 0.6), "3")
    assert length(line.object_ball_on) > 0.3
