import pytest

from cuehall.disciplines.position import Position
from cuehall.game.refusal import ImpossibleError, NotAllowedError, NotNowError
from cuehall.match.commands import MoveBall, ResetBalls, SetUp, Shoot, StartDrill, TakeBack, Undo
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import physics_for
from tests.match.playing import Playing

BALLS = {"white": (0.4, 0.3), "yellow": (1.5, 1.0), "red": (2.4, 0.5)}
POSITION = Position(balls=BALLS, cue_ball="yellow", opening=True)
STROKE = Stroke(aim=123.456, speed=3.21, side=1.23, follow=-0.5, elevation=7)
SLOW_CLOTH = {"rolling_friction": 0.012}


def test_a_shot_that_is_set_up_plays_under_its_own_constants():
    game = Playing(mode="practice")
    placed = game.do(SetUp(position=POSITION, physics=SLOW_CLOTH, stroke=STROKE))
    assert (placed.stroke, game.view.position, game.view.other_constants) == (STROKE, POSITION, True)
    expected = simulate(Shot(balls=BALLS, cue_ball="yellow", stroke=STROKE, physics=SLOW_CLOTH))
    assert game.do(Shoot(stroke=STROKE)).position.balls == expected.final


def test_its_constants_last_until_the_balls_are_reset():
    game = Playing(mode="practice")
    game.do(SetUp(position=POSITION, physics=SLOW_CLOTH))
    game.do(MoveBall(ball="red", to=(2.0, 1.0)))
    game.do(Shoot(stroke=STROKE))
    assert game.match.physics.rolling_friction == 0.012
    game.do(ResetBalls())
    assert (game.match.physics, game.view.other_constants) == (physics_for("carom"), False)
    game.do(Undo())
    assert game.match.physics.rolling_friction == 0.012
    game.do(SetUp(position=POSITION))
    assert game.match.physics == physics_for("carom")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"position": Position(balls=BALLS | {"red": (0.41, 0.3)}, cue_ball="white")}, "overlap"),
        ({"position": Position(balls=BALLS | {"red": (3, 0.3)}, cue_ball="white")}, "red at"),
        ({"position": Position(balls={"white": (1, 1)}, cue_ball="white")}, "white, yellow, red"),
        ({"physics": {"sliding_friction": 9}}, "physics.sliding_friction"),
        ({"stroke": Stroke(aim=0, speed=12)}, "stroke.speed"),
    ],
)
def test_an_impossible_set_up_is_refused(fields, reason):
    with pytest.raises(ImpossibleError, match=reason):
        Playing(mode="practice").do(SetUp(**{"position": POSITION} | fields))


def test_nothing_is_set_up_in_a_match():
    with pytest.raises(NotAllowedError):
        Playing().do(SetUp(position=POSITION))


def test_a_ball_moved_by_mistake_is_put_back_and_the_drill_goes_on():
    game = Playing(mode="practice")
    game.do(StartDrill(name="bank"))
    drilling = game.view
    game.do(MoveBall(ball="red", to=(1, 1)))
    assert (game.view.drill, game.view.stroke, game.view.undoable) == (None, None, "placing")
    game.do(Undo())
    assert game.view == drilling


def test_replay_never_brings_back_the_drill_before():
    game = Playing(mode="practice")
    game.do(Shoot(stroke=game.do(StartDrill(name="bank")).stroke))
    game.do(StartDrill(name="draw"))
    assert not game.view.may_take_back
    with pytest.raises(NotNowError, match="no shot"):
        game.do(TakeBack())
