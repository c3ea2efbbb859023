"""`cuehall calibrate`."""

import json
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from cuehall.cli.answers import Answers
from cuehall.cli.fit import far_off_remark
from cuehall.cli.options import PhysicsFile, Seed, TableSize, TrackFile, read_physics, read_size
from cuehall.cli.output import Refusal, complain, emit

FEW_SHOTS = 20

OutFile = Annotated[
    Path, typer.Option("--out", metavar="FILE", help="Where to write the constants, for `--physics`.")
]


def calibrate(
    tracks: TrackFile, out: OutFile, physics: PhysicsFile = None, seed: Seed = 0, size: TableSize = None
) -> None:
    """Fit the constants of cloth, balls and cushions to shots that were tracked on your table."""
    from cuehall.physics.compiled import CORES
    from cuehall.tables.constants import physics_for
    from cuehall.tracking.calibration import calibration_of
    from cuehall.tracking.fitting import fit_many

    given, answers = physics_for("carom", read_physics(physics)), Answers(tracks)
    threads = CORES
    _check_place(out, tracks)
    lines, good = answers.tracks(read_size(size))
    if not good:
        answers.finish()
    if len(good) <= answers.refused:  # The rest probably share the fault, but do not show it.
        raise Refusal(f"half of the tracks or more were refused, so {out} was not written")

    try:
        constants, left_out = calibration_of(good, given, (), seed=seed, threads=threads, progress=True)
    except ValueError as error:
        raise Refusal(f"{error}; {out} was not written") from None
    for index, rmse in left_out.items():
        answers.remark(lines[index], f"left out, as {far_off_remark(good[index], rmse)}")
    good = [track for index, track in enumerate(good) if index not in left_out]
    emit(constants.to_dict())  # First, so that a full disk does not lose the work.
    try:
        out.write_text(json.dumps(constants.to_dict(), indent=2) + "\n", encoding="utf-8")
    except OSError as error:
        raise Refusal(f"cannot write {out}: {error.strerror}") from None

    before, after = (
        median(fit.rmse for fit in fit_many(good, physics=each, seed=seed, threads=threads, progress=True))
        for each in (given, constants)
    )
    complain(
        f"wrote {out}; the median error on these shots went from {100 * before:.2f} to {100 * after:.2f} cm"
    )
    if len(good) < FEW_SHOTS:
        complain(
            f"constants from fewer than {FEW_SHOTS} shots may not suit others; these are from {len(good)}"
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
