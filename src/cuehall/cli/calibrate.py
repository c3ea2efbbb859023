"""`cuehall calibrate`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from cuehall.cli.answers import Answers
from cuehall.cli.fit import Fps, TrackCorners, TrackGame, far_off_remark, physics_applies, read_filming
from cuehall.cli.options import PhysicsFile, Seed, TableSize, TrackFile, read_physics
from cuehall.cli.output import Refusal, complain, emit

OutFile = Annotated[
    Path,
    typer.Option(
        "--out", metavar="FILE", help="The file to write the constants to. Pass it to `--physics` later."
    ),
]
Check = Annotated[
    bool,
    typer.Option("--check", help="Leave out every fourth shot, and report the error on those shots."),
]


def calibrate(
    context: typer.Context,
    tracks: TrackFile,
    out: OutFile,
    physics: PhysicsFile = None,
    seed: Seed = 0,
    game: TrackGame = None,
    size: TableSize = None,
    corners: TrackCorners = None,
    fps: Fps = None,
    check: Check = False,
) -> None:
    """Fit the constants of cloth, balls and cushions to shots that were tracked on your table."""
    from cuehall.physics.compiled import CORES
    from cuehall.tracking.calibration import FEWEST_SHOTS, calibration_of, checked_calibration, median_error

    given, answers = read_physics(physics), Answers(tracks)
    _check_place(out, tracks)
    lines, good = answers.tracks(read_filming(game, size, corners, fps))
    given = given if physics_applies(context, good) else None
    if not good:
        answers.finish()
    if len(good) <= answers.refused:  # The rest probably share the fault, but do not show it.
        raise Refusal(f"half or more of the tracks are invalid, so {out} was not written")

    try:
        if check:
            checked = checked_calibration(good, physics=given, seed=seed, threads=CORES, progress=True)
            constants, left_out = checked.physics, checked.far_off
        else:
            constants, left_out = calibration_of(good, given, (), seed=seed, threads=CORES, progress=True)
    except ValueError as error:
        raise Refusal(f"{error}; {out} was not written") from None
    for index, rmse in left_out.items():
        answers.remark(lines[index], f"left out, because {far_off_remark(good[index], rmse)}")
    good = [track for index, track in enumerate(good) if index not in left_out]
    emit(constants.to_dict())  # First, so that a full disk does not lose the work.
    try:
        out.write_text(json.dumps(constants.to_dict(), indent=2) + "\n", encoding="utf-8")
    except OSError as error:
        raise Refusal(f"cannot write {out}: {error.strerror}") from None

    if check:
        shots, before, after = f"the {checked.tested} shots that were left out", checked.before, checked.after
    else:
        shots = "these shots"
        before, after = (
            median_error(good, each, seed=seed, threads=CORES, progress=True) for each in (given, constants)
        )
    complain(f"wrote {out}; the median error on {shots} went from {100 * before:.2f} to {100 * after:.2f} cm")
    if len(good) < FEWEST_SHOTS and not check:
        complain(
            f"only {len(good)} of the recommended {FEWEST_SHOTS} shots were used, "
            "so the constants may not suit other shots"
        )
    answers.finish()


def _check_place(out: Path, tracks: Path) -> None:
    """Refuses before the work what would fail after it."""
    if out.is_dir():
        raise Refusal(f"--out {out}: that is a folder")
    if not out.parent.is_dir():
        raise Refusal(f"--out {out}: there is no folder {out.parent}")
    if out.exists() and tracks.exists() and out.samefile(tracks):
        raise Refusal(f"--out {out}: that would overwrite the tracks")
