"""What a player of a given average should play."""

from collections.abc import Iterator

import numpy as np

from cuehall.ai.coach.choice import Choice
from cuehall.ai.coach.player import Player
from cuehall.ai.coach.ranking import Line, ranked
from cuehall.ai.coach.survey import survey
from cuehall.ai.sampling import unit_errors
from cuehall.ai.trials import Trials
from cuehall.physics.structs import Floats

SURVEY, EACH_WAY = 0.42, 0.125
"""Shares of the budget, which is for three ways. What is left goes on describing them."""
OFFERED, CHANCE_POWER = 3, 0.4
"""The first few are ordered by tolerance times chance to this power, so that no very thin hit leads."""
_WIDER = 1.8


def lines_of(trials: Trials, budget: int, seed: int) -> list[Line]:
    """Best first. Where no usual stroke scores without a kiss, it looks at unusual ones."""
    random, count = np.random.default_rng(seed), round(SURVEY * budget)
    bank_points = trials.options.bank_points
    lines = ranked(trials, survey(trials, count, random), bank_points)
    if not lines or lines[0].needs_kiss:
        lines = ranked(trials, survey(trials, 2 * count, random, _WIDER), bank_points) or lines
    appeal = [
        line.tolerance * _rough_chance(trials, line, budget, random) ** CHANCE_POWER
        for line in lines[:OFFERED]
    ]
    return [lines[row] for row in np.argsort(appeal)[::-1]] + lines[OFFERED:]


def choice_for(trials: Trials, line: Line, player: Player, budget: int, seed: int) -> Choice:
    """A line has its own seed, so its stroke is the same whichever others are asked for."""
    random = np.random.default_rng([seed, line.key % 2**32])
    return Choice(trials, line, player, round(EACH_WAY * budget), random)


def advised(trials: Trials, player: Player, budget: int, seed: int = 0) -> Iterator[Floats]:
    """A stroke for each line, best first. Each is worked out when it is asked for."""
    for line in lines_of(trials, budget, seed):
        yield choice_for(trials, line, player, budget, seed).rounded()


def _rough_chance(trials: Trials, line: Line, budget: int, random: np.random.Generator) -> float:
    """For one average, so that every player sees the ways in the same order."""
    strokes, errors = line.strokes[:24], unit_errors(max(budget // 2500, 8), random)
    points = np.sort(Player.of(trials.discipline).tries(trials, strokes, errors)["points"])
    return float(points[-6:].mean() + 0.5) / len(errors)
