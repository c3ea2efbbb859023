"""The opponent: it sees the ways that the coach sees, and plays one with the error of its average."""

from typing import NamedTuple

import numpy as np

from cuehall.ai.coach.advice import OFFERED, choice_for, lines_of
from cuehall.ai.coach.leave import Ahead, ahead_of
from cuehall.ai.coach.player import Player
from cuehall.ai.forgiving.scout import EVERYTHING, scouting_strokes
from cuehall.ai.gathering.outlook import Outlook
from cuehall.ai.gathering.search import best_stroke
from cuehall.ai.sampling import unit_errors
from cuehall.ai.trials import Cancelled, Trials
from cuehall.disciplines.discipline import Discipline, Options
from cuehall.disciplines.spots import frozen_balls
from cuehall.match.terms import Terms
from cuehall.messages import Message
from cuehall.physics.structs import Floats
from cuehall.shots.shot import Shot, Stroke

THINKS_AHEAD_FROM = 1.0
"""The average from which it plays position and safety."""
POOR_CHANCE = 0.5
"""Below this it also weighs what a miss leaves the other side."""
GATHERING_TRIALS = 3000
"""For a move that is played for the run. The error scales of those games are fitted at this effort."""
_TRIES = 300


class Skill(NamedTuple):
    average: float
    player: Player
    trials: int = 32_000
    ways: int = OFFERED
    """How many of the coach's ways it weighs against each other."""
    position: bool = False
    safety: bool = False

    @classmethod
    def by_average(cls, discipline: Discipline, average: float) -> "Skill":
        if discipline.play.gathers:
            return cls(average, Player.of(discipline, average), position=True)
        thinks = average >= THINKS_AHEAD_FROM
        return cls(average, Player.of(discipline, average), position=thinks, safety=thinks)

    @classmethod
    def of(cls, discipline: Discipline, terms: Terms) -> "Skill":
        if terms.level == "hard" and "hard" not in discipline.play.levels:
            return HARD
        average = discipline.play.levels.get(terms.level, terms.ai_average)
        return cls.by_average(discipline, discipline.checked_average(average))


HARD = Skill(10, Player(0.2), trials=60_000, position=True, safety=True)


class Move(Message):
    intended: Stroke
    stroke: Stroke
    """As it comes off the cue, error and all: the one to show and to play."""


def choose_move(
    shot: Shot, skill: Skill, *, seed: int, options: Options | None = None, cancelled: Cancelled | None = None
) -> Move:
    """The cue is always as low as it can be. Whether the stroke scores is left to the physics."""
    trials, random = Trials(shot, options=options, cancelled=cancelled), np.random.default_rng(seed)
    found = (
        _for_the_run(trials, skill, random) if trials.play.gathers else _by_way(trials, skill, seed, random)
    )
    intended = _nearest_miss(trials, random) if found is None else found
    played = as_played(trials, intended, skill.player, random)[0]
    return Move(intended=trials.stroke_of(intended), stroke=trials.stroke_of(played))


def _for_the_run(trials: Trials, skill: Skill, random: np.random.Generator) -> Floats | None:
    outlook = Outlook.of(trials, skill.player) if skill.position else Outlook(trials, skill.player, None)
    return best_stroke(outlook, GATHERING_TRIALS, random)


def _by_way(trials: Trials, skill: Skill, seed: int, random: np.random.Generator) -> Floats | None:
    lines = lines_of(trials, skill.trials, seed)[: skill.ways]
    strokes = [choice_for(trials, line, skill.player, skill.trials, seed).likeliest()[0] for line in lines]
    if len(strokes) > 1:
        return most_valuable(trials, np.array(strokes), skill, trials.options.bank_points, random)
    return strokes[0] if strokes else None


def most_valuable(
    trials: Trials, strokes: Floats, skill: Skill, bank_points: int, random: np.random.Generator
) -> Floats:
    """By the points that each may bring: its own and the run after it, less the run that a miss gives away.

    The other side is taken to be as good as itself.
    """
    errors = unit_errors(_TRIES, random)
    stats = skill.player.tries(trials, strokes, errors)
    chances = stats["points"] / _TRIES
    # Above the game's range every next shot would seem certain, and no leave better than another.
    average = min(skill.average, trials.play.averages[1])
    usual = np.full(len(strokes), average / (1 + average))
    ahead = Ahead(chances, usual, usual, 0 * usual, 0 * usual)
    if skill.position or skill.safety:
        seen, safety = ahead_of(trials, strokes, skill.player, average, errors), chances.max() < POOR_CHANCE
        ahead = ahead._replace(own=seen.own if skill.position else usual)
        ahead = ahead._replace(other=seen.other if skill.safety and safety else usual)
    longer_runs = (skill.average - average) * chances
    return np.asarray(
        strokes[np.argmax(ahead.worth(average) + longer_runs + (bank_points - 1) * stats["banks"] / _TRIES)]
    )


def _nearest_miss(trials: Trials, random: np.random.Generator) -> Floats:
    """The narrowest miss of the second ball; failing that, a fair shot that gets furthest towards a point."""
    strokes = scouting_strokes(trials, EVERYTHING, 8000, random)
    outcomes = trials.exactly(strokes, measure_misses=True)
    merits = (
        outcomes["cushions"],
        outcomes["touches_ball"],
        outcomes["fair"],
        -outcomes["miss"],
        outcomes["scores"],
    )
    return np.asarray(strokes[np.lexsort(merits)[-1]])


def as_played(trials: Trials, intended: Floats, player: Player, random: np.random.Generator) -> Floats:
    """Some strokes that may come off the cue.

    An error that would foul is left out on the break and, in a gathering game, from touching balls.
    """
    strokes = trials.playable(
        intended + player.spreads(trials, intended[None]) * random.standard_normal((64, 4))
    )
    touching = trials.discipline.play.gathers and frozen_balls(trials.shot.geometry, trials.shot.position)
    if trials.opening or touching:
        strokes = strokes[trials.exactly(strokes)["fair"]]
    return strokes if len(strokes) else intended[None]
