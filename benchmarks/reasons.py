"""Whether the coach's reasons are true on the engine, in random positions. It takes about four minutes.

A leave's real chance is that of the coach's first advice from it, so it owes nothing to the fitted network.
"""

import argparse
from collections import defaultdict
from statistics import fmean

import numpy as np
from figures import figure, heading, machine, mean_and_margin

import cuehall
from cuehall.ai.aids.hint import hint
from cuehall.ai.aids.versions import versions_of
from cuehall.ai.aids.why import Around
from cuehall.ai.coach.player import Player
from cuehall.ai.strokes import rows_of
from cuehall.ai.trials import Trials
from cuehall.aiming.thickness import AimSolver

AVERAGE, TRIES, LEAVES, QUICK = 0.7, 2000, 12, 0.03
COLUMNS = {"thickness": 0, "aim": 0, "speed": 1, "side": 2, "follow": 3}


def next_chance(shot, stroke, own, random):
    trials = Trials(shot)
    tried = Player.of(trials.discipline, AVERAGE).attempts(trials, rows_of(stroke)[0])
    endings, final = trials.to_rest(trials.playable(tried))
    leaves = random.permutation(final[endings["scores"] == own])[:LEAVES]
    shots = (trials.moved_to(places, "white" if own else "yellow").shot for places in leaves)
    return fmean(sum(way.chance for way in cuehall.solve(each, 1, QUICK, average=AVERAGE)) for each in shots)


def check_reasons(shot, way, random, found):
    trials, [row], why = Trials(shot), rows_of(way.stroke), way.why
    player, errors = Player.of(trials.discipline, AVERAGE), random.standard_normal((TRIES, 4))
    if why.matters_most:
        alone = (
            trials.playable(row + part * errors) for part in np.diag(player.spreads(trials, row[None])[0])
        )
        misses = [1 - trials.exactly(each)["scores"].mean() for each in alone]
        found["the part that matters most misses most, within 3 points"].append(
            misses[COLUMNS[why.matters_most]] >= max(misses) - 0.03
        )
    if why.against_kiss not in (None, "none"):
        shifts = [
            Around(trials, row, AimSolver(shot)).shifted(size).get(why.against_kiss, row) for size in (1, 2)
        ]
        kisses = player.tries(trials, np.array([row, *shifts]), errors)["kisses"]
        found["the advice against a kiss takes away a fifth or more"].append(
            min(kisses[1:]) <= 0.8 * kisses[0]
        )
    if why.against_kiss:
        found["a likely kiss comes with such advice"].append(why.against_kiss != "none")


def main(count):
    random, found, gains = np.random.default_rng(0), defaultdict(list), defaultdict(list)
    for places in cuehall.random_positions(count, seed=7).tolist():
        shot = cuehall.Shot(balls=dict(zip(("white", "yellow", "red"), places, strict=True)))
        ways = hint(shot, AVERAGE).ways
        for way in ways:
            check_reasons(shot, way, random, found)
        versions = versions_of(shot.with_stroke(ways[0].stroke), AVERAGE)
        for kind in ("position_version", "safe_version"):
            found[f"the first way has a {kind.replace('_', ' ')}"].append(
                any(v.lead.reason == kind for v in versions)
            )
        likeliest = max(ways, key=lambda way: way.chance)
        for way, rival in [(ways[0], likeliest), *((each, ways[0]) for each in versions)]:
            if lead := way.lead:
                own = lead.reason.startswith("position")
                real = next_chance(shot, way.stroke, own, random) - next_chance(
                    shot, rival.stroke, own, random
                )
                gains[lead.reason].append((lead.figure - lead.rival_figure, real, way.chance - rival.chance))
    heading(f"An average of {AVERAGE}, in {count} positions")
    for what, marks in found.items():
        figure(what, f"{fmean(marks):.0%} of {len(marks)}")
    for reason, rows in gains.items():
        stated, real, cost = zip(*rows, strict=True)
        figure(f"{reason}, {len(rows)} times: change of this shot's chance", f"{fmean(cost):+.3f}")
        figure("  of the next shot's, as stated", f"{fmean(stated):+.3f}")
        if len(rows) > 1:
            figure("  and as searched from the leaves", "{:+.3f} ± {:.3f}".format(*mean_and_margin(real)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=200)
    print(machine())
    main(parser.parse_args().positions)
