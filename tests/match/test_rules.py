import pytest

from cuehall.disciplines.position import Position
from cuehall.disciplines.three_cushion import THREE_CUSHION
from cuehall.game.refusal import ImpossibleError, NotAllowedError, NotNowError, NotSeatedError
from cuehall.game.rules import HOUSE, CommandContext
from cuehall.match.commands import (
    Choose,
    ChooseCueBall,
    MoveBall,
    ResetBalls,
    Shoot,
    TakeBack,
    Undo,
)
from cuehall.match.events import Placed
from cuehall.match.rules import Matches
from cuehall.match.terms import Terms
from cuehall.shots.shot import Stroke
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import physics_for
from tests.match.playing import RULES, Playing, stroke_for

BREAK = {"white": (0.71, 0.8925), "yellow": (0.71, 0.71), "red": (2.13, 0.71)}
SOFT = Shoot(stroke=Stroke(aim=90, speed=0.8))


def test_white_opens_from_the_break_position():
    position = Playing().view.position
    assert (position.balls, position.cue_ball, position.opening) == (BREAK, "white", True)


def test_a_point_keeps_the_table_and_a_miss_hands_it_over():
    game = Playing()
    game.play("point")
    assert (game.scores, game.view.position.cue_ball, game.view.sheet.run) == ([1, 0], "white", 1)
    game.play("missed_both")
    assert (game.scores, game.view.position.cue_ball, game.view.sheet.run) == ([1, 0], "yellow", 0)
    assert game.play("point").cue_ball == "yellow"
    assert game.scores == [1, 1]


def test_innings_averages_and_high_runs():
    game = Playing()
    for kind in ["point", "point", "missed_both", "missed_second", "point", "too_few_cushions"]:
        game.play(kind)
    white, yellow = game.view.sheet.tallies
    assert (white.score, white.innings, white.high_run, white.average) == (3, 2, 2, 1.5)
    assert (yellow.score, yellow.innings, yellow.high_run, yellow.average) == (0, 1, 0, 0)
    assert (game.view.sheet.inning, game.view.sheet.side) == (2, 1)


@pytest.mark.parametrize("worth", [1, 2])
def test_a_bank_shot_is_worth_what_was_agreed(worth):
    game = Playing(bank_points=worth)
    game.place(**BREAK)
    assert isinstance(game.play("bank").outcome.route[0], int)
    game.play("point")
    assert game.scores == [worth + 1, 0]


def test_a_break_that_would_score_elsewhere_is_a_miss_unless_it_takes_the_red_directly():
    stroke = stroke_for(Playing(mode="practice").match, "bank")
    game = Playing()
    assert game.do(Shoot(stroke=stroke)).outcome.kind == "bad_break"
    assert (game.scores, game.view.position.cue_ball, game.view.position.opening) == ([0, 0], "yellow", False)


def test_a_double_hit_is_a_foul_that_ends_the_inning():
    game = Playing()
    game.place(**BREAK | {"white": (1.0, 0.03075 + 0.002)})
    outcome = game.do(Shoot(stroke=Stroke(aim=270, speed=3))).outcome
    assert (outcome.kind, outcome.points, game.view.position.cue_ball) == ("double_hit", 0, "yellow")


def test_the_match_ends_the_moment_a_side_reaches_its_own_target():
    game = Playing(targets=(3, 1))
    for kind in ["point", "missed_both", "point"]:
        assert game.view.winner is None
        game.play(kind)
    assert (game.view.winner, game.view.shooter) == (1, None)
    with pytest.raises(NotNowError, match="over"):
        game.do(SOFT)


def test_a_near_miss_names_the_ball_and_the_gap():
    game = Playing(mode="practice")
    strokes = (stroke_for(game.match, "missed_second", seed) for seed in range(50))
    result = next(r for stroke in strokes if (r := simulate(game.match.shot(stroke))).reading.miss)
    outcome = game.match.judge(result)
    assert {outcome.missed, result.reading.first_ball} == {"red", "yellow"}
    assert outcome.gap == result.reading.miss
    assert sum(step for step in outcome.route if isinstance(step, int)) == outcome.cushions >= 3


@pytest.mark.parametrize("speed", [0.79, 8.01])
def test_power_outside_the_games_range_is_refused(speed):
    with pytest.raises(ImpossibleError, match=r"0\.8 to 8"):
        Playing().do(Shoot(stroke=Stroke(aim=0, speed=speed)))


def test_only_the_player_at_the_table_may_shoot():
    game = Playing(mode="versus_ai")
    with pytest.raises(NotSeatedError):
        game.do(SOFT, "bob")
    with pytest.raises(NotNowError, match="not your turn"):
        game.do(SOFT, HOUSE)


def test_a_take_back_restores_the_shot_and_marks_the_match():
    game = Playing(targets=(1, 1))
    before, shot = game.view, game.play("point")
    assert game.do(TakeBack()).stroke == shot.stroke
    assert game.view == before.model_copy(
        update={"take_backs": True, "undoable": "take_back", "stroke": shot.stroke}
    )
    with pytest.raises(NotNowError, match="no shot"):
        game.do(TakeBack())


def test_against_the_ai_a_take_back_goes_to_the_persons_last_shot():
    game = Playing(mode="versus_ai")
    game.play("point")
    before, shot = game.view, game.play("missed_both")
    game.play("point", HOUSE)
    game.play("missed_both", HOUSE)
    assert game.do(TakeBack()).stroke == shot.stroke
    assert (game.view.position, game.view.sheet) == (before.position, before.sheet)


@pytest.mark.parametrize(
    ("cue_ball", "balls", "spotted"),
    [
        (
            "white",
            {"white": (1, 1), "red": (1.0615, 1), "yellow": (2, 0.2)},
            {"white": (0.71, 0.71), "red": (2.13, 0.71), "yellow": (2, 0.2)},
        ),
        (
            "yellow",
            {"yellow": (1, 1), "white": (1.0615, 1), "red": (1, 1.0615)},
            {"yellow": (0.71, 0.71), "white": (1.42, 0.71), "red": (2.13, 0.71)},
        ),
        (
            "white",
            {"white": (1, 1), "red": (1.0615, 1), "yellow": (2.15, 0.7)},
            {"white": (0.71, 0.71), "red": (1.42, 0.71), "yellow": (2.15, 0.7)},
        ),
    ],
    ids=["only the touching balls", "all three", "a blocked spot"],
)
def test_frozen_balls_may_be_spotted(cue_ball, balls, spotted):
    game = Playing()
    game.place(cue_ball, **balls)
    assert game.view.frozen
    game.do(Choose(type="respot"))
    assert (game.view.position.balls, game.view.frozen) == (spotted, [])
    with pytest.raises(NotNowError, match="not touching another"):
        game.do(Choose(type="respot"))


def test_balls_are_moved_by_hand_only_in_practice():
    with pytest.raises(NotAllowedError):
        Playing().do(MoveBall(ball="red", to=(1, 1)))
    game = Playing(mode="practice")
    game.do(MoveBall(ball="red", to=(9, 1)))
    game.do(ChooseCueBall(ball="yellow"))
    assert game.view.position.balls["red"] == (2.84 - 0.03075, 1)
    assert game.play("missed_both").position.cue_ball == "yellow"
    game.do(ResetBalls())
    assert game.view.position.balls["yellow"] == BREAK["white"]


def test_practice_can_replay_one_position_again_and_again():
    game = Playing(mode="practice", targets=(1, 1))
    game.play("point")
    position = game.view.position
    game.play("missed_both")
    for _ in range(2):
        game.do(TakeBack())
        assert (game.view.position, game.view.winner) == (position, None)


def test_a_match_keeps_the_constants_that_it_was_opened_with():
    slow = physics_for("carom", {"rolling_friction": 0.02})
    opened = Matches(THREE_CUSHION, slow).open(Terms(), CommandContext("ann", 0.0, 0))
    assert RULES.apply(None, opened).physics == slow


def test_take_backs_are_redone_one_by_one_until_a_shot_is_played():
    game = Playing(targets=(2, 2))
    game.play("point")
    game.play("point")
    won = game.view
    assert (won.winner, won.last_shot.outcome.points) == (0, 1)
    for command in (TakeBack(), TakeBack(), Undo(), Undo()):
        game.do(command)
    assert game.view == won
    game.do(TakeBack())
    game.play("missed_both")
    with pytest.raises(NotNowError, match="nothing to undo"):
        game.do(Undo())


def test_playing_into_a_touching_ball_is_a_foul_that_ends_the_inning():
    game = Playing()
    touching = {"white": (1, 1), "red": (1.0615, 1), "yellow": (2, 0.4)}
    game.happen(Placed(position=Position(balls=touching, cue_ball="white")))
    outcome = game.do(Shoot(stroke={"aim": 60, "speed": 4})).outcome
    assert (outcome.kind, outcome.points, game.view.sheet.side) == ("push", 0, 1)


def test_either_break_spot_may_be_chosen_until_the_break():
    game = Playing()
    game.do(Choose(type="switch_break_spot"))
    assert (game.view.position.balls, game.view.position.opening) == (BREAK | {"white": (0.71, 0.5275)}, True)
    game.do(Choose(type="switch_break_spot"))
    assert game.view.position.balls == BREAK
    game.do(SOFT)
    with pytest.raises(NotNowError, match="before the break"):
        game.do(Choose(type="switch_break_spot"))
