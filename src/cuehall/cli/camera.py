"""`cuehall locate` and `cuehall track`."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, BinaryIO

import typer

from cuehall.cli.options import read_corners, read_size
from cuehall.cli.output import Refusal, complain, emit

if TYPE_CHECKING:
    from cuehall.camera.reasons import Doubt

Game = Annotated[
    str | None,
    typer.Option(
        metavar="G",
        help="The game, such as four_ball. The default is three_cushion, or eight_ball if the table has "
        "pockets.",
    ),
]
TableSize = Annotated[
    str | None,
    typer.Option(
        "--size",
        metavar="LxW[xBALL]",
        help="The table's size in metres, such as 2.3x1.15, optionally with the ball's diameter. The "
        "default is the game's usual size.",
    ),
]
Corners = Annotated[
    str | None,
    typer.Option(
        metavar="U,V,U,V,U,V,U,V",
        help="Use this if the table is not found: the four points where the cushions' noses meet, in pixels "
        "from the top left, in any order. For a video, use its first frame.",
    ),
]
Turn = Annotated[bool, typer.Option("--turn", help="Swap the long and the short side.")]


def locate(
    pictures: Annotated[list[Path], typer.Argument(metavar="PICTURE...", help="JPEG, PNG, WebP or HEIC.")],
    game: Game = None,
    size: TableSize = None,
    corners: Corners = None,
    turn: Turn = False,
) -> None:
    """Find the table and the balls in each picture, and print one position per line."""
    settings = _settings(game, size, corners, turn)
    from cuehall.camera import locating

    def answer(name: str, file: BinaryIO) -> None:
        located = locating.locate(file, name=name, **settings)
        emit(located.to_dict())
        _tell(name, located.doubts)

    _each(pictures, answer)


def track(
    videos: Annotated[list[Path], typer.Argument(metavar="VIDEO...", help="MP4, MOV or WebM.")],
    game: Game = None,
    size: TableSize = None,
    corners: Corners = None,
    turn: Turn = False,
    slowed: Annotated[
        float | None,
        typer.Option(
            metavar="N",
            help="The video is N times slower than real time. By default, this is estimated from "
            "how the balls roll.",
        ),
    ] = None,
) -> None:
    """Track the balls through each video, and print one line per shot, ready for `cuehall fit -`."""
    if slowed is not None and not 1 <= slowed <= 32:
        raise Refusal("--slowed: should be from 1 to 32")
    settings = _settings(game, size, corners, turn)
    from cuehall.camera.video.shots import track_video
    from cuehall.tracking.progress import progress_bar

    def answer(name: str, file: BinaryIO) -> None:
        with progress_bar("Tracking", 100, shown=True) as advance:
            shown = 0

            def progress(time: float, length: float) -> None:
                nonlocal shown
                while length and shown < min(100 * time / length, 100):
                    advance()
                    shown += 1

            for shot in track_video(file, slowed=slowed, progress=progress, **settings):
                document = shot.track.model_dump(mode="json", exclude_none=True)
                emit(document | {"id": f"{name}#{shot.track.id}"})
                _tell(f"{name}, shot {shot.track.id} at {shot.start:.1f} s", shot.doubts)

    _each(videos, answer)


def _settings(game: str | None, size: str | None, corners: str | None, turn: bool) -> dict[str, Any]:
    from cuehall.camera.marks import table_of
    from cuehall.camera.reasons import require_extra
    from cuehall.disciplines.registry import DISCIPLINES
    from cuehall.game.refusal import RefusalError

    try:
        require_extra()
    except RefusalError as refusal:
        raise Refusal(str(refusal)) from None
    import cv2

    from cuehall.camera.table.finding import Setup

    # The work is in many small steps, on which more threads only spin.
    cv2.setNumThreads(1)
    game, measures = game and game.replace("-", "_"), read_size(size)
    if game is not None and game not in DISCIPLINES:
        raise Refusal(f"--game: there is no game {game[:40]!r}; it should be one of {', '.join(DISCIPLINES)}")
    try:
        for discipline in [DISCIPLINES[game]] if game else DISCIPLINES.values():
            table_of(discipline, measures)
    except ValueError as error:
        raise Refusal(f"--size, in metres: {error}") from None
    return {"game": game, "size": measures, "setup": Setup(read_corners(corners), turn=turn)}


def _each(paths: list[Path], answer: Callable[[str, BinaryIO], None]) -> None:
    """A file that is refused gets a message, and the rest are still answered."""
    from cuehall.game.refusal import RefusalError

    refused = False
    for path in paths:
        name = typer.format_filename(path)
        try:
            with path.open("rb") as file:
                answer(name, file)
        except BrokenPipeError:
            raise
        except OSError as error:
            refused = True
            complain(f"cannot read {name}: {error.strerror or 'it must be a file, not a pipe'}")
        except RefusalError as refusal:
            refused = True
            complain(f"{name}: {refusal}")
    if refused:
        raise typer.Exit(2)


def _tell(where: str, doubts: Iterable["Doubt"]) -> None:
    for doubt in doubts:
        complain(f"{where}: unsure: {doubt.detail}")
