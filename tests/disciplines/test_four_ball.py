"""Worked cases of four-ball as Korean clubs play it."""

import pytest

import cuehall
from cuehall.disciplines.four_ball import FOUR_BALL
from cuehall.match.commands import Shoot, TakeBack
from tests.match.playing import Playing

# A soft stroke to the right meets both reds.
EASY = {"white": (0.8, 0.6), "yellow": (0.3, 1.1), "red": (1.0, 0.562), "red2": (1.0, 0.641)}
AT_THE_REDS = Shoot(stroke=cuehall.Stroke(aim=0, speed=0.25))
AWAY = Shoot(stroke=cuehall.Stroke(aim=270, speed=0.1))


def easy(**terms):
    game = Playing(FOUR_BALL, **terms)
    game.place(**EASY)
    return game


def test_the_opening():
    opening = cuehall.rack("four_ball")
    assert opening.size == cuehall.Size(length=2.448, width=1.224, ball=0.0655)
    assert opening.balls == {
        "white": (0.612, pytest.approx(0.612 + 0.1573, abs=1e-4)),
        "yellow": (2.142, 0.612),
        "red": (1.836, 0.612),
        "red2": (0.612, 0.612),
    }
    at_the_near_red = opening.with_stroke(cuehall.Stroke(aim=270, speed=0.3))
    assert cuehall.simulate(at_the_near_red).verdict.foul == "bad_break"


def test_both_reds_make_a_point():
    game = easy()
    assert game.do(AT_THE_REDS).outcome.kind == "point"
    assert (game.scores, game.match.side) == ([1, 0], 0)


def test_one_red_is_a_miss_that_costs_nothing():
    game = easy()
    game.place(**EASY | {"red2": (2, 1.1)})
    outcome = game.do(AT_THE_REDS).outcome
    assert (outcome.kind, outcome.missed, game.scores, game.match.side) == (
        "missed_second",
        "red2",
        [0, 0],
        1,
    )


@pytest.mark.parametrize(("penalty", "score"), [(True, -1), (False, 0)])
def test_touching_no_red_is_a_foul(penalty, score):
    game = easy(foul_penalty=penalty)
    assert game.do(AWAY).outcome.kind == "no_red"
    assert (game.scores, game.match.side, game.view.sheet.tallies[0].innings) == ([score, 0], 1, 1)


def test_touching_the_other_players_ball_is_a_foul_even_after_both_reds():
    game = easy()
    # The cue ball follows through between the reds, to where the yellow lies.
    game.place(white=(0.8, 0.6), yellow=(1.3, 0.6), red=(1.0, 0.538), red2=(1.08, 0.672))
    outcome = game.do(Shoot(stroke=cuehall.Stroke(aim=0, speed=0.5))).outcome
    assert (outcome.kind, sorted(outcome.route), game.scores) == ("opponent_ball", ["red", "red2"], [-1, 0])
    game.do(TakeBack())
    assert game.scores == [0, 0]


@pytest.mark.parametrize("finishes", [0, 1, 2])
def test_the_target_is_followed_by_so_many_three_cushion_points(finishes):
    game = easy(targets=(1, 5), finishes=finishes)
    game.do(AT_THE_REDS)
    for _ in range(finishes):
        assert (game.match.over, game.match.position.finishing) == (False, True)
        assert game.play("point").outcome.cushions >= 3
    assert (game.view.winner, game.view.ending) == (0, "target")


def test_a_plain_point_does_not_finish_and_the_other_side_is_not_held_to_the_finish():
    game = easy(targets=(1, 5))
    game.do(AT_THE_REDS)
    game.place(**EASY, finishing=True)
    played = game.do(AT_THE_REDS)
    assert (played.outcome.kind, game.scores, played.position.finishing) == (
        "too_few_cushions",
        [1, 0],
        False,
    )
    assert game.play("no_red").position.finishing


def test_a_foul_during_the_finish_must_be_made_up():
    game = easy(targets=(1, 5))
    game.do(AT_THE_REDS)
    game.play("no_red")
    assert (game.play("no_red").position.finishing, game.scores) == (False, [0, -1])


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"game": None}, 'balls: the carom table has no ball \'red2\'; .*give "game": "four_ball"'),
        ({"game": "one_cushion"}, "balls: one-cushion has no ball 'red2'"),
        ({"cue_ball": "red"}, "cue_ball: four-ball is played with the white or the yellow"),
    ],
)
def test_the_wrong_balls_are_named(fields, message):
    with pytest.raises(ValueError, match=f"^{message}"):
        cuehall.Shot.from_dict({"game": "four_ball", "balls": EASY} | fields)
