"""The engine's speed, beside pooltool's on the same shots. Times are CPU time unless they say otherwise."""

import argparse
import multiprocessing
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from math import dist
from random import Random
from statistics import fmean, median

import numpy as np
import peer
from figures import figure, heading, machine, random_balls, skipped

from cuehall.disciplines.pool.spots import racked_rows
from cuehall.shots.batch import simulate_many
from cuehall.shots.shot import Shot, Stroke
from cuehall.shots.simulate import simulate
from cuehall.tables.geometry import TABLES

POSITIONS, STROKES_EACH, BREAKS = 300, 500, 40
NINE_BALL = [["1"], ["2", "3"], ["4", "9", "5"], ["6", "7"], ["8"]]


def random_strokes(count, seed):
    """Any aim, 1 to 6 m/s, and up to 4 tips in any direction."""
    random = np.random.default_rng(seed)
    strokes = random.random((count, 5))
    strokes *= [360, 5, 4 * 2**0.5, 4 * 2**0.5, 0]
    strokes += [0, 1, -2 * 2**0.5, -2 * 2**0.5, 0]
    return strokes


def carom_shots(physics):
    """Seeded positions, each with a batch of strokes; the shot itself is struck with the first of them."""
    for seed in range(POSITIONS):
        strokes = random_strokes(STROKES_EACH, seed)
        stroke = Stroke(**dict(zip(Stroke.model_fields, strokes[0].tolist(), strict=True)))
        yield Shot(balls=random_balls(Random(seed)), stroke=stroke, physics=physics), strokes


def breaks(physics):
    for seed in range(BREAKS):
        balls = {
            "cue": (0.6, 0.635 + 0.01 * (seed - BREAKS / 2)),
            **racked_rows(TABLES["pool"], NINE_BALL, (1.905, 0.635), seed),
        }
        aim = float(np.degrees(np.arctan2(0.635 - balls["cue"][1], 1.905 - 0.6)))
        yield Shot(table="pool", balls=balls, stroke=Stroke(aim=aim, speed=8), physics=physics)


def best_of(repeats, work, clock=time.process_time):
    times = []
    for _ in range(repeats):
        start = clock()
        work()
        times.append(clock() - start)
    return min(times)


def seconds_a_call(shots):
    """From a Shot to its verdict and final positions."""

    def work():
        for shot in shots:
            result = simulate(shot)
            _ = result.verdict, result.final

    return best_of(7, work) / len(shots)


def seconds_in_a_batch(cases):
    count = sum(len(strokes) for _, strokes in cases)
    return best_of(3, lambda: [simulate_many(shot, strokes) for shot, strokes in cases]) / count


def in_pooltool(shots):
    """pooltool is given each launch, so that both engines play the same shot."""
    documents = [
        {"table": shot.table, "balls": shot.balls, "cue_ball": shot.cue_ball}
        | {"launch": simulate(shot).to_dict()["launch"]}
        for shot in shots
    ]
    return peer.play(documents)


def against(what, ours, theirs, least):
    if theirs is None:
        skipped(what, peer.ABSENT)
    else:
        figure(what, f"{theirs / ours:,.0f}×", f"at least {least:,}×", theirs / ours >= least)


def three_cushion():
    heading(f"Three-cushion: {POSITIONS} random positions, every ball run to rest")
    cases = {physics: list(carom_shots(physics)) for physics in ("pooltool", None)}
    shots = [shot for shot, _ in cases["pooltool"]]
    theirs = None
    if played := in_pooltool(shots):
        theirs = fmean(each["seconds"] for each in played)
        apart = [
            max(dist(place, each["final"][ball]) for ball, place in simulate(shot).final.items())
            for shot, each in zip(shots, played, strict=True)
        ]
        figure("pooltool, a shot", f"{theirs * 1e3:.2f} ms")
        figure("  its worst ball's distance from ours, median", f"{median(apart) * 1e3:.2f} mm")
    for physics, name in (("pooltool", "pooltool's"), (None, "our")):
        batch = seconds_in_a_batch(cases[physics])
        call = seconds_a_call([shot for shot, _ in cases[physics]])
        figure(f"simulate_many, a shot, {name} constants", f"{batch * 1e6:.2f} µs")
        if physics:
            against("  against pooltool", batch, theirs, 1000)
        figure(f"simulate, a call, {name} constants", f"{call * 1e6:.1f} µs")
        if physics:
            against("  against pooltool", call, theirs, 100)


def nine_ball():
    heading(f"Nine-ball: {BREAKS} breaks at 8 m/s")
    shots = list(breaks("pooltool"))
    played = in_pooltool(shots)
    # The median, as a few of pooltool's breaks run to the cap on its events.
    theirs = played and median(each["seconds"] for each in played)
    if theirs:
        figure("pooltool, the median break", f"{theirs * 1e3:.1f} ms")
    ours = seconds_a_call(shots)
    figure("simulate, a break, pooltool's constants", f"{ours * 1e6:.0f} µs")
    against("  against pooltool", ours, theirs, 300)
    figure("simulate, a break, our constants", f"{seconds_a_call(list(breaks(None))) * 1e6:.0f} µs")


def large_batch(count):
    """Seconds a stroke, and the peak memory of the whole process in MB where the system tells it."""
    shot, strokes = Shot(balls=random_balls(Random(0))), random_strokes(count, 0)
    simulate_many(shot, strokes[:10])
    seconds = best_of(1, lambda: simulate_many(shot, strokes)) / count
    if sys.platform == "win32":
        return seconds, None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def scaling():
    heading("Large batches, our constants")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        # The first process may have to compile, which takes memory that a batch does not.
        fresh.submit(large_batch, 10).result()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        (small, _), (large, memory) = fresh.map(large_batch, (100_000, 1_000_000))
    figure("a million strokes", f"{large * 1e6:.2f} s")
    figure("  against 100,000", f"{10 * large / small:.1f}×", "8× to 12×", 0.8 < large / small < 1.2)
    if memory is None:
        skipped("  peak memory of the process", "not measured on Windows")
    else:
        figure("  peak memory of the process", f"{memory:.0f} MB", "under 300 MB", memory < 300)

    shot, strokes = Shot(balls=random_balls(Random(0))), random_strokes(200_000, 0)
    one, two = (best_of(5, lambda n=n: simulate_many(shot, strokes, n), time.perf_counter) for n in (1, 2))
    figure("two threads against one, by the clock", f"{one / two:.2f}×", "at least 1.7×", one / two >= 1.7)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--install-pooltool", action="store_true", help=f"first install it in {peer.HOME}")
    if parser.parse_args().install_pooltool:
        peer.install()
    print(machine())
    scaling()
    three_cushion()
    nine_ball()
