"""`cuehall fit`."""

import sys
from statistics import median
from typing import TYPE_CHECKING, Annotated

import typer

from cuehall.cli.answers import Answers
from cuehall.cli.options import (
    PhysicsFile,
    PlotFile,
    Seed,
    TableSize,
    TrackFile,
    read_corners,
    read_physics,
    read_size,
)
from cuehall.cli.output import Refusal, complain, emit

if TYPE_CHECKING:
    from cuehall.tracking.filming import Filming
    from cuehall.tracking.track import Track

POOR = 0.1
"""m. A median error above this is not the model's, but that of wrong constants or wrong tracks."""

TrackGame = Annotated[
    str | None,
    typer.Option("--game", metavar="G", help="The game, such as nine_ball, for tracks that do not name one."),
]
TrackCorners = Annotated[
    str | None,
    typer.Option(
        "--corners",
        metavar="U,V,…",
        help="For tracks in pixels: the four points where the cushions' noses meet, in order around the "
        "table, starting with the ends of a long side.",
    ),
]
Fps = Annotated[
    float | None,
    typer.Option(
        "--fps", metavar="N", help="The frames per second, for tracks whose times are frame numbers."
    ),
]
Analyse = Annotated[
    bool,
    typer.Option(
        "--analyse",
        help="Also estimate the thickness, tip and speed, each with a range, and whether the shot scored.",
    ),
]


def fit(
    context: typer.Context,
    tracks: TrackFile,
    physics: PhysicsFile = None,
    plot: PlotFile = None,
    seed: Seed = 0,
    game: TrackGame = None,
    size: TableSize = None,
    corners: TrackCorners = None,
    fps: Fps = None,
    analyse: Analyse = False,
) -> None:
    """Find the launch and the stroke that best reproduce each tracked shot, and print one per line."""
    from cuehall.cli.plot import Plot
    from cuehall.physics.compiled import CORES
    from cuehall.shots.simulate import simulate
    from cuehall.tracking import analysis
    from cuehall.tracking.fitting import far_off, fit_many

    diagrams, answers = Plot(plot), Answers(tracks)
    given = read_physics(physics)
    lines, good = answers.tracks(read_filming(game, size, corners, fps))
    constants = given if physics_applies(context, good) else None

    watched = not sys.stdout.isatty()  # Results that arrive on the terminal show the progress themselves.
    errors = []
    for fitted in fit_many(good, physics=constants, seed=seed, threads=CORES, progress=watched):
        more = {"analysis": analysis.analyse(fitted, seed=seed).to_dict()} if analyse else {}
        emit(fitted.to_dict() | more)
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
            "and that each track is a single shot (a CSV file needs a `shot` column), "
            "or fit this table's own constants with `cuehall calibrate`"
        )
    answers.finish()


def read_filming(game: str | None, size: str | None, corners: str | None, fps: float | None) -> "Filming":
    from cuehall.tracking.filming import Filming

    try:
        return Filming(game and game.replace("-", "_"), read_size(size), read_corners(corners), fps)
    except ValueError as error:
        raise Refusal(f"--{error}") from None


def physics_applies(context: typer.Context, tracks: "list[Track]") -> bool:
    """CUEHALL_PHYSICS names a carom table's constants, so pool tracks take them only from `--physics`."""
    source = context.get_parameter_source("physics")
    return not (source and source.name == "ENVIRONMENT" and any(track.table != "carom" for track in tracks))


def far_off_remark(track: "Track", error: float) -> str:
    mover = track.first_mover
    cause = (
        f"its cue ball is given as {track.cue}, but {mover} moves first"
        if mover != track.cue
        else "two balls may be mixed up, or the track may have more than one shot"
    )
    return f"the fit is far off, {100 * error:.0f} cm from the track: {cause}"
