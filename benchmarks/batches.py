"""What positions, environments and threads cost, and with --against the speed beside the last release's.

Times are CPU time, but those of threads are by the clock and need two idle cores.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from timeit import repeat

import numpy as np
from figures import figure, heading, machine

import cuehall

ROWS, WIDTH = 100_000, 4096
CAROM = {"white": (0.6, 0.5), "yellow": (1.9, 1.0), "red": (2.3, 0.4)}
COMPARED = ("a carom batch", "one simulate call", "a nine-ball break", "a hint")
LEAST_SPEED = 0.9
"""Of each, as a share of the last release's."""
ROUNDS = 3


def seconds(work, timer=time.process_time):
    work()
    return min(repeat(work, timer=timer, number=1, repeat=5))


def strokes(count):
    return np.random.default_rng(0).uniform([0, 1.5, -3, -3, 0], [360, 6, 3, 3, 0], (count, 5))


def play(shots):
    """Results are built when they are first read."""
    for shot in shots:
        result = cuehall.simulate(shot)
        _ = result.final, result.verdict


def in_every_release():
    """Seconds for each of `COMPARED`."""
    from cuehall.ai.aids.hint import hint

    shot, rows = cuehall.Shot(balls=CAROM), strokes(ROWS)
    singles = [
        shot.with_stroke(cuehall.Stroke(aim=aim, speed=speed, side=side, follow=follow))
        for aim, speed, side, follow, _ in rows[:2000].tolist()
    ]
    diamond = [
        (row, across) for row, count in enumerate((1, 2, 3, 2, 1)) for across in range(1 - count, count, 2)
    ]
    balls = {str(n): (1.905 + 0.0496 * x, 0.635 + 0.02863 * y) for n, (x, y) in enumerate(diamond, 1)}
    rack = cuehall.Shot(table="pool", balls={"cue": (0.635, 0.635), **balls})
    breaks = [
        rack.with_stroke(cuehall.Stroke(aim=aim, speed=8)) for aim in np.linspace(0.01, 1, 300).tolist()
    ]
    return [
        seconds(lambda: cuehall.simulate_many(shot, rows)) / ROWS,
        seconds(lambda: play(singles)) / len(singles),
        seconds(lambda: play(breaks)) / len(breaks),
        seconds(lambda: hint(shot, 0.6)),
    ]


def against(checkout):
    def measured(source):
        command, path = [sys.executable, __file__, "--json"], {"PYTHONPATH": str(source)}
        return json.loads(subprocess.check_output(command, env=os.environ | path))

    heading(f"Against {checkout}, with the default constants")
    sources = checkout / "src", Path(cuehall.__file__).parents[1]
    # In turns, and the best of each, because the machine's speed drifts.
    then, now = np.min([[measured(source) for source in sources] for _ in range(ROUNDS)], axis=0)
    for name, old, new in zip(COMPARED, then, now, strict=True):
        speed = f"{old * 1e6:,.1f} → {new * 1e6:,.1f} µs: {old / new:.2f}×"
        figure(name, speed, f"at least {LEAST_SPEED}×", old / new >= LEAST_SPEED)


def positions():
    heading("A position for each row")
    places, rows = cuehall.random_positions(ROWS), strokes(ROWS)
    shots = [
        cuehall.Shot(balls=dict(zip(CAROM, map(tuple, each), strict=True))) for each in places[:20].tolist()
    ]
    shared = seconds(
        lambda: [cuehall.simulate_many(*pair) for pair in zip(shots, np.split(rows, 20), strict=True)]
    )

    def batch(threads=1):
        return cuehall.simulate_many(shots[0], rows, threads, positions=places)

    cost = seconds(batch) / shared
    figure("against batches of one position", f"{cost:.2f}×", "at most 1.3×", cost <= 1.3)
    two_threads(batch)


def environment(name, target):
    import gymnasium

    import cuehall.envs  # noqa: F401

    def stepper(threads):
        envs = gymnasium.make_vec(
            f"cuehall/{name}-v0", num_envs=WIDTH, threads=threads, autoreset_mode="SameStep"
        )
        envs.reset(seed=0)
        actions = np.random.default_rng(0).uniform(-1, 1, (10, WIDTH, 4))
        return lambda: [envs.step(each) for each in actions]

    heading(f"{name}, {WIDTH:,} wide, with a stroke in every step")
    steppers = {threads: stepper(threads) for threads in (1, 2)}
    rate = 10 * WIDTH / seconds(steppers[1])
    figure("steps a second", f"{rate:,.0f}", f"at least {target:,}", rate >= target)
    two_threads(lambda threads: steppers[threads](), 1.7)


def two_threads(work, target=1.9):
    one, two = (seconds(lambda n=n: work(n), time.perf_counter) for n in (1, 2))
    figure("two threads against one", f"{one / two:.2f}×", f"at least {target}×", one / two >= target)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="the source of an earlier release")
    parser.add_argument("--json", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.json:
        print(json.dumps(in_every_release()))
        sys.exit()
    print(machine())
    if arguments.against:
        against(arguments.against)
    positions()
    environment("ThreeCushion", 100_000)
    environment("NineBall", 20_000)
