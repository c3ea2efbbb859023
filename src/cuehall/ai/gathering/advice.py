"""The ways that a coach offers in a gathering game: one of each name, the longest run first."""

import numpy as np

from cuehall.ai.coach.advice import HOPELESS, OFFERED, Advice, Lead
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
"""A figure goes without "a touch" more or less if that keeps this share of the run."""
_SCOUTING, _GLANCE, _RACE, _ROUNDING = 0.25, 0.015, 0.07, 0.018
"""Shares of the budget. All but the first are for each way, and the last for each step of rounding."""
_GLANCED_AT = 40


def gathering_advice(trials: Trials, player: Player, budget: int, seed: int = 0) -> list[Advice]:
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
    rows = np.array(strokes).reshape(-1, 4)
    runs = outlook.runs(rows)
    ways = [(runs[row], Advice.of(trials, rows[row], player)) for row in np.argsort(-runs, kind="stable")]
    return _with_lead([way for way in ways if way[1].chance >= HOPELESS] or ways[:1])


def _with_lead(ways: list[tuple[float, Advice]]) -> list[Advice]:
    """Each comes with its run, the longest first."""
    if not ways:
        return []
    (run, first), (its_run, likeliest) = ways[0], max(ways[:OFFERED], key=lambda way: way[1].chance)
    if round(likeliest.chance, 2) > round(first.chance, 2):
        lead = Lead(reason="run", figure=run, rival_figure=its_run, rival_chance=likeliest.chance)
        first = first._replace(lead=lead)
    return [first, *(way for _, way in ways[1:])]


def _rounded(
    outlook: Outlook, best: Floats, wanted: Wanted, budget: float, random: np.random.Generator
) -> Floats:
    """Only where no round stroke near the best scores is it left as it was found."""
    trials = outlook.trials
    for breadth in (1, 3):
        field, touches = round_strokes(trials, outlook.player, best, breadth)
        rows = np.flatnonzero(wanted(trials.courses(field)))
        if len(rows):
            for kept in (6, 1):
                worth = _worth(outlook, field[rows], budget, random)
                rows = rows[np.argsort((1 - NEARLY) * touches[rows] * abs(worth) - worth)[:kept]]
            return np.asarray(field[rows[0]])
    return np.asarray(best[0])


def _worth(outlook: Outlook, field: Floats, budget: float, random: np.random.Generator) -> Floats:
    errors = unit_errors(min(max(round(budget / len(field)), 4), 256), random)
    return outlook.with_errors(field, outlook.trials.courses(field), errors)[0]
