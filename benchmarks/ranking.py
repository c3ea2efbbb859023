"""Fits the order in which the coach ranks ways to the tracked players' choices, and tries other measures.

Every figure is cross-validated: a position is ranked by numbers that were fitted on the other three quarters.
It takes about five minutes.
"""

import numpy as np
from figures import heading, machine, skipped
from scipy.optimize import minimize
from tracked_match import ABSENT, played_shots

from cuehall.ai.coach.ranking import Taste, focused, way_keys, weights_of
from cuehall.ai.coach.survey import survey
from cuehall.ai.trials import Trials

STROKES, FOLDS = 48_000, 4
PLAIN = Taste(1, *[0] * (len(Taste._fields) - 1))
"""Room is the mere count of strokes that score."""
CHOSEN = PLAIN._replace(cushion_first=Taste().cushion_first)
FITTED = tuple(name for name in Taste._fields if name != "cushion_first")
MEASURES = {
    "a count of the strokes that score": (),
    "  with kisses discounted": ("kiss",),
    "  and a near ball preferred": ("kiss", "nearness"),
    "  and tolerance on one route preferred": ("kiss", "nearness", "focus"),
    "  and rare families discounted": ("kiss", "nearness", "focus", "rare_family"),
    "  and every trait": Taste._fields,
}
BREADTHS = {"the same, with strokes drawn 30% narrower": 0.7, "the same, with strokes drawn 40% wider": 1.4}


class Case:
    def __init__(self, played, breadth=1.0):
        self.trials = Trials(played.shot)
        self.found = survey(self.trials, STROKES, np.random.default_rng(0), breadth)
        _, rows, self.groups = np.unique(way_keys(self.found.courses), return_index=True, return_inverse=True)
        self.ways = [tuple(map(self.trials.setup.name_of, way)) for way in self.found.courses["way"][rows]]
        self.chosen = self.ways.index(played.way) if played.way in self.ways else None

    def odds(self, taste):
        """That a player picks each way, taken to be its share of the tolerance."""
        weights = focused(self.found.courses, weights_of(self.trials, self.found, taste), taste.focus)
        tolerances = np.bincount(self.groups, weights) ** (1 / taste.focus)
        return tolerances / tolerances.sum()

    def surprise(self, taste):
        return -np.log(0.002 + (0 if self.chosen is None else self.odds(taste)[self.chosen]))

    def marks(self, taste):
        order = np.argsort(-self.odds(taste)).tolist()
        cushion_first = self.ways[order[0]][0] not in self.trials.shot.balls
        return order[0] == self.chosen, self.chosen in order[:3], cushion_first, self.surprise(taste)


def fitted(cases, traits, base):
    """By likelihood, with a standard normal prior about the plain count."""

    def taste_at(steps):
        return base._replace(
            **{name: getattr(base, name) + step for name, step in zip(traits, steps, strict=True)}
        )

    def loss(steps):
        return sum(case.surprise(taste_at(steps)) for case in cases) + 0.5 * steps @ steps

    if not traits:
        return base
    bounds = [(-0.5 if name == "focus" else -4, 4) for name in traits]
    return taste_at(minimize(loss, np.zeros(len(traits)), bounds=bounds, options={"maxiter": 8}).x)


def report(title, cases, traits, base=PLAIN):
    marks = []
    for fold in range(FOLDS):
        taste = fitted([case for index, case in enumerate(cases) if index % FOLDS != fold], traits, base)
        marks += [case.marks(taste) for case in cases[fold::FOLDS]]
    first, three, cushion, surprise = np.mean(marks, axis=0)
    print(f"  {title:<46}{first:>7.0%}{three:>10.0%}{cushion:>15.0%}{surprise:>10.2f}", flush=True)


def main():
    print(machine())
    if not (played := played_shots()):
        skipped("the ranking", ABSENT)
        return
    heading(f"{'The chosen way, on held-out positions':<48}  first  in three  cushion first  log loss")
    cases = [Case(each) for each in played]
    for title, traits in MEASURES.items():
        report(title, cases, traits)
    report("  with cushion first favoured: the coach's", cases, FITTED, CHOSEN)
    for title, breadth in BREADTHS.items():
        report(title, [Case(each, breadth) for each in played], FITTED, CHOSEN)
    taste = fitted(cases, FITTED, CHOSEN)
    heading(f"Fitted on all {len(cases)}: {Taste(*np.round(taste, 2).tolist())}")


if __name__ == "__main__":
    main()
