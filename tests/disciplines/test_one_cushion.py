import pytest

import cuehall
from cuehall.disciplines.one_cushion import ONE_CUSHION
from cuehall.match.commands import Choose
from tests.match.playing import Playing

BALLS = {"white": (1.0, 0.3), "yellow": (1.9, 0.25), "red": (1.3, 0.25)}


def verdict_of(game, stroke):
    return cuehall.simulate(cuehall.Shot(game=game, balls=BALLS, stroke=stroke)).verdict


def test_one_cushion_before_the_second_ball_scores_here_and_not_in_three_cushion():
    options = cuehall.solve(cuehall.Shot(game="one_cushion", balls=BALLS), top=5, seconds=0.1)
    way = next(option for option in options if len(option.path) == 3)
    assert way.average == ONE_CUSHION.play.usual_average
    assert [verdict_of(game, way.stroke).scores for game in ("one_cushion", "three_cushion", None)] == [
        True,
        False,
        False,
    ]


def test_both_balls_with_no_cushion_is_no_point():
    balls = {"white": (1.0, 0.7), "yellow": (1.4, 0.7), "red": (1.2, 0.76)}
    shot = cuehall.Shot(game="one_cushion", balls=balls, stroke=cuehall.Stroke(aim=0, speed=0.5))
    result = cuehall.simulate(shot)
    assert (result.reading.path, result.verdict.scores) == (("red", "yellow"), False)


def test_it_opens_as_three_cushion_does():
    opening = cuehall.rack("one_cushion")
    assert opening.to_dict() == cuehall.rack("three_cushion").to_dict() | {"game": "one_cushion"}
    assert opening.opening


def test_with_touching_balls_the_player_may_choose_the_opening_position():
    game = Playing(ONE_CUSHION)
    game.place("yellow", white=(2, 1), yellow=(1, 0.5), red=(1.0615, 0.5))
    assert game.view.choices == ["respot"]
    position = game.do(Choose(type="respot")).position
    assert (position.cue_ball, position.opening) == ("yellow", True)
    assert position.balls == {"white": (0.71, 0.71), "yellow": (0.71, 0.8925), "red": (2.13, 0.71)}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"game": "snooker"}, "game: there is no game 'snooker'; it should be one of three_cushion, one_"),
        ({"game": "one_cushion", "table": "pool"}, "table: one-cushion is played on the carom table"),
        (
            {"game": "one_cushion", "balls": {"cue": [1, 1]}},
            "balls: one-cushion has no ball 'cue'; its balls",
        ),
    ],
)
def test_a_wrong_game_is_named(fields, message):
    with pytest.raises(ValueError, match=f"^{message}"):
        cuehall.Shot.from_dict({"balls": BALLS} | fields)


def test_an_average_is_held_to_the_games_own_range():
    shot = cuehall.Shot(game="one_cushion", balls=BALLS, stroke=cuehall.Stroke(aim=0, speed=2))
    assert 0 <= cuehall.chance(shot, average=4) <= 1
    with pytest.raises(ValueError, match=r"^average: should be from 0\.2 to 2\.5 in three-cushion"):
        cuehall.chance(shot.model_copy(update={"game": None}), average=4)
