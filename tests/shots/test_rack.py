from math import dist

import pytest

from benchmarks.soundness import NINE_BALL, TRIANGLE
from cuehall import rack, random_positions, simulate_many
from cuehall.disciplines.pool.spots import FLARE, GAPS, racked_rows
from cuehall.shots.shot import balls_of
from cuehall.tables.geometry import TABLES


@pytest.mark.parametrize("table", ["pool", "arcade"])
@pytest.mark.parametrize("rows", [NINE_BALL, TRIANGLE])
def test_a_rack_is_tight_and_legal(table, rows):
    for seed in range(100):
        balls = racked_rows(TABLES[table], rows, (1.905, 0.635), seed)
        assert TABLES[table].fault(balls) is None
        assert dist(balls["1"], (1.905, 0.635)) < 1e-4
        for place in balls.values():
            nearest = min(dist(place, other) for other in balls.values() if other != place)
            assert nearest - 2 * TABLES[table].ball_radius < GAPS[table] * 2 + FLARE * 2


def test_a_seed_decides_the_gaps():
    first, again, other = (racked_rows(TABLES["pool"], NINE_BALL, (1.905, 0.635), seed) for seed in (1, 1, 2))
    assert first == again != other


def test_the_games_racks_follow_their_rules():
    assert rack("three_cushion").balls == {
        "white": (0.71, 0.8925),
        "yellow": (0.71, 0.71),
        "red": (2.13, 0.71),
    }
    for game, count, middle in (("nine_ball", 10, "9"), ("eight_ball", 16, "8")):
        balls = rack(game, seed=3).balls
        assert len(balls) == count
        assert balls[middle] == pytest.approx((1.905 + 2 * 0.0495, 0.635), abs=0.001)
    with pytest.raises(ValueError, match="game: should be one of"):
        rack("snooker")


def test_the_spots_follow_the_size():
    balls = rack("three_cushion", size={"length": 2.3, "width": 1.15}).balls
    assert (balls["yellow"], balls["red"]) == ((0.575, 0.575), (1.725, 0.575))


def test_a_hard_nine_ball_break_pots_a_ball_about_as_often_as_a_professionals():
    positions = [
        [rack("nine_ball", seed).balls[name] for name in rack("nine_ball").balls] for seed in range(500)
    ]
    batch = simulate_many(rack("nine_ball"), [[0, 10.5, 0, 0, 0]] * 500, positions=positions)
    assert 0.6 < batch.pocketed[:, 1:].any(axis=1).mean() < 0.8


@pytest.mark.parametrize("table", TABLES)
def test_random_positions_are_legal_even_and_repeat_from_a_seed(table):
    geometry, positions = TABLES[table], random_positions(300, table, seed=4)
    assert not any(
        geometry.fault(dict(zip(balls_of(geometry.name), row, strict=True))) for row in positions.tolist()
    )
    assert positions.mean(axis=(0, 1)) == pytest.approx((geometry.length / 2, geometry.width / 2), rel=0.06)
    assert (positions == random_positions(300, table, seed=4)).all()
    assert (positions != random_positions(300, table, seed=5)).all()


@pytest.mark.parametrize("game", ["nine_ball", "eight_ball"])
def test_a_size_that_is_too_small_for_the_rack_is_named(game):
    with pytest.raises(ValueError, match=f"^size: a table of 1 by 0.5 m is too small for the {game} rack"):
        rack(game, size={"length": 1, "width": 0.5, "ball": 0.08})
