"""The search for the strokes that forgive most: scout, breed, and let the survivors play off.

A stroke's chance is the share of its error that still scores. That is dear to measure, so a large field is
first measured roughly and a shrinking one ever more finely, and a stroke that falls behind is cut short.
"""

import numpy as np
from numpy.typing import NDArray

from cuehall.ai.forgiving.candidates import Candidates
from cuehall.ai.forgiving.error import REFERENCE, StrokeError
from cuehall.ai.forgiving.scout import EVERYTHING, FORGIVING, PLAUSIBLE, scouting_strokes
from cuehall.ai.sampling import unit_errors
from cuehall.ai.strokes import SQUIRT, between
from cuehall.ai.trials import Trials, lean_of
from cuehall.physics.structs import Floats

SCOUTING, PLAY_OFF = 0.3, 0.08
"""Shares of the trials; breeding has the rest."""
SWEEP = 6000
"""The most strokes that are scouted at once."""
TRIALS_A_PARENT = 400
"""Sets the size of the first field."""
LAST_FIELD = 8
FIRST_TRIES = 10
"""Of each stroke in the first generation. The last generation's grow with the budget."""
CHILDREN = 4
ROUTE_SHARE = 0.4
"""The most of a field that may go one way."""
STEPS = (0.8, 10.0)
"""The least and the greatest step from parent to child, in standard deviations of the reference error."""
KIN_SHARE = 0.4
"""The share of children whose step is the difference of two relatives."""
LEAN = 1.5
"""A parent moves this many times the mean of its errors that scored, which centres it in its margin."""


def search(
    trials: Trials, error: StrokeError, budget: int, random: np.random.Generator, ways: int = 1
) -> Candidates:
    """Up to so many different ways to score, best first, for about `budget` more trials."""
    end = trials.spent + budget
    field = _scouted(trials, error, budget, random)
    if not len(field):
        return field
    first, last = max(budget / TRIALS_A_PARENT, LAST_FIELD), max(LAST_FIELD, 2 * ways)
    last_tries = min(64 + budget / 2000, 1000)
    start, breeding_ends = trials.spent, end - PLAY_OFF * budget
    champions = field[:0]
    while trials.spent < breeding_ends or not len(champions):
        progress = (trials.spent - start) / max(breeding_ends - start, 1)
        errors = unit_errors(round(_along(FIRST_TRIES, last_tries, progress)), random)
        field = _next_generation(trials, error, field, round(_along(first, last, progress)), errors, random)
        # A way that has been bred out may still be wanted as a second or third choice.
        champions = Candidates.joined([field, champions[~np.isin(champions.routes, field.routes)]])
        champions = champions[champions.best(16 * ways, each_route=1)]

    finalists = Candidates.joined([field[:LAST_FIELD], champions.different(2 * ways)[1:]])
    errors = unit_errors(max(round(PLAY_OFF * budget / len(finalists)), FIRST_TRIES), random)
    return finalists.rated(_chances(trials.with_errors(finalists.strokes, error.spreads, errors))).different(
        ways
    )


def _scouted(trials: Trials, error: StrokeError, budget: int, random: np.random.Generator) -> Candidates:
    """Strokes that score. A long search looks further afield, and so does one that finds few."""
    start, found = trials.spent, list[Candidates]()
    count = min(round(SCOUTING * budget / 8) + 1, SWEEP)
    while (spent := (trials.spent - start) / budget) < 1:
        if spent >= SCOUTING and sum(map(len, found)) >= LAST_FIELD * (1 - spent):
            break
        if spent >= SCOUTING or len(found) % 8 == 7:
            sweep = EVERYTHING
        elif error.grows_with_speed and (len(found) < 8 or len(found) % 4 == 0):
            sweep = FORGIVING
        else:
            sweep = PLAUSIBLE
        found.append(_scoring(trials, scouting_strokes(trials, sweep, count, random))[0])
    return Candidates.joined(found)


def _next_generation(
    trials: Trials,
    error: StrokeError,
    field: Candidates,
    size: int,
    errors: Floats,
    random: np.random.Generator,
) -> Candidates:
    """Parents and children meet the same errors, new ones each time, so that no stroke lives on its luck."""
    stats = trials.with_errors(field.strokes, error.spreads, errors, max(0.9 * field.chances.min(), 0.2))
    field = field.rated(_chances(stats))
    rows = field.best(size, each_route=round(ROUTE_SHARE * size))
    parents, stats = field[rows], stats[rows]

    centred = parents.strokes + LEAN * lean_of(stats)
    chosen = (len(parents) * random.random(CHILDREN * size) ** 1.5).astype(np.intp)
    offspring = np.vstack([centred, centred[chosen] + _steps(centred, parents.routes, chosen, random)])
    children, scored = _scoring(trials, trials.playable(offspring))

    bars = np.concatenate([parents.chances, parents.chances[chosen]])[scored]
    stats = trials.with_errors(children.strokes, error.spreads, errors, bars)
    field = Candidates.joined([parents, children.rated(_chances(stats))[stats["tries"] == len(errors)]])
    return field[field.best(round(1.5 * size), each_route=round(1.5 * ROUTE_SHARE * size))]


def _steps(
    strokes: Floats, routes: NDArray[np.int64], chosen: NDArray[np.intp], random: np.random.Generator
) -> Floats:
    """A step for each chosen parent: a random one, or the difference of two strokes that go its way.

    Scoring strokes lie in thin sheets, where aim makes up for english; such a difference runs along one.
    """
    count = len(chosen)
    length = STEPS[0] * (STEPS[1] / STEPS[0]) ** random.random(count) * strokes[chosen, 1]
    steps: Floats = random.standard_normal((count, 4)) * REFERENCE * [1, 0.5, 1, 1] * length[:, None]
    steps[:, 0] += SQUIRT * steps[:, 2]

    order = np.argsort(routes, kind="stable")
    low, high = (np.searchsorted(routes[order], routes[chosen], side) for side in ("left", "right"))
    one, other = order[random.integers(low, high, (2, count))]
    of_kin = (one != other) & (random.random(count) < KIN_SHARE)
    steps[of_kin] = (between(strokes[one], strokes[other]) * random.uniform(0.2, 1, (count, 1)))[of_kin]
    return steps


def _scoring(trials: Trials, strokes: Floats) -> tuple[Candidates, NDArray[np.bool_]]:
    outcomes = trials.exactly(strokes)
    scored = outcomes["scores"]
    if any(trials.only):
        scored[scored.copy()] = trials.wanted(trials.courses(strokes[scored]))
    return Candidates(strokes, outcomes["route"], np.zeros(len(strokes)))[scored], scored


def _chances(stats: NDArray[np.void]) -> Floats:
    """One miss is added, so that a short run of luck counts for less than a long one."""
    chances: Floats = stats["points"] / (stats["tries"] + 1)
    return chances


def _along(first: float, last: float, progress: float) -> float:
    return float(first * (last / first) ** progress)
