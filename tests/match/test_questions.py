from math import atan2, degrees

import pytest

from cuehall.game.refusal import NotAllowedError
from cuehall.match.commands import Shoot
from cuehall.shots.shot import Stroke
from cuehall.shots.simulate import simulate
from tests.match.playing import RULES, Playing, stroke_for


def look(game, stroke, *changes, trajectory=True):
    question = {"aim": {"stroke": stroke.model_dump()}, "changes": changes, "trajectory": trajectory}
    return RULES.answer(game.match, question)


@pytest.fixture
def game():
    return Playing(mode="practice")


def test_the_trajectory_is_the_shot_that_is_then_played(game):
    stroke = stroke_for(game.match, "point")
    drawn = look(game, stroke).trajectory
    played = game.do(Shoot(stroke=stroke))
    assert (drawn.verdict, drawn.path) == ("scores", played.playback.paths["white"])
    assert drawn.object_path == played.playback.paths[played.outcome.route[0]]
    assert [rebound.enough for rebound in drawn.rebounds[:3]] == [False, False, True]
    assert drawn.second_ball is not None


def test_too_few_cushions_show_the_second_ball_and_no_point(game):
    drawn = look(game, stroke_for(game.match, "too_few_cushions")).trajectory
    assert (drawn.verdict, drawn.second_ball is None) == ("misses", False)
    assert not any(rebound.enough for rebound in drawn.rebounds)


def test_a_double_hit_is_foreseen(game):
    game.place(white=(1, 0.033), red=(2, 1), yellow=(2, 0.5))
    assert look(game, Stroke(aim=270, speed=3)).trajectory.verdict == "foul"


def test_a_break_is_judged_as_a_break(game):
    bank = stroke_for(game.match, "bank")
    assert look(game, bank).trajectory.verdict == "scores"
    assert look(Playing(mode="versus_ai"), bank).trajectory.verdict == "misses"


@pytest.mark.parametrize(("aim", "angle_in"), [(60, 60), (300, 60), (170, 10 + 70)])
def test_angles_are_from_the_rail_and_the_way_out_is_the_settled_one(game, aim, angle_in):
    game.place(white=(1, 0.7), red=(2.7, 0.1), yellow=(2.7, 1.3))
    stroke = Stroke(aim=aim, speed=1.5, follow=2)
    first = look(game, stroke).trajectory.rebounds[0]
    vx, vy = simulate(game.match.shot(stroke)).contacts[1].before.velocity
    assert first.angle_in == pytest.approx(angle_in, abs=0.01)
    assert first.way_out == pytest.approx(degrees(atan2(vy, vx)) % 360, abs=0.01)
    assert first.angle_out < first.angle_in


def test_two_players_get_the_aim_line_and_no_trajectory():
    stroke = Stroke(aim=353, speed=3)
    assert look(Playing(), stroke, trajectory=False).hit.ball == "red"
    with pytest.raises(NotAllowedError):
        look(Playing(), stroke)


def test_the_least_elevation_grows_as_the_rail_comes_nearer(game):
    least = []
    for x in (2.0, 0.4, 0.031):
        game.place(white=(x, 0.7), red=(2.7, 0.1), yellow=(2.7, 1.3))
        least.append(look(game, Stroke(aim=0, speed=2)).minimum_elevation)
    assert least[0] == 1
    assert 3 <= least[1] <= 4
    assert least[2] >= 15
