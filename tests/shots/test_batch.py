import pickle
from math import nan

import numpy as np
import pytest

import cuehall
from cuehall import Shot, Stroke, clip_strokes, random_positions, simulate, simulate_many
from cuehall.shots.batch import plain_positions
from cuehall.shots.kernel_input import table_record
from cuehall.shots.shot import balls_of
from cuehall.tables.constants import physics_for
from cuehall.tables.geometry import CUSHIONS, TABLES

POSITION = Shot(balls={"red": (0.6, 0.3), "white": (0.9, 0.5), "yellow": (0.3, 0.25)})


def strokes(count):
    return np.random.default_rng(0).uniform([0, 1, -3, -3, 0], [360, 8, 3, 3, 20], (count, 5))


@pytest.mark.parametrize("table", TABLES)
def test_a_batch_gives_exactly_what_single_shots_give(table):
    names = [balls_of(table)[number] for number in (2, 0, 1)]
    shot = Shot(table=table, balls=dict(zip(names, POSITION.balls.values(), strict=True)))
    batch = simulate_many(shot, strokes(400))
    for row, scores, final in zip(strokes(400), batch.scores, batch.final, strict=True):
        result = simulate(shot.with_stroke(Stroke(**dict(zip(Stroke.model_fields, row, strict=True)))))
        np.testing.assert_array_equal(final, [result.final.get(name, (nan, nan)) for name in names])
        assert scores == (table == "carom" and result.verdict.scores)
    assert batch.scores.any() == (table == "carom") != np.isnan(batch.final).any()


@pytest.mark.parametrize("threads", [2, 7])
def test_threads_change_nothing(threads):
    alone, shared = simulate_many(POSITION, strokes(9001)), simulate_many(POSITION, strokes(9001), threads)
    assert np.array_equal(alone.final, shared.final)
    assert np.array_equal(alone.scores, shared.scores)


def test_strokes_may_be_any_array_of_numbers():
    rows = strokes(10).round()
    expected = simulate_many(POSITION, rows).final
    frozen = np.broadcast_to(rows, rows.shape)
    for same in (rows.tolist(), rows.astype(int), rows.astype(np.float32), np.asfortranarray(rows), frozen):
        assert np.array_equal(simulate_many(POSITION, same).final, expected)
    assert simulate_many(POSITION, [], threads=2).final.shape == (0, 3, 2)


@pytest.mark.parametrize(
    ("column", "value", "field"),
    [
        (0, nan, "aim"),
        (1, 0, "speed"),
        (1, 16, "speed"),
        (2, 5.1, "side"),
        (3, nan, "follow"),
        (4, -1, "elevation"),
    ],
)
def test_a_bad_row_is_named(column, value, field):
    rows = strokes(5000)
    rows[4321, column] = value
    with pytest.raises(ValueError, match=f"row 4321: {field}"):
        simulate_many(POSITION, rows)


@pytest.mark.parametrize("rows", [[0, 1, 0, 0, 0], [[0, 1]], [["a"] * 5], [[0, 1, 0, 0, 0], [0]], None])
def test_the_wrong_shape_is_refused(rows):
    with pytest.raises(ValueError, match=r"shape \(n, 5\)"):
        simulate_many(POSITION, rows)


@pytest.mark.parametrize("threads", [0, -1, 1.5])
def test_threads_are_counted_from_one(threads):
    with pytest.raises(ValueError, match="threads"):
        simulate_many(POSITION, strokes(1), threads)


def scattered(table, count, size=None):
    """A shot with its balls out of the table's order, and positions from which some are missing."""
    names = list(balls_of(table)[:6])[::-1]
    positions = random_positions(count, table, balls=len(names), size=size)
    shot = Shot(table=table, size=size, balls=dict(zip(names, positions[0], strict=True)))
    positions[::5, 0] = nan
    return shot, positions


@pytest.mark.parametrize(
    ("table", "size"), [*((table, None) for table in TABLES), ("pool", {"length": 2, "width": 1})]
)
def test_every_column_of_a_batch_over_positions_is_what_single_shots_give(table, size):
    shot, positions = scattered(table, 500, size)
    batch, names = simulate_many(shot, strokes(500), threads=2, positions=positions), list(shot.balls)
    for row, (stroke, position) in enumerate(zip(strokes(500), positions, strict=True)):
        balls = {name: place for name, place in zip(names, position, strict=True) if place[0] == place[0]}
        stroke = dict(zip(Stroke.model_fields, stroke, strict=True))
        result = simulate(Shot(table=table, size=size, balls=balls, stroke=stroke))
        np.testing.assert_array_equal(
            batch.final[row], [result.final.get(name, (nan, nan)) for name in names]
        )
        assert batch.first[row] == (names.index(result.first) if result.first else -1)
        assert batch.pocketed[row].tolist() == [name in result.pocketed for name in names]
        assert (batch.duration[row], batch.kiss[row]) == (result.duration, result.kiss is not None)
        assert batch.cushions[row] == sum(hit in CUSHIONS for hit in result.reading.path)
        assert batch.foul[row] == bool(result.verdict and result.verdict.foul)
        if table == "carom" and result.reading.miss is not None:
            assert batch.miss[row] == result.reading.miss
    columns = (batch.foul, batch.kiss, np.isfinite(batch.miss), ~batch.pocketed.any())
    assert [column.any() for column in columns] == [table == "carom"] * 4


def test_a_batch_unpacks_as_scores_and_final_and_crosses_processes():
    batch = simulate_many(POSITION, strokes(2000))
    scores, final = batch
    assert (scores is batch.scores, final is batch.final) == (True, True)
    assert set(batch.miss[scores]) == {0}
    assert np.array_equal(pickle.loads(pickle.dumps(batch)).first, batch.first)


@pytest.mark.parametrize(
    ("ball", "place", "reason"),
    [
        (0, (3, 1), "red .* is off the table"),
        (0, (nan, 1), "red .* is off the table"),
        (0, (0.93, 0.5), "red and white overlap"),
        (1, (nan, nan), "the shot needs white"),
    ],
)
def test_a_bad_position_is_named(ball, place, reason):
    positions = np.tile(list(POSITION.balls.values()), (9, 1, 1))
    positions[7, ball] = place
    with pytest.raises(ValueError, match=f"^positions, row 7: {reason}"):
        simulate_many(POSITION, strokes(9), positions=positions)
    with pytest.raises(ValueError, match=r"^positions: should be numbers of shape \(8, 3, 2\)"):
        simulate_many(POSITION, strokes(8), positions=positions)


def test_a_row_of_positions_is_eased_as_a_shot_is_and_left_as_it_was_given():
    balls = POSITION.balls | {"red": (2.81, 0.7)}
    positions = np.array([list(balls.values())])
    final = simulate_many(POSITION, strokes(1), positions=positions).final
    assert np.array_equal(final, simulate_many(Shot(balls=balls), strokes(1)).final)
    assert positions[0, 0, 0] == 2.81


def test_strokes_beyond_the_limits_are_clipped_as_the_refusal_advises():
    rows = [[10, 20, 6, 8, 90], [10, -1, 1, 2, -5]]
    with pytest.raises(ValueError, match="clip_strokes"):
        simulate_many(POSITION, rows)
    assert clip_strokes(rows) == pytest.approx(np.array([[10, 15, 3, 4, 80], [10, 1e-6, 1, 2, 0]]))
    assert len(simulate_many(POSITION, clip_strokes(rows)).scores) == 2


def test_the_quick_sieve_of_positions_agrees_with_a_shot_round_the_pockets():
    pool = TABLES["pool"]
    places = np.random.default_rng(0).uniform(-0.15, 0.15, (400, 1, 2)) + np.array(
        [[[0, 0]], [[1.27, 0]]] * 200
    )
    plain = plain_positions(table_record("pool", physics_for("pool")), places)
    assert plain.tolist() == [pool.bad_place(place, 0) is None for (place,) in places.tolist()]
    assert (places[plain] < pool.radius).any()


def test_rows_with_positions_of_their_own_are_not_the_break():
    rack, positions = cuehall.rack("three_cushion"), cuehall.random_positions(2000)
    strokes = np.tile([10, 3, 1, 1, 0], (2000, 1))
    from_rack = cuehall.simulate_many(rack, strokes, positions=positions)
    plain = cuehall.simulate_many(cuehall.Shot(balls=rack.balls), strokes, positions=positions)
    assert plain.scores.any()
    assert (from_rack.scores == plain.scores).all()
