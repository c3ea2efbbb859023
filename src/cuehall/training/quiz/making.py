"""Positions for a test that the hall makes itself.

They are the leaves of a player's own likely shots, made and missed, so they lie as those of a match do.
"""

import secrets
from collections.abc import Iterator
from itertools import islice
from math import log

import numpy as np

from cuehall.ai.aids.hint import hint
from cuehall.ai.coach.leave import ease_of
from cuehall.ai.coach.player import Player
from cuehall.ai.coach.ranking import Taste, weights_of
from cuehall.ai.coach.survey import Survey, survey
from cuehall.ai.courses import families_of
from cuehall.ai.sampling import unit_errors
from cuehall.ai.trials import Cancelled, Trials, WayFilter
from cuehall.carom.families import FAMILIES, Family
from cuehall.disciplines.discipline import Discipline
from cuehall.disciplines.position import Position
from cuehall.disciplines.spots import frozen_balls
from cuehall.game.records import MADE
from cuehall.physics.structs import Floats
from cuehall.shots.equipment import Equipment
from cuehall.shots.simulate import simulate
from cuehall.tables.geometry import geometry_of
from cuehall.training.quiz.question import Question
from cuehall.training.reasons import TrainingReason

FAIR = (0.3, 0.7)
"""The player's chance with the coach's stroke: neither too hard nor too easy."""
_SAMPLED_STROKES = 1_000
_WARM_UP = 6
"""Shots after which the break is forgotten."""
_LEAVES, _LEAVES_FOR_A_FAMILY, _MOST_SEARCHED = 10, 200, 5
_LEAVES_WITH_TRIES, _STROKES_TRIED, _TRIES = 40, 10, 32


def made_question(
    discipline: Discipline,
    table: Equipment,
    average: float,
    family: Family | None,
    random: np.random.Generator,
    cancelled: Cancelled | None = None,
) -> Question:
    """The first of a few likely positions whose chance is fair, or else the nearest to that."""
    count = _LEAVES_WITH_TRIES if discipline.play.gathers else _LEAVES_FOR_A_FAMILY if family else _LEAVES
    leaves = islice(
        _leaves(discipline, table, Player.of(discipline, average), family, random, cancelled),
        _WARM_UP,
        _WARM_UP + count,
    )
    likeliest = sorted(leaves, key=lambda leaf: leaf[1])
    found: list[tuple[float, Question]] = []
    for position, _ in likeliest[:_MOST_SEARCHED]:
        ways = hint(
            table.shot(position), average, top=1, only=WayFilter(family=family), cancelled=cancelled
        ).ways
        for way in ways:
            question = Question(
                subject=MADE + secrets.token_hex(8), position=position, table=table, family=way.family
            )
            if FAIR[0] <= way.chance <= FAIR[1]:
                return question
            found.append((abs(way.chance - sum(FAIR) / 2), question))
    if not found:
        raise TrainingReason.NO_FAIR_POSITION.error()
    return min(found, key=lambda each: each[0])[1]


def _unfairness(
    trials: Trials, found: Survey, weights: Floats, player: Player, family: Family | None
) -> float:
    wanted = families_of(found.courses) == FAMILIES.index(family) if family else np.full(len(weights), True)
    if not wanted.any():
        return np.inf
    if not trials.play.gathers:
        # The odds of a point are the average times the position's ease.
        return abs(log(ease_of(weights[wanted].sum()) * trials.discipline.checked_average(player.average)))
    own = _log_odds(trials, found.strokes[wanted], player)
    # In these games most families can score from anywhere, so one that is the easiest there is preferred.
    other = own if wanted.all() else _log_odds(trials, found.strokes[~wanted], player)
    return abs(own) + max(other - own, 0) / 2


def _log_odds(trials: Trials, strokes: Floats, player: Player) -> float:
    """Of the best among a few of these strokes, with the player's error."""
    few = strokes[:: 1 + len(strokes) // _STROKES_TRIED]
    points = player.tries(trials, few, unit_errors(_TRIES, np.random.default_rng(0)))["points"].max()
    return log((points + 0.5) / (_TRIES - points + 0.5))


def _leaves(
    discipline: Discipline,
    table: Equipment,
    player: Player,
    family: Family | None,
    random: np.random.Generator,
    cancelled: Cancelled | None,
) -> Iterator[tuple[Position, float]]:
    """An endless match. Each position comes with a guess at its odds' distance from even, as a logarithm."""
    geometry = geometry_of(discipline.table, table.size)
    position = discipline.opening(geometry).changed(opening=False)
    while True:
        trials = Trials(table.shot(position), cancelled=cancelled)
        found = survey(trials, _SAMPLED_STROKES, random)
        weights = weights_of(trials, found, Taste())
        if not (position.opening or frozen_balls(geometry, position)):
            yield position, _unfairness(trials, found, weights, player, family)
        if len(weights):
            meant = found.strokes[[random.choice(len(weights), p=weights / weights.sum())]]
        else:
            meant = np.array([[random.uniform(0, 360), discipline.play.usual_speed, 0, 0]])
        [played] = trials.playable(meant + player.spreads(trials, meant) * random.standard_normal(4))
        result = simulate(trials.shot.with_stroke(trials.stroke_of(played)))
        scored = bool(result.verdict and result.verdict.scores)
        position = discipline.left_by(geometry, position, result, 0 if scored else 1)
        if not scored:
            # The other side plays on. The two balls change places, so that the cue ball keeps one colour.
            (one, two), balls = discipline.cue_balls, position.balls
            position = position.changed(balls=balls | {one: balls[two], two: balls[one]}, cue_ball=one)
