"""The ways that a coach offers in a gathering game: one of each name, the longest run first."""

import numpy as np

from cuehall.ai.coach.player import Player
from cuehall.ai.coach.ranking import labels_of
from cuehall.ai.coach.rounding import round_strokes
from cuehall.ai.gathering.outlook import Outlook
from cuehall.ai.gathering.search import Wanted, entrants, raced, scouted
from cuehall.ai.kernels import Records
from cuehall.ai.sampling import unit_errors
from cuehall.ai.trials import Trials
from cuehall.physics.structs import Flags, Floats

MOST_WAYS = 8
NEARLY = 0.95
"""The share of the run that round figures must keep."""
_SCOUTING, _GLANCE, _RACE, _ROUNDING = 0.15, 0.01, 0.05, 0.008
"""Shares of the budget. All but the first are for each way, and the last for each step of rounding."""
_GLANCED_AT = 40


def gathering_advice(trials: Trials, player: Player, budget: int, seed: int = 0) -> Floats:
    """A stroke for each way. Those that need a kiss are left out, unless there are no others."""
    outlook, random = Outlook.of(trials, player), np.random.default_rng(seed)
    found = scouted(outlook, round(_SCOUTING * budget), random)
    courses = trials.courses(found)
    needs_kiss = bool(courses["kiss"].all())
    clean = courses["kiss"] == needs_kiss
    found, labels = found[clean], labels_of(courses[clean])

    def promise(label: int) -> float:
        field = entrants(found[labels == label], _GLANCED_AT, random)
        return float(_worth(outlook, field, _GLANCE * budget, random).max())

    strokes = []
    for label in sorted(np.unique(labels).tolist(), key=promise, reverse=True)[:MOST_WAYS]:

        def wanted(courses: Records, label: int = label) -> Flags:
            stays = courses["scores"] & (courses["kiss"] <= needs_kiss) & trials.wanted(courses)
            return np.asarray(stays & (labels_of(courses) == label))

        best = raced(outlook, found[labels == label], round(_RACE * budget), random, wanted)[:1]
        strokes.append(_rounded(outlook, best, wanted, _ROUNDING * budget, random))
    ways = np.array(strokes).reshape(-1, 4)
    return np.asarray(ways[np.argsort(-outlook.runs(ways), kind="stable")])


def _rounded(
    outlook: Outlook, best: Floats, wanted: Wanted, budget: float, random: np.random.Generator
) -> Floats:
    """All in round figures, or else all but the aim, or else as it was found."""
    trials, field = outlook.trials, []
    for strokes in map(trials.playable, round_strokes(trials, outlook.player, best)):
        if len(tier := strokes[wanted(trials.courses(strokes))]):
            field.append(tier[np.argmax(_worth(outlook, tier, budget, random))])
    field.append(best[0])
    worth = _worth(outlook, np.array(field), budget, random)
    return np.asarray(field[np.argmax(worth >= worth[-1] - (1 - NEARLY) * abs(worth[-1]))])


def _worth(outlook: Outlook, field: Floats, budget: float, random: np.random.Generator) -> Floats:
    errors = unit_errors(min(max(round(budget / len(field)), 4), 256), random)
    return outlook.with_errors(field, outlook.trials.courses(field), errors)[0]
