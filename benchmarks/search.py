"""How well the search finds forgiving strokes.

Intervals are 95%. A full run takes about ten minutes of one core; `--scale 0.1` is a tenth of it.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import cos, sin, tau
from random import Random
from statistics import fmean

import numpy as np
from figures import (
    figure,
    heading,
    machine,
    mean_and_margin,
    random_balls,
    share_interval,
    skipped,
)
from tracked_match import ABSENT, played_shots

from cuehall.ai.aids.hint import warm_up
from cuehall.ai.solve import solve
from cuehall.shots.batch import simulate_many
from cuehall.shots.shot import Shot
from cuehall.shots.simulate import simulate
from cuehall.tables.geometry import CAROM

TRIES = 2000


def random_positions(count):
    return [Shot(balls=random_balls(Random(seed))) for seed in range(count)]


def awkward_positions(count):
    """The cue ball on a cushion or in a corner, frozen to a ball, or both; or the object balls cornered.

    One in a corner is not also frozen to a ball: every stroke from there is a push.
    """
    random, shots, edge = Random(0), [], CAROM.ball_radius
    while len(shots) < count:
        balls, kind, angle = random_balls(random), len(shots) % 5, random.uniform(0, tau)
        if kind in (0, 3):
            balls["white"] = balls["white"][0], edge
        if kind == 1:
            balls["white"] = edge, edge
        if kind in (2, 3):
            x, y = balls["white"]
            balls["red"] = x + 2 * edge * cos(angle), y + 2 * edge * sin(angle)
        if kind == 4:
            balls["red"], balls["yellow"] = (edge, edge), (CAROM.length - edge, CAROM.width - edge)
        if not CAROM.fault(balls):
            shots.append(Shot(balls=balls))
    return shots


def with_errors(shot, stroke, deviations, tries):
    """Independent tries through the public batch, so that the search does not mark its own work."""
    errors = np.random.default_rng(1).normal(size=(tries, 4)) * deviations * stroke.speed
    rows = errors + np.array([stroke.aim, stroke.speed, stroke.side, stroke.follow])
    rows = rows[(np.hypot(rows[:, 2], rows[:, 3]) <= 5) & (rows[:, 1] > 0)]
    return simulate_many(shot, np.column_stack([rows, np.zeros(len(rows))])).scores.sum() / tries


def solved(seconds, shot):
    """Whether the first option scores, its true chance, the error of its stated one, and the CPU time."""
    start = time.process_time()
    options = solve(shot, seconds=seconds, error="reference")
    took = time.process_time() - start
    if not options:
        return False, 0.0, 0.0, took
    stroke = options[0].stroke
    chance = with_errors(shot, stroke, [0.12, 0.06, 0.12, 0.12], TRIES)
    return simulate(shot.with_stroke(stroke)).verdict.scores, chance, abs(options[0].chance - chance), took


def searching(pool, title, shots, least_chances):
    heading(f"solve: {len(shots)} {title}")
    for seconds, least in least_chances.items():
        scores, chances, errors, times = zip(*pool.map(partial(solved, seconds), shots), strict=True)
        low, high = share_interval(sum(scores), len(scores))
        value = f"{fmean(scores):.1%} ({low:.1%} to {high:.1%})"
        figure(f"{seconds} s: the first option scores", value, "at least 99.5%", fmean(scores) >= 0.995)
        mean, margin = mean_and_margin(chances)
        target = (f"at least {least}", mean >= least) if least else ()
        figure("  its true chance", f"{mean:.3f} ± {margin:.3f}", *target)
        mean, margin = mean_and_margin(errors)
        what = f"  stated chance against {TRIES:,} tries"
        figure(what, f"{mean:.3f} ± {margin:.3f}", "within 0.03", mean <= 0.03)
        mean, margin = mean_and_margin(times)
        figure("  CPU time", f"{mean:.3f} ± {margin:.3f} s", "within 30%", abs(mean / seconds - 1) <= 0.3)


def search(pool, scale):
    searching(pool, "random positions", random_positions(max(round(200 * scale), 2)), {1: 0.85, 0.1: 0.7})
    if real := [each.shot for each in played_shots()]:
        searching(pool, "real positions", real[: max(round(len(real) * scale), 2)], {1: 0.85, 0.1: 0.7})
    else:
        skipped("real positions", ABSENT)
    searching(pool, "frozen and cornered positions", awkward_positions(max(round(60 * scale), 6)), {1: None})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="the share of the full sample to run")
    parser.add_argument("--processes", type=int, default=1, help="cores to use; only the times depend on it")
    arguments = parser.parse_args()
    print(machine())
    with ProcessPoolExecutor(arguments.processes, initializer=warm_up) as workers:
        search(workers, arguments.scale)
