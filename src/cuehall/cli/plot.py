"""`--plot`: the diagrams of a command's shots, in one SVG file or on pages of PNG."""

import warnings
from pathlib import Path

from cuehall.cli.output import Refusal, complain
from cuehall.shots.diagram.shapes import Drawing, Sheet, picture_fault
from cuehall.shots.diagram.shot import Tracked, draw
from cuehall.shots.result import Result

PNG_PAGE = 12
"""Diagrams in one PNG. More go into OUT-2.png and so on, since a picture cannot grow for ever."""


class Plot:
    """Without a path it does nothing. A path that cannot work is refused before any shot is played."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._drawings: list[Drawing] = []
        self._written: list[Path] = []
        self._lacks_font = False
        if path is not None and (fault := picture_fault(path)):
            raise Refusal(f"--plot {path}: {fault}")

    def add(self, result: Result, note: str = "", tracked: Tracked | None = None) -> None:
        if self._path is None:
            return
        if len(self._drawings) == PNG_PAGE and self._path.suffix.lower() == ".png":
            self._write(self._path)
        is_card = result.shot.table == "carom" and result.shot.stroke
        self._drawings.append(_card(result, note) if is_card else draw(result, note, tracked))

    def save(self) -> None:
        if self._path is None:
            return
        if not self._drawings:
            complain(f"there is no shot to draw, so {self._path} was not written")
            return
        self._write(self._path)
        if len(self._written) > 1:
            complain(f"the diagrams are on {len(self._written)} pages, {self._path} to {self._written[-1]}")
        if self._lacks_font:
            complain(
                "some characters are drawn as boxes, because no installed font has them; try SVG instead"
            )

    def _write(self, path: Path) -> None:
        page = path.with_stem(f"{path.stem}-{len(self._written) + 1}") if self._written else path
        try:
            with warnings.catch_warnings(record=True, action="always") as warned:
                Sheet(self._drawings, "#ffffff").save(page)
        except OSError as error:
            raise Refusal(f"cannot write {page}: {error.strerror}") from None
        self._lacks_font |= any("Glyph" in str(each.message) for each in warned or ())
        self._written.append(page)
        self._drawings = []


def _card(result: Result, note: str) -> Drawing:
    # The coach's modules take a moment to load, and most runs draw nothing.
    from cuehall.cli.caption import draw_card

    return draw_card(result, note)
