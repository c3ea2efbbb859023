"""Options that several commands share."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cuehall.cli.output import Refusal
from cuehall.files.documents import open_text

if TYPE_CHECKING:
    from cuehall.tables.geometry import Size

ShotFile = Annotated[
    Path,
    typer.Argument(
        metavar="FILE",
        help="A file of shots: one JSON object, an array or JSON Lines. Use - for standard input.",
    ),
]
TrackFile = Annotated[
    Path,
    typer.Argument(
        metavar="TRACKS",
        help="A JSON or CSV file of each ball's t, x and y, in seconds and metres. Use - for standard input.",
    ),
]
Seed = Annotated[
    int, typer.Option(metavar="N", min=0, help="The random seed. The same seed gives the same answer.")
]
TableSize = Annotated[
    str | None,
    typer.Option(
        "--size",
        metavar="LxW[xBALL]",
        help="The table's size in metres, such as 2.3x1.15, optionally with the ball's diameter. It "
        "applies to tracks that have no size.",
    ),
]
PlotFile = Annotated[
    Path | None, typer.Option("--plot", metavar="OUT", help="Draw table diagrams in this .svg or .png file.")
]
PhysicsFile = Annotated[
    Path | None,
    typer.Option(
        "--physics",
        metavar="FILE",
        envvar="CUEHALL_PHYSICS",
        help="A file of constants for your own carom table, made by `cuehall calibrate`.",
    ),
]


def read_physics(path: Path | None) -> dict[str, Any] | None:
    """The `physics` object in the file, or None without a file. A bad file is a Refusal."""
    if path is None:
        return None
    from cuehall.files.constants import constants_in

    try:
        with open_text(path) as text:
            return constants_in(text)
    except OSError as error:
        raise Refusal(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise Refusal(f"{path}, {error}") from None


def read_corners(text: str | None) -> list[tuple[float, float]] | None:
    if text is None:
        return None
    try:
        numbers = [float(each) for each in re.findall(r"[^\s,;()\[\]]+", text)]
        return list(zip(numbers[::2], numbers[1::2], strict=True))
    except ValueError:
        raise Refusal("--corners: should be eight numbers, as in 90,650,1190,650,1190,100,90,100") from None


def read_size(text: str | None) -> "Size | None":
    if text is None:
        return None
    from cuehall.errors import read_as
    from cuehall.tables.geometry import Size, geometry_of

    try:
        length, width, *ball = map(float, text.lower().replace(",", ".").split("x", 2))
    except ValueError:
        raise Refusal(
            "--size: should be in metres, as in 2.3x1.15, or 2.3x1.15x0.0615 with the ball's diameter"
        ) from None
    try:
        size = read_as(Size, {"length": length, "width": width, "ball": ball[0] if ball else None}, "a size")
        geometry_of("carom", size)
    except ValueError as error:
        raise Refusal(f"--size, in metres: {error}") from None
    return size
