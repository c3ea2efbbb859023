"""Fits the network that judges how easy a position is, and overwrites its weights. It takes three minutes.

The network learns the tolerance that a survey finds. A few more numbers then turn that into the odds of the
coach's first advice, so run this again after `coach.py --fit`. Two positions in three follow a point.
"""

import json

import numpy as np
from adam import Adam

import cuehall
from cuehall.ai.aids.hint import HINT_SECONDS
from cuehall.ai.coach.ease import WEIGHTS, Glance, traits_of
from cuehall.ai.coach.ranking import Taste, weights_of
from cuehall.ai.coach.survey import survey
from cuehall.ai.trials import Trials
from cuehall.tables.geometry import CAROM

SURVEYED, STROKES, ADVISED, AVERAGE = 20_000, 900, 400, 0.6
UNITS, SWEEPS, BATCH, RATE, DECAY = 64, 60, 128, 0.004, 0.1
START = Trials(cuehall.Shot(balls=cuehall.rack("three_cushion").balls))


def surveyed(random):
    places, tolerances = cuehall.random_positions(SURVEYED, seed=1), np.zeros(SURVEYED)
    for row in range(SURVEYED):
        trials = START.moved_to(places[row], "white")
        found = survey(trials, STROKES, random)
        tolerances[row] = weights_of(trials, found, Taste()).sum()
        if len(found.strokes) and row + 1 < SURVEYED and row % 3 < 2:
            places[row + 1] = trials.to_rest(found.strokes[[random.integers(len(found.strokes))]])[1][0]
    return places, tolerances


def network(places, tolerances, random):
    """The loss is the gamma deviance, so that the best fit is the mean."""
    traits = traits_of(CAROM, places)
    hidden, output = random.normal(0, 0.15, (traits.shape[-1], UNITS)), np.full(UNITS, -0.1)
    output[::3] = 0.1
    adam = Adam((hidden, output), DECAY)
    for sweep in range(SWEEPS):
        for rows in np.array_split(random.permutation(len(places)), len(places) // BATCH):
            inputs = traits[:, rows].reshape(2 * len(rows), -1)
            units = np.maximum(inputs @ hidden, 0)
            parts = np.exp(units @ output).reshape(2, -1)
            total = parts.sum(axis=0)
            slope = ((1 - tolerances[rows] / total) * parts / total).ravel() / len(rows)
            slopes = inputs.T @ (np.outer(slope, output) * (units > 0)), slope @ units
            adam.step(slopes, RATE * min((sweep + 1) / 5, 1.02 - sweep / SWEEPS))
    return Glance(hidden.round(3), output.round(4), np.zeros(4))


def with_odds(glance, places):
    """Logistic regression by Newton's method, on positions that the network has not seen."""
    shots = (START.moved_to(each, "white").shot for each in places)
    firsts = (cuehall.solve(shot, 1, HINT_SECONDS, average=AVERAGE) for shot in shots)
    chances = np.array([found[0].chance if found else 0 for found in firsts])
    terms, odds = glance.terms(traits_of(CAROM, places)), np.zeros(4)
    for _ in range(10):
        fit = 1 / (1 + np.exp(-terms @ odds) / AVERAGE)
        odds += np.linalg.solve(terms.T * fit * (1 - fit) @ terms, terms.T @ (chances - fit))
    print(f"chances scatter by {chances.std():.3f}, and by {(chances - fit).std():.3f} about the fit")
    return glance._replace(odds=odds.round(3))


def store(glance):
    hidden = ",\n".join(json.dumps(row) for row in glance.hidden.tolist())
    rest = json.dumps({"odds": glance.odds.tolist(), "output": glance.output.tolist()})
    WEIGHTS.write_text(f'{rest[:-1]},\n"hidden": [\n{hidden}\n]}}\n')


if __name__ == "__main__":
    random = np.random.default_rng(1)
    places, tolerances = surveyed(random)
    store(with_odds(network(places[ADVISED:], tolerances[ADVISED:], random), places[:ADVISED]))
