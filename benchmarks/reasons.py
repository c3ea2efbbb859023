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
from cuehall.ai.coach.player import Player
from cuehall.ai.strokes import rows_of
from cuehall.ai.trials import Trials

AVERAGE, TRIES, LEAVES, QUICK = 0.7, 2000, 12, 0.03
COLUMNS = {"thickness": 0, "aim": 0, "speed": 1, "side": 2, "follow": 3}
PAIRS = [
    (0, "thick", "thin"),
    (0, "aim_right", "aim_left"),
    (1, "soft", "hard"),
    (2, "left", "right"),
    (3, "low", "high"),
]
SLIPS = {name: (column, sign) for column, *names in PAIRS for name, sign in zip(names, (-1, 1), strict=True)}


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
    if why.kiss_cause:
        found["a likely kiss has an error named as its cause"].append(why.kiss_cause != "none")
    if why.kiss_cause not in (None, "none"):
        column, sign = SLIPS.get(why.kiss_cause) or (COLUMNS[why.kiss_cause], 0)
        sign *= np.sign(way.cut.offset) if why.kiss_cause in ("thin", "thick") else 1
        guilty = sign * errors[:, column] > 0 if sign else abs(errors[:, column]) > 0.674
        named, other = (
            player.tries(trials, row[None], errors[rows])["kisses"][0] for rows in (guilty, ~guilty)
        )
        found["  and most kisses do come with it"].append(named > other)


def main(positions, no_versions):
    random, found, gains = np.random.default_rng(0), defaultdict(list), defaultdict(list)
    for places in cuehall.random_positions(positions, seed=7).tolist():
        shot = cuehall.Shot(balls=dict(zip(("white", "yellow", "red"), places, strict=True)))
        ways = hint(shot, AVERAGE).ways
        for way in ways:
            check_reasons(shot, way, random, found)
        if no_versions:
            continue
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
    heading(f"An average of {AVERAGE}, in {positions} positions")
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
    parser.add_argument("--no-versions", action="store_true", help="leave out the slow half")
    print(machine())
    main(**vars(parser.parse_args()))
