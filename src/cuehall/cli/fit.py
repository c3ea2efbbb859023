"""`cuehall fit`."""

import sys
from statistics import median
from typing import TYPE_CHECKING

from cuehall.cli.answers import Answers
from cuehall.cli.options import PhysicsFile, PlotFile, Seed, TableSize, TrackFile, read_physics, read_size
from cuehall.cli.output import complain, emit

if TYPE_CHECKING:
    from cuehall.tracking.track import Track

POOR = 0.1
"""m. A median error above this is not the model's, but that of wrong constants or wrong tracks."""


def fit(
    tracks: TrackFile,
    physics: PhysicsFile = None,
    plot: PlotFile = None,
    seed: Seed = 0,
    size: TableSize = None,
) -> None:
    """Find the launch that follows each tracked shot best, and print one a line."""
    from cuehall.cli.plot import Plot
    from cuehall.physics.compiled import CORES
    from cuehall.shots.simulate import simulate
    from cuehall.tracking.fitting import far_off, fit_many

    constants, diagrams, answers = read_physics(physics), Plot(plot), Answers(tracks)
    lines, good = answers.tracks(read_size(size))

    watched = not sys.stdout.isatty()  # Results that arrive on the terminal show the progress themselves.
    errors = []
    for fitted in fit_many(good, physics=constants, seed=seed, threads=CORES, progress=watched):
        emit(fitted.to_dict())
        errors.append(fitted.rmse)
        seen = {name: list(zip(trail.x, trail.y, strict=True)) for name, trail in fitted.track.balls.items()}
        diagrams.add(simulate(fitted.shot), f"{100 * fitted.rmse:.1f} cm from the track", seen)
    diagrams.save()
    poor = bool(errors) and median(errors) > POOR
    for index in far_off(errors):
        # When all are poor, one message says so; a wrong cue ball is still worth its own.
        if not poor or good[index].cue != good[index].first_mover:
            answers.remark(lines[index], far_off_remark(good[index], errors[index]))
    if poor:
        complain(
            f"the median error is {100 * median(errors):.0f} cm: check the tracks' scale and cue ball, "
            "and that each holds one shot (a CSV names them in the column shot), "
            "or fit this table's own constants with `cuehall calibrate`"
        )
    answers.finish()


def far_off_remark(track: "Track", error: float) -> str:
    mover = track.first_mover
    cause = (
        f"its cue is {track.cue}, but {mover} moves first"
        if mover != track.cue
        else "were two balls mixed up, or is it more than one shot?"
    )
    return f"the fit is far off, {100 * error:.0f} cm from the track: {cause}"
