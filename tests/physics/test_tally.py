from itertools import pairwise
from math import dist
from random import Random

import numpy as np
import pytest

from cuehall import Shot, rack, simulate
from tests.physics.bench import R, hits, strike

CUSHIONS = {"left", "right", "bottom", "top"}
OPEN = {"white": (0.9, 0.5), "yellow": (0.3, 0.25), "red": (0.6, 0.3)}


@pytest.fixture(scope="module")
def results():
    random = Random(0)
    return [
        strike(OPEN, random.uniform(0, 360), random.uniform(2, 8), random.uniform(-3, 3)) for _ in range(3000)
    ]


def up_to_second_ball(path):
    balls = set()
    for index, hit in enumerate(path):
        balls |= {hit} - CUSHIONS
        if len(balls) == 2:
            return path[: index + 1], True
    return path, False


def cue_hits(result):
    return [touch.hit for touch in result.impacts if touch.ball == "white"]


def test_a_point_is_three_cushions_before_the_second_ball(results):
    kinds = set()
    for result in results:
        path, both = up_to_second_ball(cue_hits(result))
        rails = [hit for hit in path if hit in CUSHIONS]
        if any(a == b for a, b in [*pairwise(path), *pairwise(rails)]):
            continue  # It may have crept or pressed, which is tested below.
        cushions = len(rails)
        scores = both and cushions >= 3
        assert (result.verdict.scores, result.verdict.cushions) == (scores, cushions)
        assert result.verdict.bank == (scores and path[0] in CUSHIONS)
        assert result.reading.path == tuple(path)
        kinds.add((both, scores, result.verdict.bank))
    assert len(kinds) == 4


def test_the_second_ball_again_after_three_cushions_is_no_point(results):
    def early_then_again(path):
        start, both = up_to_second_ball(path)
        again = both and start[-1] in path[len(start) + 3 :]
        return again and sum(hit in CUSHIONS for hit in start) < 3

    found = [result for result in results if early_then_again(cue_hits(result))]
    assert found
    assert not any(result.verdict.scores for result in found)


def test_the_first_ball_twice_is_not_a_second_ball(results):
    found = [r for r in results if cue_hits(r).count("red") > 1 and "yellow" not in cue_hits(r)]
    assert found
    assert {(r.reading.first_ball, r.reading.second_ball, r.verdict.scores) for r in found} == {
        ("red", None, False)
    }


def test_a_miss_is_the_least_gap_while_a_hit_would_have_scored(results):
    missed = [result for result in results if result.reading.miss is not None][:40]
    assert len(missed) == 40
    for result in missed:
        reading = result.reading
        steps = [result.impacts[index] for index in reading.contacts]
        third_cushion = [step.t for step in steps if step.hit in CUSHIONS][2]
        first_ball = next(step.t for step in steps if step.hit == reading.first_ball)
        places = result.positions(np.linspace(max(third_cushion, first_ball), result.duration, 20_000))
        needed = "yellow" if reading.first_ball == "red" else "red"
        gap = min(np.linalg.norm(places["white"] - places[needed], axis=1)) - 2 * R
        assert reading.miss == pytest.approx(gap, abs=0.003)


def pressed_into_the_rail(hop):
    """Spin throws the ball back at the bottom cushion, which it first leaves by about `hop` metres."""
    launch = {"velocity": (0.3, -((2 * 2 * hop) ** 0.5) / 0.8), "spin": (60, 0, 0)}
    return simulate(Shot(balls={"white": (1, R)}, launch=launch, physics="pooltool"))


def test_creeping_along_a_cushion_earns_it_once():
    result = pressed_into_the_rail(0.0005)
    assert hits(result).count("bottom") > 5
    assert result.verdict.cushions == 1


def test_each_hop_of_a_millimetre_earns_the_cushion_again():
    result = pressed_into_the_rail(0.004)
    times = [contact.t for contact in result.contacts]
    heights = [
        result.positions(np.linspace(start, end, 50))["white"][:, 1].max() - R
        for start, end in pairwise(times)
    ]
    assert result.verdict.cushions == 1 + sum(height >= 0.001 for height in heights) > 2
    assert dist(result.final["white"], (1, R)) > 0.05


def test_a_kiss_is_the_object_balls_meeting_or_the_first_ball_again_before_the_second(results):
    kinds = set()
    for result in results:
        met = [touch for touch in result.impacts if touch.hit not in CUSHIONS]
        second = met[1] if len(met) > 1 else None
        kissed = second is not None and (second.ball != "white" or second.hit == met[0].hit)
        assert (result.kiss is not None) == kissed
        assert result.first == (met[0].hit if met else None)
        if kissed:
            assert set(result.kiss.balls) == {second.ball, second.hit}
            assert dist(result.kiss.at, (second.x, second.y)) == pytest.approx(R)
            kinds.add(second.ball)
    assert kinds == {"white", "yellow"}


def test_the_break_must_hit_the_red_first_and_directly():
    balls, stroke = rack("three_cushion").balls, (251.6, 1.66, 3.5, 2.45)
    assert strike(balls, *stroke).verdict.scores
    verdict = strike(balls, *stroke, opening=True).verdict
    assert (verdict.scores, verdict.foul) == (False, "bad_break")
    assert strike(balls, 0, 0.1, opening=True).verdict.foul == "bad_break"
    assert strike(balls, 353.1, 3.6, 2, 1, opening=True).verdict.foul is None
