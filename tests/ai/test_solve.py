import json
from itertools import count
from math import hypot

import numpy as np
import pytest

import cuehall
from cuehall.ai.forgiving.error import REFERENCE_ERROR
from cuehall.ai.solve import best_options
from cuehall.ai.trials import SearchCancelledError, Trials
from cuehall.shots.shot import Shot
from tests.ai.positions import AWKWARD, BREAK, HOPELESS, OPEN
from tests.inputs import INPUTS

for_each_shooter = pytest.mark.parametrize("shooter", [{}, {"error": "reference"}], ids=["coach", "program"])


def true_chance(shot, stroke, tries=4000):
    """The reference error, written out again and played through the public batch."""
    v = stroke.speed
    errors = np.random.default_rng(1).normal(size=(tries, 5)) * [0.12 * v, 0.06 * v, 0.12 * v, 0.12 * v, 0]
    rows = errors + np.array([stroke.aim, v, stroke.side, stroke.follow, stroke.elevation])
    return cuehall.simulate_many(shot, rows[np.hypot(rows[:, 2], rows[:, 3]) <= 5]).scores.sum() / tries


@pytest.mark.parametrize("shot", [OPEN, *AWKWARD.values()], ids=["open", *AWKWARD])
def test_options_score_by_their_paths_with_the_stated_chances(shot):
    options = cuehall.solve(shot, seconds=0.4, error="reference")
    assert len({tuple(option.path) for option in options}) == 3
    assert [option.chance for option in options] == sorted(
        (option.chance for option in options), reverse=True
    )
    for option in options:
        stroke = option.stroke
        result = cuehall.simulate(shot.with_stroke(stroke))
        assert result.verdict.scores
        assert list(result.reading.path) == option.path
        assert 0.8 <= stroke.speed <= 8
        assert hypot(stroke.side, stroke.follow) <= 5
        assert option.chance == pytest.approx(true_chance(shot, stroke), abs=0.08)


def test_the_first_option_forgives_more_than_any_of_many_strokes_that_merely_score():
    random = np.random.default_rng(0)
    rows = random.uniform([0, 1.3, -3.5, -3.5, 0], [360, 4, 3.5, 3.5, 0], (20_000, 5))
    scoring = rows[cuehall.simulate_many(OPEN, rows).scores][:60]
    strokes = [cuehall.Stroke(aim=a, speed=v, side=s, follow=f) for a, v, s, f, _ in scoring.tolist()]
    [best] = cuehall.solve(OPEN, top=1, seconds=0.1, error="reference")
    assert len(strokes) == 60
    assert true_chance(OPEN, best.stroke) > max(true_chance(OPEN, stroke, 400) for stroke in strokes) + 0.1


@for_each_shooter
def test_a_seed_repeats_on_any_number_of_threads_and_another_seed_does_not(shooter):
    alone = cuehall.solve(OPEN, seconds=0.05, seed=7, **shooter)
    assert cuehall.solve(OPEN, seconds=0.05, seed=7, threads=3, **shooter) == alone
    assert cuehall.solve(OPEN, seconds=0.05, seed=8, **shooter) != alone


def test_the_break_goes_to_the_red_first():
    assert [option.path[0] for option in cuehall.solve(BREAK, seconds=0.1, opening=True)] == ["red"] * 3


@pytest.mark.parametrize("elevation", [20, 45])
@for_each_shooter
def test_a_chosen_elevation_is_kept(elevation, shooter):
    [option] = cuehall.solve(OPEN, top=1, seconds=0.1, elevation=elevation, **shooter)
    result = cuehall.simulate(OPEN.with_stroke(option.stroke))
    assert (result.elevation, result.verdict.scores) == (elevation, True)


def test_the_shot_s_own_constants_are_used():
    slow = Shot(balls=OPEN.balls, physics={"rolling_friction": 0.03})
    [option] = cuehall.solve(slow, top=1, seconds=0.1, error="reference")
    assert cuehall.simulate(slow.with_stroke(option.stroke)).verdict.scores
    assert option.chance == pytest.approx(true_chance(slow, option.stroke), abs=0.08)


@for_each_shooter
def test_where_nothing_scores_there_are_no_options(shooter):
    assert cuehall.solve(HOPELESS, seconds=0.02, **shooter) == []


@pytest.mark.parametrize("threads", [1, 2])
def test_a_long_search_is_dropped_when_it_is_cancelled(threads):
    asked = count()
    with pytest.raises(SearchCancelledError):
        best_options(
            Trials(OPEN, threads=threads, cancelled=lambda: next(asked) >= 3), 1, 600, REFERENCE_ERROR
        )
    assert next(asked) <= 3 + threads


@pytest.mark.parametrize(
    ("shot", "settings", "field"),
    [
        (Shot(table="pool", balls={"cue": (1, 1)}), {}, "table"),
        (Shot(balls={"white": (1, 1), "red": (2, 1)}), {}, "balls: .* no yellow"),
        (Shot(balls=OPEN.balls, cue_ball="red"), {"opening": True}, "opening"),
        (OPEN, {"top": 0}, "top"),
        (OPEN, {"seconds": float("nan")}, "seconds"),
        (OPEN, {"seconds": 1e9}, "seconds"),
        (OPEN, {"seed": -1}, "seed"),
        (OPEN, {"elevation": 81}, "elevation"),
        (OPEN, {"threads": 0}, "threads"),
        (OPEN, {"average": 3}, "average"),
        (OPEN, {"average": 1, "error": "reference"}, "error: give an average or an error, not both"),
        (OPEN, {"error": 0.1}, 'error: should be "reference", or standard deviations'),
        (OPEN, {"error": {"aim": -1}}, "error: aim: should be greater"),
        (OPEN, {"error": {"power": 1}}, "error: power: unknown key"),
        (OPEN, {"family": "plus"}, "family"),
        (OPEN, {"first": "white"}, "first"),
    ],
)
def test_what_cannot_be_searched_is_named(shot, settings, field):
    with pytest.raises(ValueError, match=f"^{field}"):
        cuehall.solve(shot, **settings)


@for_each_shooter
@pytest.mark.parametrize("name", ["plays-into-touching-ball.json", "plays-into-touching-cushion.json"])
def test_a_push_is_never_advised(name, shooter):
    shot = Shot.from_dict(json.loads((INPUTS / name).read_text()))
    options = cuehall.solve(shot, 5, 0.1, **shooter)
    verdicts = [cuehall.simulate(shot.with_stroke(option.stroke)).verdict for option in options]
    assert {(verdict.scores, verdict.foul) for verdict in verdicts} == {(True, None)}


@for_each_shooter
def test_the_shot_s_own_size_and_break_are_honoured(shooter):
    small = cuehall.rack("three_cushion", size={"length": 2.1, "width": 1.05, "ball": 0.057})
    options = cuehall.solve(small, seconds=0.1, **shooter)
    assert {option.path[0] for option in options} == {"red"}
    assert all(cuehall.simulate(small.with_stroke(option.stroke)).verdict.scores for option in options)


@for_each_shooter
def test_a_way_can_be_asked_for_by_ball_or_family(shooter):
    for ball in ("red", "yellow"):
        options = cuehall.solve(OPEN, seconds=0.1, first=ball, **shooter)
        assert {(option.path[0], option.cut.ball) for option in options} == {(ball, ball)}
    for family in ("bank", "side_angle"):
        options = cuehall.solve(OPEN, seconds=0.1, family=family, **shooter)
        assert {(option.family, option.cut is None) for option in options} == {(family, family == "bank")}


def test_an_option_s_chance_is_that_of_its_stroke():
    for shooter, average in ({}, 0.6), ({"average": 0.4}, 0.4), ({"error": "reference"}, None):
        [option] = cuehall.solve(OPEN, 1, 0.05, **shooter)
        assert cuehall.chance(OPEN.with_stroke(option.stroke), **shooter) == option.chance
        assert option.average == average


def test_the_default_is_the_coach_for_a_club_player():
    assert cuehall.solve(OPEN, seconds=0.05) == cuehall.solve(OPEN, seconds=0.05, average=0.6)


def test_a_program_s_own_error_is_the_same_at_any_speed():
    error = {"aim": 0.5, "speed": 0.075, "side": 0.125, "follow": 0.25}
    [option] = cuehall.solve(OPEN, 1, 0.1, error=error)
    errors = np.random.default_rng(1).normal(size=(4000, 5)) * [*error.values(), 0]
    rows = errors + np.array([*option.stroke.model_dump().values()])
    scored = cuehall.simulate_many(OPEN, rows[np.hypot(rows[:, 2], rows[:, 3]) <= 5]).scores.sum()
    assert option.chance == pytest.approx(scored / 4000, abs=0.04)
    assert 0.5 < option.chance < cuehall.chance(OPEN.with_stroke(option.stroke), error={"aim": 0}) == 1


def test_the_least_effort_still_answers():
    assert cuehall.solve(OPEN, top=20, seconds=1e-9, average=1)
    assert cuehall.solve(OPEN, top=20, seconds=1e-9, error="reference")


def test_a_break_off_the_yellow_is_refused():
    with pytest.raises(ValueError, match="first: the break must hit the red"):
        cuehall.solve(cuehall.rack("three_cushion"), first="yellow")


@pytest.mark.parametrize("call", [cuehall.solve, cuehall.chance])
def test_a_document_in_place_of_a_shot_is_told_how_to_become_one(call):
    with pytest.raises(TypeError, match="not a dict; read it with Shot"):
        call(cuehall.rack("three_cushion").to_dict())
