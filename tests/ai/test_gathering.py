"""The coach and the opponent in the games that are played for a run."""

from math import dist
from statistics import fmean

import numpy as np
import pytest

import cuehall
from cuehall.ai.aids.hint import hint, way_of
from cuehall.ai.aids.review import review, review_beside, summary_of
from cuehall.ai.coach.player import Player
from cuehall.ai.gathering.leaves import leave_value
from cuehall.ai.opponent import Skill, choose_move
from cuehall.ai.solve import family_played
from cuehall.ai.trials import Trials, WayFilter
from cuehall.aiming.thickness import Cut
from cuehall.disciplines.discipline import Options
from cuehall.disciplines.four_ball import FOUR_BALL
from cuehall.disciplines.one_cushion import ONE_CUSHION
from cuehall.disciplines.play import Leaves
from cuehall.disciplines.straight_rail import STRAIGHT_RAIL
from cuehall.match.terms import Terms
from cuehall.shots.shot import Shot, Stroke

each_game = pytest.mark.parametrize(
    "game", [ONE_CUSHION, STRAIGHT_RAIL, FOUR_BALL], ids=lambda each: each.name
)


def lying(game, white, one, two, other=(2.1, 1.0), **fields):
    """The object balls are `one`, which is the red, and `two`."""
    rest = {"red2": two, "yellow": other} if game is FOUR_BALL else {"yellow": two}
    return Shot(game=game.name, balls={"white": white, "red": one, **rest}, **fields)


def spread_out(game):
    return lying(game, (1.2, 0.5), (0.8, 0.6), (0.4, 0.3))


def in_a_corner(game, **fields):
    return lying(game, (0.3, 0.2), (0.2, 0.11), (0.15, 0.17), **fields)


def played(shot, stroke):
    return cuehall.simulate(shot.with_stroke(stroke))


def aimed(shot, thickness, **blow):
    cut = Cut(ball="red", thickness=thickness, side="right")
    return shot.with_stroke(cuehall.aim_for(shot.with_stroke(Stroke(aim=0, **blow)), cut))


@each_game
def test_a_hint_gives_the_longest_run_first_and_shows_where_the_balls_stop(game):
    shot = spread_out(game)
    ways = hint(shot, 3).ways
    assert len({(way.family, way.first, way.cut and way.cut.side) for way in ways}) == 3
    assert [way.run for way in ways] == sorted((way.run for way in ways), reverse=True)
    for way in ways:
        result = played(shot, way.stroke)
        assert result.verdict.scores
        assert way.family in game.play.families
        assert shot.balls | {rest.ball: rest.at for rest in way.rests} == result.final
        assert (way.danger is not None) == (game is FOUR_BALL)
    own = review(shot.with_stroke(ways[0].stroke), 3)
    assert (own.advice, own.chance, own.run, own.family) == (
        ways[0],
        ways[0].chance,
        ways[0].run,
        ways[0].family,
    )


@each_game
def test_a_longer_run_is_expected_from_gathered_balls_and_from_a_better_player(game):
    value, shots = (
        leave_value(game.play.leave_values),
        (in_a_corner(game), lying(game, (2, 0.2), (1.1, 0.9), (0.3, 0.4))),
    )
    leaves = Leaves(np.array([Trials(shot).setup.positions for shot in shots]), np.zeros(2))
    weak, strong = (value.runs(Trials(shots[0]), leaves, Player.of(game, each).scale) for each in (1, 4))
    assert weak[0] > 1.3 * weak[1]
    assert (strong > 2 * weak).all()


@pytest.mark.parametrize("game", [STRAIGHT_RAIL, FOUR_BALL], ids=lambda each: each.name)
def test_position_play_leaves_an_easier_shot_than_the_likeliest_point_does(game):
    skill, shot = Skill.by_average(game, 8), spread_out(game)

    def next_chance(position, seed):
        final = played(shot, choose_move(shot, skill._replace(position=position), seed=seed).intended).final
        return cuehall.solve(Shot(game=game.name, balls=final), 1, 0.02, average=1)[0].chance

    gathered, scattered = (fmean(next_chance(each, seed) for seed in range(6)) for each in (True, False))
    assert gathered > scattered + 0.1


@pytest.mark.parametrize(
    ("yellow", "thickness", "blow", "family"),
    [
        ((1.5, 0.62), 0.9, {"speed": 1.2, "follow": 3}, "follow"),
        ((0.6, 0.66), 0.9, {"speed": 1.8, "follow": -4}, "draw"),
        ((1.5, 0.75), 0.1, {"speed": 0.7}, "thin"),
        ((1.4, 0.85), 0.5, {"speed": 0.9, "follow": 2}, "direct"),
        ((1.95, 0.95), 0.5, {"speed": 1.4, "follow": 2}, "one_cushion"),
    ],
)
def test_a_shot_is_named_by_its_stroke_whether_it_scores_or_just_misses(yellow, thickness, blow, family):
    shot = lying(STRAIGHT_RAIL, (0.8, 0.55), (1.1, 0.55), yellow)
    assert {family_played(aimed(shot, thickness + change, **blow)) for change in (-0.06, 0, 0.06)} == {family}


def test_a_way_of_each_family_can_be_asked_for():
    shot = spread_out(ONE_CUSHION)
    for family in ("cushion_first", "two_cushions", "around_the_table"):
        [way] = hint(shot, None, top=1, only=WayFilter("red", family)).ways
        assert (way.family, way.first) == (family, "red")
    with pytest.raises(ValueError, match=r"^family: should be one of follow, draw, .* in one-cushion"):
        cuehall.solve(shot, family="side_angle")


@pytest.mark.parametrize("zone", [None, "entered", "inside"])
def test_the_search_foresees_the_zone_calls_and_the_restart_that_the_rules_give(zone):
    shot = lying(STRAIGHT_RAIL, (0.2, 0.2), (0.13, 0.13), (0.0308, 0.1), zone=zone)
    trials, seen = Trials(shot), set()
    strokes = np.random.default_rng(0).uniform([190, 0.1, -2, -2], [260, 1.5, 2, 2], (1500, 4))
    endings, final = trials.to_rest(strokes)
    scored = endings["scores"]
    for row, places, call in zip(
        strokes[scored], *trials.leaves(endings[scored], final[scored]), strict=True
    ):
        left = STRAIGHT_RAIL.left_by(shot.geometry, shot.position, played(shot, trials.stroke_of(row)), 0)
        assert places.tolist() == [list(left.balls[ball]) for ball in STRAIGHT_RAIL.balls]
        assert left.zone == (None, "entered", "inside")[int(call)]
        seen.add(left.zone)
    assert seen >= {None, {None: "entered", "entered": "inside", "inside": None}[zone]}
    touching = np.array([[(1, 0.5), (1.06155, 0.5), (0.3, 0.3)]])
    [places], _ = STRAIGHT_RAIL.leaves(shot.geometry, shot.position, touching, np.zeros((1, 3), bool))
    assert places.tolist() == [list(place) for place in cuehall.rack("straight_rail").balls.values()]


def test_inside_the_zone_the_hint_drives_a_ball_out():
    shot = in_a_corner(STRAIGHT_RAIL, zone="inside")
    assert played(shot, hint(shot, None, top=1).ways[0].stroke).left_corners - {"white"}


def test_the_other_players_ball_is_warned_of_and_its_penalty_counted():
    clear = aimed(
        lying(FOUR_BALL, (0.8, 0.55), (1.1, 0.55), (1.4, 0.85), other=(0.2, 0.2)), 0.5, speed=0.9, follow=2
    )
    x, y = cuehall.simulate(clear).final["white"]
    near = clear.model_copy(update={"balls": clear.balls | {"yellow": (x + 0.07, y)}})
    safe, risky = way_of(clear, 1).danger, way_of(near, 1).danger
    assert (risky.ball, safe.chance < 0.01, risky.chance > 0.1) == ("yellow", True, True)
    costly, free = (review_beside(near, 1, None, Options(foul_penalty=each)).run for each in (True, False))
    assert free - costly == pytest.approx(risky.chance, abs=0.02)


def test_the_finish_is_a_three_cushion_point_with_no_run():
    shot = spread_out(FOUR_BALL).model_copy(update={"finishing": True})
    [way] = hint(shot, None, top=1).ways
    assert (way.run, way.danger.ball) == (None, "yellow")
    for stroke in (way.stroke, choose_move(shot, Skill.by_average(FOUR_BALL, 2), seed=0).intended):
        verdict = played(shot, stroke).verdict
        assert verdict.scores
        assert verdict.cushions >= 3


@each_game
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_opponent_plays_legally_on_the_break_and_from_touching_balls(game, level):
    skill, opening = Skill.of(game, Terms(level=level)), cuehall.rack(game.name)
    touching = lying(game, (1, 0.5), (1 + 2 * opening.geometry.radius, 0.5), (1.1, 0.62))
    assert skill.average == game.play.levels[level]
    for shot in (opening, touching):
        for seed in range(6):
            stroke = choose_move(shot, skill, seed=seed).stroke
            assert game.power[0] <= stroke.speed <= game.power[1]
            assert played(shot, stroke).verdict.foul is None


def test_balls_a_few_millimetres_apart_get_a_soft_stroke_in_fine_figures():
    shot = lying(STRAIGHT_RAIL, (1, 0.5), (1.058, 0.535), (1.058, 0.465))
    [way] = hint(shot, 8, top=1).ways
    assert way.chance > 0.9
    assert 0 < way.notation.lengths < 0.1
    assert all(dist(rest.at, shot.balls[rest.ball]) < 0.3 for rest in way.rests)


def test_a_direct_shot_that_stops_short_is_mended_by_playing_harder():
    shot = lying(STRAIGHT_RAIL, (0.8, 0.55), (1.1, 0.55), (1.4, 0.85))
    speeds = np.arange(0.3, 1, 0.01).tolist()
    least = next(each for each in speeds if cuehall.simulate(aimed(shot, 0.5, speed=each)).verdict.scores)
    assert way_of(aimed(shot, 0.5, speed=least + 0.01), 4).fault == "soft"
    found = cuehall.diagnose(aimed(shot, 0.5, speed=0.88 * least))
    assert played(shot, found.stroke).verdict.scores
    assert found.mistakes == ["too_soft"]


def test_a_point_that_scatters_the_balls_is_a_poor_decision():
    shot = lying(STRAIGHT_RAIL, (0.6, 0.55), (0.4, 0.6), (0.4, 0.52))
    hard = review(shot.with_stroke(Stroke(aim=176, speed=3)), 4)
    advised = review_beside(shot.with_stroke(hard.advice.stroke), 4, hard.advice)
    assert hard.scored
    assert [each.number for each in summary_of({1: advised, 2: hard}).worst] == [2]
