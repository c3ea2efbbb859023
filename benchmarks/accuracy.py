"""How closely the engine follows real shots: python benchmarks/accuracy.py [--parts]

The shots are dealt into three folds. Each is fitted under constants that were calibrated on the other two,
starting from pooltool's values so that nothing leaks from the defaults. `--parts` repeats that with each part
of the model left out in turn.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from figures import REFERENCE, figure, heading, machine, skipped
from seen_path import seen_path

import cuehall
from cuehall.tables.constants import physics_for
from cuehall.tracking import calibration

TRACKS = REFERENCE / "real-shots/calibration.jsonl"
FOLDS = 3
THREADS = os.cpu_count() or 1
POOLTOOL = physics_for("carom", "pooltool").to_dict()
START = {name: POOLTOOL[name] for name in calibration.FITTED}
PARTS = {
    "the slate's hold on the ball": {"slate_holds": False},
    "rolling resistance that grows with speed": {"rolling_friction_growth": 0},
    "restitution that fades with speed": {"cushion_restitution_fade": 0},
    "fitted friction between balls": {"ball_friction_fast": 0.009951, "ball_friction_slow": 0.108},
}


def held_out_fits(tracks, fixed):
    fits = []
    for fold in range(FOLDS):
        rest = [track for index, track in enumerate(tracks) if index % FOLDS != fold]
        physics = cuehall.calibrate(rest, physics=START | fixed, keep=fixed, threads=THREADS, progress=True)
        fits += cuehall.fit_many(tracks[fold::FOLDS], physics=physics, threads=THREADS)
    return fits


def errors(fits):
    return 100 * np.array([fit.rmse for fit in fits])


def summary(fits):
    return "{:.1f} and {:.1f} cm".format(*np.percentile(errors(fits), [50, 90]))


def fitted_path(fit):
    path = cuehall.simulate(fit.shot).reading.path
    return [hit for index, hit in enumerate(path) if hit not in fit.shot.balls or hit not in path[:index]]


def report_held_out(fits):
    heading(f"The {len(fits)} shots, each under constants from the other folds")
    median, worst = np.percentile(errors(fits), [50, 90])
    resampled = np.median(np.random.default_rng(0).choice(errors(fits), (2000, len(fits))), axis=1)
    low, high = np.percentile(resampled, [2.5, 97.5])
    figure("median RMSE (95% interval)", f"{median:.1f} cm ({low:.1f} to {high:.1f})", "5 cm", median <= 5)
    figure("90th percentile", f"{worst:.1f} cm", "10 cm", worst <= 10)
    figure("largest", f"{errors(fits).max():.1f} cm")
    same = sum(fitted_path(fit) == seen_path(fit.track) for fit in fits)
    figure("same contacts in the same order, to the second ball", f"{same} of {len(fits)}")


def report_residuals(fits):
    """Each sample's miss, split along and across the ball's way, by what the ball was doing."""
    rows = []
    for fit in fits:
        result = cuehall.simulate(fit.shot)
        for name, trail in fit.track.balls.items():
            t = np.array(trail.t[1:]) - fit.start
            places = result.positions(t)[name]
            velocity = (result.positions(t + 1e-4)[name] - places) / 1e-4
            miss, speed = places - np.array([trail.x[1:], trail.y[1:]]).T, np.hypot(*velocity.T)
            ahead = np.sum(miss * velocity, axis=1) / np.maximum(speed, 1e-9)
            rebounds = [
                touch.t for touch in result.impacts if touch.ball == name and touch.hit not in result.final
            ]
            is_cue = np.full(len(t), name == fit.track.cue)
            rows.append(np.array([np.hypot(*miss.T), ahead, speed, np.searchsorted(rebounds, t), is_cue]).T)
    miss, ahead, speed, cushions, is_cue = np.vstack(rows).T
    heading("Their samples: the median miss, and how far ahead of the real ball the simulated one is")
    for what, chosen in {
        "cue ball": is_cue == 1,
        "object balls": is_cue == 0,
        "above 1 m/s": speed > 1,
        "0.3 to 1 m/s": (speed > 0.3) & (speed <= 1),
        "below 0.3 m/s": speed <= 0.3,
        "before any cushion": cushions == 0,
        "after 1 or 2 cushions": (cushions > 0) & (cushions < 3),
        "after 3 or more": cushions >= 3,
    }.items():
        figure(what, f"{100 * np.median(miss[chosen]):.1f} cm, {100 * np.median(ahead[chosen]):+.1f} cm")


def report_defaults(tracks):
    heading("Median and 90th percentile of the RMSE under fixed constants")
    for what, physics in (
        ("the defaults, which were fitted on these shots", None),
        ("pooltool's", "pooltool"),
    ):
        figure(what, summary(list(cuehall.fit_many(tracks, physics=physics, threads=THREADS))))

    heading(f"Times on {machine()}")
    began = time.perf_counter()
    subprocess.run(
        [Path(sys.executable).with_name("cuehall"), "fit", TRACKS], check=True, stdout=subprocess.DEVNULL
    )
    seconds = time.perf_counter() - began
    figure("cuehall fit, start-up included", f"{seconds:.1f} s", "20 s", seconds < 20)
    began = time.perf_counter()
    cuehall.calibrate(tracks, threads=THREADS, progress=True)
    seconds = time.perf_counter() - began
    figure("calibrate", f"{seconds:.0f} s", "600 s", seconds < 600)


def main():
    if not TRACKS.exists():
        skipped("real shots", f"{TRACKS} is not here; CUEHALL_REFERENCE names its folder")
        return
    tracks = cuehall.read_tracks(TRACKS)
    fits = held_out_fits(tracks, {})
    report_held_out(fits)
    report_residuals(fits)
    report_defaults(tracks)
    if "--parts" in sys.argv:
        heading("Held-out median and 90th percentile, without")
        for part, fixed in PARTS.items():
            figure(part, summary(held_out_fits(tracks, fixed)))


if __name__ == "__main__":
    main()
