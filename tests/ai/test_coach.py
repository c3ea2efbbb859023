from math import hypot
from statistics import fmean, median

import numpy as np
import pytest

import cuehall
from cuehall.ai.aids.hint import hint
from cuehall.ai.aids.review import review
from cuehall.ai.coach.ease import eases
from cuehall.ai.coach.player import Player
from cuehall.ai.solve import best_options, family_of
from cuehall.ai.strokes import rows_of
from cuehall.ai.trials import Trials
from cuehall.carom.drills.book import FAMILY_EXAMPLES
from cuehall.disciplines.discipline import Options
from cuehall.disciplines.play import ROUTE_FAMILIES
from cuehall.disciplines.three_cushion import THREE_CUSHION
from cuehall.shots.shot import Shot, Stroke
from tests.ai.positions import AWKWARD, BREAK, HOPELESS, OPEN
from tests.reference import reference_file


@pytest.mark.parametrize("shot", [OPEN, *AWKWARD.values()], ids=["open", *AWKWARD])
def test_the_ways_score_cleanly_and_never_share_a_label(shot):
    ways = hint(shot, 0.6).ways
    labels = {(way.family, way.first, way.cut and way.cut.side) for way in ways}
    assert len(labels) == len(ways) >= (3 if shot is OPEN else 1)
    for way in ways:
        played = shot.with_stroke(way.stroke)
        result = cuehall.simulate(played)
        assert (result.verdict.scores, result.kiss, result.first) == (True, None, way.first)
        assert (way.cut, way.chance) == (cuehall.thickness(played), cuehall.chance(played, 0.6))
        assert way.twice_around == (result.verdict.cushions >= 5)


def test_a_hint_keeps_the_player_s_elevation_and_says_when_there_is_no_shot():
    assert {way.stroke.elevation for way in hint(OPEN, 0.6, elevation=20).ways} == {20}
    assert hint(HOPELESS, 0.6, elevation=75).model_dump() == {"ways": [], "elevation": 75}


def test_a_longer_list_and_the_review_begin_with_the_hint():
    ways, more = hint(OPEN, 1).ways, hint(OPEN, 1, top=6).ways
    assert (len(more), more[:3]) == (6, ways)
    poor = review(OPEN.with_stroke(Stroke(aim=90, speed=0.8)), 1)
    assert (poor.scored, poor.chance, poor.family, poor.advice) == (False, 0, None, ways[0])


def test_the_advice_in_a_real_match_is_a_player_s_and_its_chance_is_true():
    tracks = list(cuehall.read_tracks(reference_file("real-shots/calibration.jsonl")))[1::2]
    shots = [
        Shot(balls={name: (ball.x[0], ball.y[0]) for name, ball in t.balls.items()}, cue_ball=t.cue)
        for t in tracks
    ]
    firsts = [cuehall.solve(shot, 1, 0.15, average=0.6)[0] for shot in shots]
    assert fmean(option.chance for option in firsts) == pytest.approx(0.6 / 1.6, abs=0.05)
    assert fmean(option.cut is None for option in firsts) <= 0.2
    assert 2.5 <= median(option.stroke.speed for option in firsts) <= 4
    assert median(hypot(option.stroke.side, option.stroke.follow) for option in firsts) <= 3


def test_the_error_grows_with_power_a_raised_cue_the_edge_and_cushions_first():
    def spreads(elevation=0, **changes):
        stroke = Stroke(**{"aim": 352.7, "speed": 3.2, **changes})
        return Player.of(THREE_CUSHION, 0.6).spreads(Trials(BREAK, elevation=elevation), rows_of(stroke))[0]

    usual = spreads()
    assert spreads(speed=6)[0] > usual[0]
    assert spreads(elevation=40)[0] > usual[0]
    assert spreads(follow=4.8)[3] > 1.5 * usual[3]
    assert spreads(aim=60)[0] > 3 * usual[0]


def test_a_bank_has_no_chance_on_the_break():
    [bank] = cuehall.solve(BREAK, 1, 0.1, family="bank", error="reference")
    shot = BREAK.with_stroke(bank.stroke)
    assert cuehall.chance(shot, error="reference") > 0.1
    assert cuehall.chance(shot.model_copy(update={"opening": True})) == 0


def test_where_a_bank_is_worth_two_it_is_advised_more():
    shots = [
        Shot(balls=dict(zip(OPEN.balls, row, strict=True))) for row in cuehall.random_positions(20).tolist()
    ]
    single, double = (
        sum(
            way.cut is None
            for shot in shots
            for way in best_options(
                Trials(shot, options=Options(bank_points=points)), 1, 0.1, Player.of(THREE_CUSHION, 0.6)
            )
        )
        for points in (1, 2)
    )
    assert double > single


def test_the_usual_break_is_advised_as_a_coach_would_give_it():
    way = hint(cuehall.rack("three_cushion"), 0.6).ways[0]
    assert (way.family, way.path) == ("outside_angle", ["red", "long", "short", "long", "yellow"])


@pytest.mark.parametrize("family", ROUTE_FAMILIES)
def test_the_guide_s_example_scores_in_its_family_and_in_the_mirror(family):
    shot = FAMILY_EXAMPLES[family]
    stroke = shot.stroke.model_copy(update={"aim": -shot.stroke.aim, "side": -shot.stroke.side})
    balls = {name: (x, 1.42 - y) for name, (x, y) in shot.balls.items()}
    for each in (shot, Shot(balls=balls, stroke=stroke, physics=shot.physics)):
        assert cuehall.simulate(each).verdict.scores
        assert family_of(Trials(each), rows_of(each.stroke)[0]) == family


def test_a_glance_tells_an_easy_position_from_a_hard_one():
    gathered = Shot(balls={"white": (0.6, 0.4), "yellow": (0.15, 0.2), "red": (0.22, 0.12)})
    scattered = Shot(balls={"white": (1.42, 0.04), "yellow": (0.04, 0.7), "red": (2.8, 0.7)})
    easy, hard = eases(
        gathered.geometry, np.array([[*shot.balls.values()] for shot in (gathered, scattered)])
    )
    assert easy > 2 * hard
