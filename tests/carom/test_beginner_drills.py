"""The drills of one-cushion, straight rail and four-ball: each scores, forgives and teaches what it says."""

from itertools import combinations
from math import cos, dist, radians, sin

import numpy as np
import pytest

import cuehall
from cuehall.carom.drills.book import BOOK
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.game.refusal import ImpossibleError
from cuehall.match.commands import Shoot, StartDrill
from cuehall.training.lessons import lessons
from tests.match.playing import Playing

GAMES = ["one_cushion", "straight_rail", "four_ball"]
DRILLS = [drill for game in GAMES for drill in BOOK.of(game)]


def each_drill(*endings):
    chosen = [drill for drill in DRILLS if drill.name.endswith(endings or "")]
    return pytest.mark.parametrize("drill", chosen, ids=lambda drill: drill.name)


def played(drill, **changes):
    return cuehall.simulate(BOOK.shot(drill).with_stroke(drill.stroke.model_copy(update=changes)))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_its_own_drills_and_no_others(game):
    names = [card.name for card in lessons(game).drills]
    assert len(set(names)) >= 8
    assert all(name.startswith(game) for name in names)
    with pytest.raises(ImpossibleError, match="no such drill"):
        Playing(DISCIPLINES[game], mode="practice").do(StartDrill(name="draw"))


@each_drill()
def test_a_drill_scores_by_its_route_on_its_games_table(drill):
    game = Playing(DISCIPLINES[drill.position.game], mode="practice")
    stroke = game.do(StartDrill(name=drill.name)).stroke
    shot = game.match.shot(stroke)
    assert shot.geometry == cuehall.rack(drill.position.game).geometry
    assert list(cuehall.simulate(shot).reading.path) == drill.route
    assert game.do(Shoot(stroke=stroke)).outcome.points == 1
    assert game.match.attempts[drill.name].scored == 1


@each_drill()
def test_a_drill_forgives_an_unsteady_stroke(drill):
    error = {"aim": 0.4, "speed": 0.1 * drill.stroke.speed, "side": 0.3, "follow": 0.3}
    assert cuehall.chance(BOOK.shot(drill), error=error) > (0.6 if drill.position.finishing else 0.8)


@each_drill("follow", "draw", "right_angle")
def test_the_height_of_the_tip_makes_the_point(drill):
    other_way = played(drill, follow=-drill.stroke.follow * 3 / abs(drill.stroke.follow))
    assert list(other_way.reading.path) != drill.route


@each_drill("draw")
def test_a_draw_comes_back(drill):
    result, aim = played(drill), radians(drill.stroke.aim)
    velocity = result.contacts[result.reading.contacts[1]].before.velocity
    assert np.dot(velocity, (cos(aim), sin(aim))) < 0


@each_drill("running", "reverse")
def test_english_makes_the_point(drill):
    shot = BOOK.shot(drill)
    plain = shot.with_stroke(drill.stroke.model_copy(update={"side": 0}))
    aim = cuehall.aim_for(plain, cuehall.thickness(shot)).aim
    assert list(played(drill, side=0, aim=aim).reading.path) != drill.route


@each_drill("gather", "nurse")
def test_gathering_leaves_the_balls_together(drill):
    position, final = drill.position, played(drill).final
    one, two = DISCIPLINES[position.game].targets(position)
    assert max(dist(final[a], final[b]) for a, b in combinations(["white", one, two], 2)) < 0.4
    assert dist(final[one], final[two]) < max(dist(position.balls[one], position.balls[two]), 0.15)


def test_the_yellow_blocks_the_direct_way():
    for name, start in ("four_ball_keep_clear", "red"), ("four_ball_cushion_first", "white"):
        balls = BOOK.named(name).position.balls
        detour = dist(balls[start], balls["yellow"]) + dist(balls["yellow"], balls["red2"])
        assert detour < dist(balls[start], balls["red2"]) + 0.02


def test_a_soft_point_in_the_zone_is_a_foul():
    result = played(BOOK.named("straight_rail_zone"), speed=0.5)
    assert (result.reading.second_ball, result.verdict.foul) == ("yellow", "zone")
