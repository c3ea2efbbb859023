"""How like a player's the coach's advice is, and how true its chances are. It takes about ten minutes.

The ranking was fitted on these positions: `ranking.py` gives its figures on held-out ones.
`--fit` prints the numbers that `player.py` and `leave.py` hold, from the even-numbered positions alone;
the chances are then judged on the odd-numbered ones.
"""

import argparse
import time
from statistics import fmean, median

import numpy as np
from figures import figure, heading, machine, mean_and_margin, skipped
from tracked_match import ABSENT, played_shots

import cuehall
from cuehall.ai.aids.hint import HINT_SECONDS, hint, warm_up
from cuehall.ai.coach import leave
from cuehall.ai.coach.advice import choice_for, lines_of
from cuehall.ai.coach.player import Player
from cuehall.ai.coach.ranking import Taste, weights_of
from cuehall.ai.coach.survey import survey
from cuehall.ai.solve import TRIALS_A_SECOND
from cuehall.ai.strokes import rows_of
from cuehall.ai.trials import Trials
from cuehall.disciplines.three_cushion import THREE_CUSHION

BUDGET = round(HINT_SECONDS * TRIALS_A_SECOND)


def timed(work):
    start = time.process_time()
    return work(), time.process_time() - start


def advice(played):
    heading(f"The hint for an average of 0.6, in {len(played)} tracked positions")
    hints, times = zip(*(timed(lambda each=each: hint(each.shot, 0.6).ways) for each in played), strict=True)
    ways = [
        [cuehall.simulate(each.shot.with_stroke(way.stroke)).reading.path[:2] for way in offered]
        for each, offered in zip(played, hints, strict=True)
    ]
    for what, count, least in (("is the first advice", 1, 0.4), ("is among the three", 3, 0.75)):
        share = fmean(each.way in found[:count] for each, found in zip(played, ways, strict=True))
        figure(f"the player's way {what}", f"{share:.0%}", f"at least {least:.0%}", share >= least)
    firsts = [offered[0] for offered in hints]
    banks = fmean(way.cut is None for way in firsts)
    figure("cushion first among first advice", f"{banks:.0%}", "at most 20%", banks <= 0.2)
    speed, tips = median(way.stroke.speed for way in firsts), median(way.notation.tips for way in firsts)
    figure("median speed", f"{speed:.1f} m/s", "2.5 to 4", 2.5 <= speed <= 4)
    figure("median tip offset", f"{tips:.1f} tips", "at most 3", tips <= 3)
    named = fmean(way.notation.thickness.fraction is not None for way in firsts if way.cut)
    figure("thickness is a named fraction", f"{named:.0%}")
    figure("CPU time, median and longest", f"{median(times):.2f}, {max(times):.2f} s")
    former = median(
        timed(lambda each=each: cuehall.solve(each.shot, seconds=0.6, error="reference"))[1]
        for each in played[:20]
    )
    ratio = median(times) / former
    figure("  against 120,000 trials of the forgiving search", f"{ratio:.2f}×", "at most 1", ratio <= 1)


def first_chances(shots, players):
    """A row for each position and a column for each player."""
    rows = []
    for shot in shots:
        trials = Trials(shot)
        line = lines_of(trials, BUDGET, 0)[0]
        strokes = [choice_for(trials, line, player, BUDGET, 0).rounded()[None] for player in players]
        stats = [player.tries(trials, stroke)[0] for player, stroke in zip(players, strokes, strict=True)]
        rows.append([each["points"] / each["tries"] for each in stats])
    return np.array(rows)


def chances(played):
    averages = (0.3, 0.6, 1, 2)
    found = first_chances(
        [each.shot for each in played], [Player.of(THREE_CUSHION, average) for average in averages]
    )
    for title, rows in (("all", found), ("the held-out", found[1::2])):
        heading(f"Mean chance of the first advice, in {title} {len(rows)} positions")
        for average, column in zip(averages, rows.T, strict=True):
            (mean, margin), due = mean_and_margin(column), average / (1 + average)
            figure(
                f"average {average}",
                f"{mean:.3f} ± {margin:.3f}",
                f"{due:.3f} ± 0.05",
                abs(mean - due) <= 0.05,
            )


def fit(played):
    shots, scales = [each.shot for each in played[::2]], np.geomspace(2.8, 0.3, 6)
    found = first_chances(shots, [Player(scale) for scale in scales])
    means = found.mean(axis=0)
    curve = np.polyfit(np.log(means / (1 - means)), np.log(scales), 2)
    print(
        "error_scales =",
        {
            each: round(float(np.exp(np.polyval(curve, np.log(each)))), 2)
            for each in THREE_CUSHION.play.error_scales
        },
    )

    random, trials = np.random.default_rng(0), [Trials(shot) for shot in shots]
    tolerances = [weights_of(each, survey(each, 12_000, random), Taste()).sum() for each in trials]
    middling = found[:, 3].clip(0.02, 0.98)
    power = np.polyfit(np.log(tolerances), np.log(middling / (1 - middling)), 1)[0]
    print(f"USUAL_TOLERANCE, TOLERANCE_POWER = {median(tolerances):.3f}, {power:.2f}")
    strokes = [rows_of(cuehall.solve(shot, 1, 0.2, average=0.6)[0].stroke)[0] for shot in shots]
    eases = [
        leave.ease_after(each, stroke, Player.of(THREE_CUSHION, 0.6), True, 8, random)
        for each, stroke in zip(trials, strokes, strict=True)
    ]
    print("POOR, GOOD = {:.2f}, {:.2f}".format(*np.quantile(eases, [1 / 3, 2 / 3])))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true", help="print the fitted numbers instead")
    parts = (fit,) if parser.parse_args().fit else (advice, chances)
    print(machine())
    warm_up()
    if match := played_shots():
        for part in parts:
            part(match)
    else:
        skipped("the coach", ABSENT)
