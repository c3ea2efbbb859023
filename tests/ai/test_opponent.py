from math import hypot
from statistics import fmean

import numpy as np
import pytest

import cuehall
from cuehall.ai.coach.player import Player
from cuehall.ai.opponent import HARD, Skill, choose_move, most_valuable
from cuehall.ai.strokes import rows_of
from cuehall.ai.trials import Trials
from cuehall.disciplines.three_cushion import THREE_CUSHION
from cuehall.match.terms import Terms
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import simulate
from tests.ai.positions import AWKWARD, BREAK, HOPELESS, OPEN

LEVELS = {level: Skill.of(THREE_CUSHION, Terms(level=level)) for level in ("easy", "medium", "hard")}


def hasty(level, **changes):
    return LEVELS[level]._replace(trials=4000, ways=1, **changes)


def played(shot, stroke):
    return simulate(shot.with_stroke(stroke))


@pytest.mark.parametrize("skill", LEVELS.values(), ids=LEVELS)
def test_a_seed_repeats_its_move(skill):
    move = choose_move(OPEN, skill, seed=1)
    assert choose_move(OPEN, skill, seed=1) == move
    assert played(OPEN, move.intended).verdict.scores


def test_by_average_is_the_level_of_that_average():
    assert Skill.of(THREE_CUSHION, Terms(level="by_average", ai_average=0.4)) == LEVELS["easy"]
    assert Skill.of(THREE_CUSHION, Terms(level="by_average", ai_average=1)) == LEVELS["medium"]


@pytest.mark.parametrize("shot", AWKWARD.values(), ids=AWKWARD)
def test_it_plays_within_the_player_s_limits_with_the_lowest_cue(shot):
    for seed in range(5):
        stroke = choose_move(shot, hasty("easy"), seed=seed).stroke
        assert 0.8 <= stroke.speed <= 8
        assert hypot(stroke.side, stroke.follow) <= 5
        assert stroke.elevation == 0


def test_with_a_perfect_hand_it_never_misses():
    skill = hasty("easy", player=Player(0))
    assert all(played(OPEN, choose_move(OPEN, skill, seed=seed).stroke).verdict.scores for seed in range(20))


def test_the_levels_differ_by_the_size_of_their_errors():
    easy, medium, hard = (
        sum(played(OPEN, choose_move(OPEN, hasty(level), seed=n).stroke).verdict.scores for n in range(60))
        for level in LEVELS
    )
    assert easy < medium < hard


def test_even_easy_always_breaks_on_the_red():
    opening = BREAK.model_copy(update={"opening": True})
    for seed in range(40):
        assert played(opening, choose_move(opening, hasty("easy"), seed=seed).stroke).reading.path[0] == "red"


def test_where_nothing_scores_it_plays_its_nearest_miss():
    gap = played(HOPELESS, choose_move(HOPELESS, hasty("hard"), seed=0).intended).reading.miss
    others = np.random.default_rng(0).uniform([0, 4, -3.5, -3.5], [360, 8, 3.5, 3.5], (500, 4)).tolist()
    gaps = [played(HOPELESS, Stroke(aim=a, speed=v, side=s, follow=f)).reading.miss for a, v, s, f in others]
    assert gap <= min(each for each in gaps if each is not None)


def test_a_bank_is_preferred_only_when_it_is_worth_two():
    pair = rows_of(
        *(
            cuehall.solve(OPEN, 1, 0.1, family=name, error="reference")[0].stroke
            for name in ("side_angle", "bank")
        )
    )
    perfect = Skill(1, Player(0))
    for bank_points in (1, 2):
        chosen = most_valuable(Trials(OPEN), pair, perfect, bank_points, np.random.default_rng(0))
        assert chosen.tolist() == pair[bank_points - 1].tolist()


def share_of_next_shots(shot, stroke):
    """Of 1,000 played with a club player's error from what the stroke leaves: the share that score."""
    options = cuehall.solve(Shot(balls=played(shot, stroke).final), 1, 0.05)
    return options[0].chance if options else 0


def test_position_play_picks_the_way_after_which_more_shots_score():
    """With a perfect hand every way scores, so only the leave tells them apart. A blind pick gains 0."""
    random, gains = np.random.default_rng(0), []
    for places in cuehall.random_positions(60, seed=0).tolist():
        shot = Shot(balls=dict(zip(OPEN.balls, places, strict=True)))
        strokes = [option.stroke for option in cuehall.solve(shot, 3, 0.05, average=2.5)]
        rows = rows_of(*strokes)
        picked = most_valuable(Trials(shot), rows, HARD._replace(player=Player(0)), 1, random)
        shares = [share_of_next_shots(shot, stroke) for stroke in strokes]
        gains.append(shares[rows.tolist().index(picked.tolist())] - fmean(shares))
    assert fmean(gains) > 0.035
