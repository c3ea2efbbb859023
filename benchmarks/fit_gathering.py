"""Fits a gathering game's leave values in self-play, and prints the error scales for its `Play`.

Each round plays with the latest weights, at errors across the game's range, and fits them to the last few
rounds. It goes on from the stored weights, and overwrites them. After a change to the search or the physics,
run a few rounds, then `--rounds 0 --shots 6000` for the scales, and then `gathering.py`.
"""

import argparse
import json

import numpy as np
from adam import Adam
from self_play import GAMES, MATCH, match_sums, self_play

from cuehall.ai.coach.player import Player
from cuehall.ai.gathering.leaves import LeaveValue, leave_value, traits_of
from cuehall.ai.opponent import Skill

UNITS, LEAVES, SHORT_MATCH, ROUNDS_KEPT = 32, 8, 60, 4
SWEEPS, BATCH, RATE, DECAY = 80, 256, 0.004, 0.1


def played(discipline, span, shots, random):
    """For each shot: its position's traits, chance and penalty, and some leaves' traits."""
    rows = []
    for scale in np.geomspace(*span, shots // SHORT_MATCH):
        for turn in self_play(discipline, Skill(0, Player(scale), position=True), SHORT_MATCH, random):
            [own], after = (traits_of(turn.trials, each, scale) for each in (turn.position, turn.leaves))
            rows.append((own, turn.chance, turn.penalty, np.resize(after, (LEAVES, len(own)))))
    return [np.array(column) for column in zip(*rows, strict=True)]


def fitted(value, rounds, random):
    """Value iteration by Adam. The loss is the gamma deviance, so that the best fit is the mean."""
    traits, chances, penalties, after = map(np.concatenate, zip(*rounds, strict=True))
    adam = Adam((value.hidden, value.output), DECAY)
    for sweep in range(SWEEPS):
        later = value.runs_for(after.reshape(-1, traits.shape[1])).reshape(-1, LEAVES).mean(axis=1)
        wanted = np.maximum(1 + chances * (1 + later) - penalties, 0.2)
        rate = RATE * min((sweep + 1) / 5, 1.02 - sweep / SWEEPS)
        for rows in np.array_split(random.permutation(len(traits)), len(traits) // BATCH + 1):
            units = np.maximum(traits[rows] @ value.hidden, 0)
            slope = (1 - wanted[rows] * np.exp(-units @ value.output)) / len(rows)
            slopes = traits[rows].T @ (np.outer(slope, value.output) * (units > 0)), slope @ units
            adam.step(slopes, rate)
    return np.std(wanted / (1 + value.runs_for(traits)))


def store(path, value):
    hidden = ",\n".join(json.dumps(row) for row in value.hidden.round(3).tolist())
    rest = json.dumps({"error_scales": value.error_scales, "output": value.output.round(4).tolist()})
    path.write_text(f'{rest[:-1]},\n"hidden": [\n{hidden}\n]}}\n')
    leave_value.cache_clear()


def error_scales(discipline, span, shots, random):
    """For each of the game's averages, from a parabola through matches at scales across the span."""
    scales = np.geomspace(*span, shots // MATCH)
    sums = [match_sums(discipline, Skill(0, Player(each), position=True), random) for each in scales]
    averages = np.array([points / misses for points, misses, _, _ in sums])
    print("scale, average:", np.column_stack([scales, averages]).round(2).tolist())
    # The offset keeps the logarithm defined where penalties take all the points.
    curve = np.polynomial.Polynomial.fit(np.log(scales), np.log(averages + 0.2), 2)
    grid = np.geomspace(1.3 * span[1], span[0] / 1.3, 200)
    rising = np.maximum.accumulate(np.exp(curve(np.log(grid))) - 0.2)
    return {each: round(float(np.interp(each, rising, grid)), 2) for each in discipline.play.error_scales}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--shots", type=int, default=3000, help="in each round")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    discipline, random, rounds = GAMES[arguments.game], np.random.default_rng([1, arguments.seed]), []
    path, known = discipline.play.leave_values, discipline.play.error_scales
    span = round(min(known.values()) / 1.1, 2), round(max(known.values()) * 1.1, 2)
    if not path.exists():
        [turn] = self_play(discipline, Skill(0, Player(1)), 1, random)
        count = traits_of(turn.trials, turn.position, 1).shape[1]
        store(path, LeaveValue(random.normal(0, 0.15, (count, UNITS)), np.zeros(UNITS), span))
    for _ in range(arguments.rounds):
        rounds = [*rounds, played(discipline, span, arguments.shots, random)][-ROUNDS_KEPT:]
        value = leave_value(path)._replace(error_scales=span)
        misfit = fitted(value, rounds, random)
        store(path, value)
        print(f"a position's value is fitted to within {misfit:.0%}", flush=True)
    if not arguments.rounds:
        print("error_scales =", error_scales(discipline, span, arguments.shots, random))
