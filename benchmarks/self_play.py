"""The opponent against itself in a gathering game, for fitting it and for measuring it."""

from typing import NamedTuple

import numpy as np
from scipy import stats

import cuehall
from cuehall.ai.gathering.leaves import leave_value
from cuehall.ai.opponent import as_played, choose_move
from cuehall.ai.strokes import rows_of
from cuehall.ai.trials import Trials
from cuehall.disciplines.discipline import Options
from cuehall.disciplines.play import Leaves
from cuehall.disciplines.position import other
from cuehall.disciplines.registry import DISCIPLINES

GAMES = {name: each for name, each in DISCIPLINES.items() if each.play.gathers}
MATCH = 150
"""Shots from one break. Shots in a row depend on each other, but matches do not."""


class Turn(NamedTuple):
    trials: Trials
    chance: float
    penalty: float
    leaves: Leaves
    """These three come from fresh errors around the intended stroke, which the search never saw."""
    points: int
    """That the stroke really made."""

    @property
    def position(self):
        """The one that the shot was played from, as a leave."""
        call = (None, "entered", "inside").index(self.trials.shot.zone)
        return Leaves(self.trials.setup.positions[None], np.array([call]))


def self_play(discipline, skill, shots, seed):
    """From the break, with no target, so four-ball never comes to its finish."""
    random, shot = np.random.default_rng(seed), cuehall.rack(discipline.name)
    for _ in range(shots):
        move = choose_move(shot, skill, seed=random.integers(2**32))
        trials = Trials(shot)
        endings, final = trials.to_rest(as_played(trials, rows_of(move.intended)[0], skill.player, random))
        scored, penalty = endings["scores"], trials.foul_cost * np.mean(endings["foul"] > 0)
        result, position = cuehall.simulate(shot.with_stroke(move.stroke)), shot.position
        points = discipline.outcome(position, result, Options()).points
        yield Turn(trials, scored.mean(), penalty, trials.leaves(endings[scored], final[scored]), points)
        side = discipline.side_of(position)
        left = discipline.left_by(shot.geometry, position, result, side if points > 0 else other(side))
        shot = shot.model_copy(update=left.shot_fields)


def match_sums(discipline, skill, seed):
    """Points and misses from the chances of the shots, and then from their outcomes.

    The first figure leaves out the luck of each leave: what it was worth beyond the mean of those that the
    stroke might have left. That luck is nil on average, whatever the fault of the leave values.
    """
    turns = list(self_play(discipline, skill, MATCH, seed))
    value, scale, luck = leave_value(discipline.play.leave_values), skill.player.scale, 0
    for turn, after in zip(turns, turns[1:] if skill.position else (), strict=False):
        if turn.points > 0 and turn.chance > 0:
            luck += value.runs(after.trials, after.position, scale)[0]
            luck -= value.runs(turn.trials, turn.leaves, scale).mean()
    chances, points = sum(turn.chance for turn in turns), [turn.points for turn in turns]
    expected = chances - sum(turn.penalty for turn in turns) - luck
    return expected, MATCH - chances, sum(points), sum(each <= 0 for each in points)


def average_of(points, misses):
    """Points an inning, from the sums of independent matches, and its 95% margin as a share of it."""
    average = np.sum(points) / np.sum(misses)
    error = stats.sem(points - average * misses) / np.mean(points)
    return average, error * stats.t.ppf(0.975, len(points) - 1)
