"""How like a player's the coach's advice is, and how true its chances are. It takes two minutes.

The ranking and the error scales were fitted on these positions. `ranking.py` cross-validates the first, and
`levels.py` tries the second on other positions. `--fit` prints the numbers that `three_cushion.py` and
`leave.py` hold.
"""

import argparse
from collections import Counter
from statistics import fmean, median

import numpy as np
from figures import figure, heading, machine, mean_and_margin, skipped
from tracked_match import ABSENT, played_shots

import cuehall
from cuehall.ai.aids.hint import HINT_SECONDS, hint, warm_up
from cuehall.ai.coach import leave
from cuehall.ai.coach.player import Player
from cuehall.ai.coach.ranking import Taste, weights_of
from cuehall.ai.coach.survey import survey
from cuehall.ai.solve import best_options
from cuehall.ai.strokes import rows_of
from cuehall.ai.trials import Trials
from cuehall.disciplines.three_cushion import THREE_CUSHION


def advice(played):
    heading(f"The hint for an average of 0.6, in {len(played)} tracked positions")
    hints = [hint(each.shot, 0.6).ways for each in played]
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
    behind = [first for first, *others in hints if any(each.chance > first.chance for each in others)]
    silent = sum(way.lead is None for way in behind)
    figure("the first is not the likeliest", f"{len(behind) / len(hints):.0%}")
    figure("  and does not say why", str(silent), "never", not silent)
    notations = [way.notation for offered in hints for way in offered]
    touches = fmean(bool(each.speed_touch or (each.thickness and each.thickness.touch)) for each in notations)
    figure("strokes that need a touch more or less", f"{touches:.0%}")
    leaves = Counter(way.leave for way in firsts)
    shares = [leaves[each] / len(firsts) for each in ("good", "fair", "poor")]
    thirds = all(abs(share - 1 / 3) <= 0.1 for share in shares)
    figure("good, fair and poor leaves", "{:.0%}, {:.0%}, {:.0%}".format(*shares), "about thirds", thirds)


def first_advice(played, player):
    return [best_options(Trials(each.shot), 1, HINT_SECONDS, player)[0] for each in played]


def chances(played):
    heading(f"Mean chance of the first advice, in {len(played)} positions")
    for average in (0.2, 0.6, 1, 2.5):
        firsts = first_advice(played, Player.of(THREE_CUSHION, average))
        (mean, margin), due = mean_and_margin([way.chance for way in firsts]), average / (1 + average)
        met = abs(mean - due) <= 0.05
        figure(f"average {average}", f"{mean:.3f} ± {margin:.3f}", f"{due:.3f} ± 0.05", met)


def fit(played):
    scales = np.geomspace(2.5, 0.4, 5)
    advised = [first_advice(played, Player(scale)) for scale in scales]
    found = np.array([[way.chance for way in firsts] for firsts in advised])
    means = found.mean(axis=1)
    curve = np.polyfit(np.log(means / (1 - means)), np.log(scales), 2)
    averages = THREE_CUSHION.play.error_scales
    print("error_scales =", {a: round(float(np.exp(np.polyval(curve, np.log(a)))), 2) for a in averages})

    random, trials = np.random.default_rng(0), [Trials(each.shot) for each in played]
    tolerances = [weights_of(each, survey(each, 12_000, random), Taste()).sum() for each in trials]
    middling = found[2].clip(0.02, 0.98)
    power = np.polyfit(np.log(tolerances), np.log(middling / (1 - middling)), 1)[0]
    print(f"USUAL_TOLERANCE, TOLERANCE_POWER = {median(tolerances):.3f}, {power:.2f}")
    eases = [
        leave.ease_after(each, rows_of(way.stroke)[0], Player.of(THREE_CUSHION, 0.6))
        for each, way in zip(trials, advised[2], strict=True)
    ]
    print("POOR, GOOD = {:.2f}, {:.2f}".format(*np.quantile(eases, [1 / 3, 2 / 3])))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true", help="print the fitted numbers instead")
    arguments, match = parser.parse_args(), played_shots()
    print(machine())
    warm_up()
    if not match:
        skipped("the coach", ABSENT)
    elif arguments.fit:
        fit(match)
    else:
        advice(match)
        chances(match)
