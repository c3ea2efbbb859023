import re
import runpy
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import cuehall.envs
from cuehall import Shot, Stroke, simulate
from cuehall.envs.nine_ball import BALLS, Racks
from cuehall.envs.three_cushion import Innings
from cuehall.pool.lightning.balls import spotted
from cuehall.pool.lightning.referee import call_of
from tests.match.playing import outcome_of

CAROM, POOL = NAMES = ["cuehall/ThreeCushion-v0", "cuehall/NineBall-v0"]


def actions(*shape, seed=0):
    return np.random.default_rng(seed).uniform(-1, 1, (*shape, 4))


def played(games, position, action):
    stroke = Stroke(**dict(zip(Stroke.model_fields, games.strokes_of(action[None])[0], strict=True)))
    return simulate(Shot(table=games.shot.table, balls=games.balls_in(position), stroke=stroke))


def episode(name, seed, **settings):
    env = gymnasium.make_vec(name, num_envs=64, **settings)
    return np.array([env.reset(seed=seed)[0], *(env.step(action)[0] for action in actions(6, 64))])


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("name", NAMES)
def test_gymnasiums_own_check_passes(name):
    check_env(gymnasium.make(name, render_mode="rgb_array", stroke_error=1).unwrapped)


@pytest.mark.parametrize("name", NAMES)
def test_a_seed_repeats_on_any_number_of_threads_and_the_stroke_error_shows(name):
    first = episode(name, 1, stroke_error=1)
    assert np.array_equal(first, episode(name, 1, stroke_error=1, threads=2))
    assert not np.array_equal(first[0], episode(name, 2, stroke_error=1)[0])
    assert not np.array_equal(first[1], episode(name, 1)[1])


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("mode", "most"), [("NextStep", -1), ("NextStep", 3), ("SameStep", 3), ("Disabled", 3)]
)
def test_the_vector_plays_as_gymnasiums_own_vector_of_the_single_environment(name, mode, most):
    settings = {"num_envs": 4, "max_episode_steps": most, "stroke_error": 1}
    native = gymnasium.make_vec(name, autoreset_mode=mode, **settings)
    sync = gymnasium.make_vec(
        name, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **settings
    )

    def reset_both(seed=None, mask=None):
        options = {} if mask is None else {"reset_mask": np.array(mask)}
        np.testing.assert_equal(*(env.reset(seed=seed, options=dict(options)) for env in (native, sync)))

    for seed, mask in (3, None), ([9, 2**70, None, 0], None), (5, [True, False, False, True]), (None, None):
        reset_both(seed, mask)
        for action in actions(5, 4):
            _, _, ended, cut_short = stepped = native.step(action)[:4]
            np.testing.assert_equal(stepped, sync.step(action)[:4])
            if mode == "Disabled" and (ended | cut_short).any():
                reset_both(mask=ended | cut_short)


def test_first_positions_are_legal_and_spread_over_the_table():
    seen = gymnasium.make_vec(CAROM, num_envs=20_000).reset(seed=0)[0].reshape(-1, 3, 2)
    assert np.hypot(*(seen - np.roll(seen, 1, axis=1)).T).min() > 0.0614
    assert seen.mean(axis=0) == pytest.approx(np.array([[1.42, 0.71]] * 3), abs=0.02)
    assert abs(np.corrcoef(seen[:-1].reshape(-1, 6).T, seen[1:].reshape(-1, 6).T) - np.eye(12)).max() < 0.03


def test_what_a_reset_does_not_understand_is_refused():
    env = gymnasium.make_vec(CAROM, num_envs=2, autoreset_mode="Disabled")
    for arguments, words in [
        ({"options": {"places": 1}}, "options: 'places' is unknown"),
        ({"options": {"positions": 1}}, "positions: should be numbers of shape"),
        ({"options": {"positions": np.ones((3, 2))}}, "positions, row 0: white and yellow overlap"),
        ({"options": {"positions": [[1, 1], [2, 1], [np.nan] * 2]}}, "positions, row 0: the game needs red"),
        (
            {"options": {"positions": cuehall.random_positions(3)}},
            "positions: should be one position, or one for",
        ),
        ({"options": {"reset_mask": [0, 1]}}, "reset_mask: should be 2 booleans"),
        *(({"seed": seed}, "seed: should be") for seed in (-1, 0.5, [1], [1, "2"])),
    ]:
        with pytest.raises(ValueError, match=f"^{words}"):
            env.reset(**arguments)
    with pytest.raises(ValueError, match=r"^options: 'balls' is unknown"):
        gymnasium.make(CAROM).reset(options={"balls": {}})
    with pytest.raises(ValueError, match=r"^max_episode_steps: "):
        gymnasium.make_vec(CAROM, max_episode_steps=0)
    env.reset(seed=0)
    env.step([[0, -1, 0, 0]] * 2)
    with pytest.raises(ResetNeeded, match="reset_mask"):
        env.step([[0, -1, 0, 0]] * 2)


@pytest.mark.parametrize("name", NAMES)
def test_the_corners_of_the_action_space_and_beyond_are_played(name):
    env = gymnasium.make_vec(name, num_envs=256, stroke_error=5)
    env.reset(seed=0)
    for action in actions(12, 256):
        assert env.step(np.sign(action) * np.ceil(2 * abs(action)))[0] in env.observation_space


def test_three_cushion_is_judged_by_the_games_referee():
    games, rows = Innings(1500), np.arange(1500)
    games.streams.seed(rows, range(1500))
    games.restart(rows)
    before = games.positions.copy()
    step = games.play(rows, actions(1500))
    points = [outcome_of(played(games, *each)).points for each in zip(before, actions(1500), strict=True)]
    assert step.rewards.tolist() == points == (~step.ended).tolist()
    assert any(points)


def test_nine_ball_is_judged_by_the_games_referee():
    games, random, rows = Racks(2500), np.random.default_rng(0), np.arange(2500)
    games.positions[:] = cuehall.random_positions(2500, "pool", balls=10)
    games.positions[:, 1:9][random.random((2500, 8)) < 0.7] = np.nan
    before = games.positions.copy()
    step, seen = games.play(rows, actions(2500)), set()
    for row, action in enumerate(actions(2500)):
        result = played(games, before[row], action)
        call = call_of(result, opening=False)
        assert step.rewards[row] == (-1 if call.foul else len(call.pots) + 10 * bool(call.win))
        assert step.ended[row] == bool(call.win)
        assert games.balls_in(step.positions[row]) == (spotted(result.final) if call.foul else result.final)
        seen |= {call.foul.reason if call.foul else bool(call.win), *call.spotted}
    assert seen == {"scratch", "wrong_ball", "no_ball", "cue", "9", True, False}


def test_nine_ball_starts_from_the_rack_and_a_ball_that_is_down_reads_as_zeros():
    env = gymnasium.make_vec(POOL, num_envs=20)
    racked = env.reset(seed=0)[0].reshape(20, len(BALLS), 3)
    assert racked[0, :2] == pytest.approx(np.array([[0.635, 0.635, 1], [1.905, 0.635, 1]]))
    seen, _, _, _, info = env.step([[0, 1, 0, 0]] * 20)
    gone = (seen.reshape(20, len(BALLS), 3) == 0).all(axis=2).sum(axis=1)
    assert gone[~info["foul"]].tolist() == info["potted"][~info["foul"]].tolist()
    assert gone.any()


def test_resetting_in_the_same_step_wastes_none_and_keeps_the_last_observation():
    same = RecordEpisodeStatistics(gymnasium.make_vec(CAROM, num_envs=500, autoreset_mode="SameStep"))
    later = gymnasium.make_vec(CAROM, num_envs=500)
    same.reset(seed=0), later.reset(seed=0)
    (seen, _, ended, _, info), last = same.step(actions(500)), later.step(actions(500))[0]
    assert np.array_equal(info["final_obs"], last)
    assert np.array_equal((seen != last).any(axis=1), ended)
    assert np.array_equal(info["_episode"], ended)
    assert same.step(actions(500))[4]["_foul"].all()


@pytest.mark.parametrize(("name", "table", "balls"), [(CAROM, "carom", 3), (POOL, "pool", 10)])
def test_episodes_start_from_given_positions(name, table, balls):
    given = cuehall.random_positions(4, table, balls=balls)

    def places(seen):
        return seen.reshape(len(seen), balls, -1)[..., :2]

    env = gymnasium.make_vec(name, num_envs=4)
    assert places(env.reset(options={"positions": given})[0]) == pytest.approx(given)
    assert places(gymnasium.make(name).reset(options={"positions": given[2]})[0][None]) == pytest.approx(
        given[2:3]
    )
    env = gymnasium.make_vec(
        name, num_envs=64, positions=given, max_episode_steps=1, autoreset_mode="SameStep"
    )
    env.reset(seed=0)
    restarted = places(env.step(actions(64))[0])
    assert np.array_equal(np.unique(restarted, axis=0), np.unique(given.astype(np.float32), axis=0))


@pytest.mark.parametrize("balls", [1, 2, 4, 9])
def test_nine_ball_takes_a_count_of_balls_and_a_size(balls):
    env = gymnasium.make_vec(POOL, num_envs=200, balls=balls, size={"length": 2.0, "width": 1.0})
    racked = env.reset(seed=0)[0].reshape(200, len(BALLS), 3)
    assert np.flatnonzero(racked[..., 2].all(axis=0)).tolist() == [*range(balls), 9]
    assert racked[..., 2].sum() == 200 * (balls + 1)
    assert racked[0, 0] == pytest.approx([0.5, 0.5, 1])
    assert len(np.unique(racked[:, 2, :2].round(2), axis=0)) == max(balls - 2, 1)
    for action in actions(5, 200):
        assert env.step(action)[0] in env.observation_space
    with pytest.raises(ValueError, match=r"^balls: "):
        gymnasium.make(POOL, balls=balls + 9)


def test_three_cushion_takes_a_size():
    env = gymnasium.make_vec(CAROM, num_envs=200, size={"length": 2.3, "width": 1.15})
    env.reset(seed=0)
    assert env.step(actions(200))[0].max(axis=0) == pytest.approx([2.27, 1.12] * 3, abs=0.1)


def test_a_frame_shows_the_red_where_it_lies():
    env = gymnasium.make(CAROM, render_mode="rgb_array")
    x, y = env.reset(seed=0)[0][4:]
    frame = env.render().astype(int)
    row, column = np.argwhere((frame[..., 0] > 200) & (frame[..., 1] < 110)).mean(axis=0)
    scale = frame.shape[1] / (2.84 + 2 * 0.185)
    assert (column / scale - 0.185, 1.42 + 0.185 - row / scale) == pytest.approx((x, y), abs=0.015)


def test_mistakes_get_words():
    env = gymnasium.make(CAROM)
    env.reset(seed=0)
    env.step([0, -1, 0, 0])
    with pytest.raises(ResetNeeded, match="call reset"):
        env.step([0, 0, 0, 0])
    env.reset()
    for action, words in (([0, 0, 0], "shape"), ([np.nan, 0, 0, 0], "NaN")):
        with pytest.raises(ValueError, match=f"^action: .*{words}"):
            env.step(action)
    with pytest.raises(ValueError, match=r"^stroke_error: "):
        gymnasium.make(POOL, stroke_error=-1)


def test_the_example_learns(capsys):
    runpy.run_path(Path(__file__).parents[2] / "examples/learn_three_cushion.py")["main"](300)
    random, untrained, _, trained = map(float, re.findall(r"([\d.]+)%", capsys.readouterr().out))
    assert trained > 1.3 * untrained > random
