"""Fits the order in which the coach ranks ways to the tracked players' choices, and tries other measures.

Every figure is cross-validated: a position is ranked by numbers that were fitted on the other three quarters.
It takes about five minutes. `--hint` measures only the whole hint, which takes two.
"""

import argparse
from unittest.mock import patch

import numpy as np
from figures import figure, heading, machine, skipped
from scipy.optimize import minimize
from tracked_match import ABSENT, played_shots

import cuehall
from cuehall.ai.aids.hint import HINT_SECONDS
from cuehall.ai.coach import ranking
from cuehall.ai.coach.ranking import Taste, focused, way_keys, weights_of
from cuehall.ai.coach.survey import survey
from cuehall.ai.trials import Trials

STROKES, FOLDS, SEEDS = 48_000, 4, 5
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
        self.played, self.trials = played, Trials(played.shot)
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


def held_out(cases, traits, base):
    """Each case, with the weights that were fitted without it."""
    for fold in range(FOLDS):
        taste = fitted([case for index, case in enumerate(cases) if index % FOLDS != fold], traits, base)
        yield from ((case, taste) for case in cases[fold::FOLDS])


def whole_hint(cases):
    """The hint takes the ranking's first three ways, and then puts the best for the player first."""
    heading(f"The hint for an average of 0.6, on {len(cases)} held-out positions")
    marks = []
    for case, taste in held_out(cases, FITTED, CHOSEN):
        shot, way = case.played
        with patch.object(ranking, "Taste", return_value=taste):
            hints = [cuehall.solve(shot, 3, HINT_SECONDS, seed, average=0.6) for seed in range(SEEDS)]
        ways = [[cuehall.simulate(each.played_from(shot)).reading.path[:2] for each in one] for one in hints]
        marks.append([(way in offered[:1], way in offered) for offered in ways])
    targets = {"is the first advice": 0.4, "is among the three": 0.75}
    for (what, least), shares in zip(targets.items(), np.mean(marks, axis=0).T, strict=True):
        figure(f"the player's way {what}", f"{shares[0]:.0%}", f"at least {least:.0%}", shares[0] >= least)
        spread = f"{shares.mean():.1%} ({shares.min():.0%} to {shares.max():.0%})"
        figure(f"  mean and range over {SEEDS} seeds; the page uses the first", spread)


def report(title, cases, traits, base=PLAIN):
    marks = [case.marks(taste) for case, taste in held_out(cases, traits, base)]
    first, three, cushion, surprise = np.mean(marks, axis=0)
    print(f"  {title:<46}{first:>7.0%}{three:>10.0%}{cushion:>15.0%}{surprise:>10.2f}", flush=True)


def main(only_hint):
    print(machine())
    if not (played := played_shots()):
        skipped("the ranking", ABSENT)
        return
    whole_hint(cases := [Case(each) for each in played])
    if only_hint:
        return
    heading(f"{'The chosen way, on held-out positions':<48}  first  in three  cushion first  log loss")
    for title, traits in MEASURES.items():
        report(title, cases, traits)
    report("  with cushion first favoured: the coach's", cases, FITTED, CHOSEN)
    for title, breadth in BREADTHS.items():
        report(title, [Case(each, breadth) for each in played], FITTED, CHOSEN)
    taste = fitted(cases, FITTED, CHOSEN)
    heading(f"Fitted on all {len(cases)}: {Taste(*np.round(taste, 2).tolist())}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hint", action="store_true")
    main(parser.parse_args().hint)
