from math import dist
from random import Random

import pytest
from pydantic import ValidationError

from cuehall.game.refusal import NotNowError, NotSeatedError
from cuehall.pool.lightning.balls import FOOT_SPOT, TABLE, racked
from cuehall.pool.lightning.commands import Pause
from tests.pool.lightning.racks import LAST_BALL, RULES, STRAIGHT_POT, R, Sitting, bearing


@pytest.mark.parametrize("seed", range(3))
def test_the_rack_is_a_tight_diamond_with_the_one_in_front_and_the_nine_in_the_middle(seed):
    balls = racked(seed)
    assert TABLE.fault(balls) is None
    del balls["cue"]
    assert sorted(balls) == list("123456789")
    assert balls["1"] == pytest.approx(FOOT_SPOT, abs=1e-4)
    rows = [round((x - FOOT_SPOT[0]) / 0.0495) for x, _ in balls.values()]
    assert [rows.count(row) for row in range(5)] == [1, 2, 3, 2, 1]
    assert sum(dist(balls["9"], ball) < 2 * R + 1e-3 for ball in balls.values()) == 7


def test_the_same_stroke_never_breaks_two_racks_alike():
    rests = [sorted(Sitting(seed=seed).shoot(aim=0, power=1).balls.values()) for seed in range(12)]
    for index, one in enumerate(rests):
        assert all(max(map(dist, one, other)) > 0.05 for other in rests[:index])


def test_a_run_counts_balls_until_a_miss():
    sitting = Sitting(STRAIGHT_POT)
    sitting.shoot(follow=-3)
    assert (sitting.view.card.run, sitting.view.accuracy) == (1, 50)
    sitting.shoot(aim=0, power=0)
    assert (sitting.view.card.run, sitting.view.card.best_run, sitting.view.accuracy) == (0, 1, 33)


def test_a_won_rack_takes_no_more_shots():
    sitting = Sitting(LAST_BALL)
    sitting.shoot(follow=-3)
    with pytest.raises(NotNowError, match="won"):
        sitting.shoot()


def test_only_its_player_may_touch_a_rack():
    sitting = Sitting(LAST_BALL)
    sitting.player = "bob"
    with pytest.raises(NotSeatedError):
        sitting.order(Pause())


@pytest.mark.parametrize(
    ("fault", "named"),
    [
        ({"power": 1.01}, "power"),
        ({"aim": float("nan")}, "aim"),
        ({"side": 3, "follow": 3}, "tips"),
        ({"speed": 9}, "speed"),
    ],
)
def test_an_impossible_stroke_is_refused_by_name(fault, named):
    with pytest.raises(ValidationError, match=named):
        RULES.commands.validate_python({"type": "shoot", "cueing": {"aim": 0, "power": 0.5} | fault})


@pytest.mark.parametrize("seed", range(6))
def test_wild_play_always_leaves_a_legal_table_and_ends_in_a_win(seed):
    random, sitting = Random(seed), Sitting(seed=seed)
    while (view := sitting.view).target:
        assert TABLE.fault(view.balls) is None
        assert {"cue", "9"} <= set(view.balls)
        assert view.card.shots < 500
        aim = bearing(view.balls["cue"], view.balls[view.target]) + random.gauss(0, 2)
        cueing = {
            "power": random.random(),
            "side": random.uniform(-2.8, 2.8),
            "follow": random.uniform(-2.8, 2.8),
        }
        assert RULES.answer(sitting.rack, {"aim": aim, **cueing}).approach
        assert set(sitting.shoot(aim, **cueing).balls) <= set(view.balls)
    assert sum(foul.seconds for foul in view.penalties) == view.card.penalty_seconds
