"""A drawing as plain shapes, and its two renderings: SVG and PNG. Lengths are metres, with y upward."""

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from cuehall.messages import Point
from cuehall.shots.diagram.text import fonts_for

PAPER = "#f7f5f0"
_SVG_WIDTH = 960
_PNG_WIDTH = 1920
_FONTS = "Inter, 'Segoe UI', 'Helvetica Neue', 'DejaVu Sans', sans-serif"


@dataclass(frozen=True)
class Paint:
    fill: str = "none"
    line: str = "none"
    width: float = 0.0
    opacity: float = 1.0
    dashed: bool = False


@dataclass(frozen=True)
class Disc:
    centre: Point
    radius: float
    paint: Paint


@dataclass(frozen=True)
class Outline:
    points: Sequence[Point]
    paint: Paint


@dataclass(frozen=True)
class Label:
    """Centred on its place from top to bottom."""

    place: Point
    text: str
    size: float
    colour: str
    align: Literal["left", "center"] = "center"
    bold: bool = False


Shape = Disc | Outline | Label


@dataclass(frozen=True)
class Drawing:
    """Shapes from back to front, inside the rectangle that reaches right and down from `top_left`."""

    top_left: Point
    width: float
    height: float
    shapes: Sequence[Shape]
    description: str

    def with_shapes(self, more: Iterable[Shape]) -> "Drawing":
        return replace(self, shapes=[*self.shapes, *more])


@dataclass(frozen=True)
class Sheet:
    """Drawings side by side in rows."""

    drawings: Sequence[Drawing]
    paper: str = PAPER

    def save(self, path: Path) -> None:
        """As SVG or PNG, by the name's ending."""
        if fault := picture_fault(path):
            raise ValueError(f"{path}: {fault}")
        path.write_bytes(self.png() if path.suffix.lower() == ".png" else self.svg().encode())

    def svg(self) -> str:
        width, height = self._size()
        pixels = _SVG_WIDTH * min(self._columns(), 1.5)
        description = escape(" ".join(drawing.description for drawing in self.drawings))
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_mm(width)} {_mm(height)}"'
                f' width="{pixels:.0f}" height="{pixels * height / width:.0f}" role="img"'
                f' style="max-width:100%;height:auto" font-family="{_FONTS}"'
                ' stroke-linecap="round" stroke-linejoin="round">',
                f"<title>{description}</title>",
                f'<rect width="100%" height="100%" fill="{self.paper}"/>',
                *(_svg_element(shape, origin) for shape, origin in self._placed()),
                "</svg>\n",
            ]
        )

    def png(self, pixels_wide: int = _PNG_WIDTH) -> bytes:
        """Needs matplotlib, which the `plot` extra installs."""
        from matplotlib import patches
        from matplotlib.figure import Figure

        width, height = self._size()
        # An inch to the metre makes a metre 72 points.
        figure = Figure(figsize=(width, height), facecolor=self.paper)
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
        axes.set_axis_off()
        for order, (shape, origin) in enumerate(self._placed()):
            if isinstance(shape, Label):
                axes.text(
                    *_on_sheet(shape.place, origin),
                    shape.text,
                    size=72 * shape.size,
                    color=shape.colour,
                    family=fonts_for(shape.text),
                    ha=shape.align,
                    va="center_baseline",
                    weight="bold" if shape.bold else "normal",
                    parse_math=False,
                    zorder=order,
                )
                continue
            paint = shape.paint
            patch = (
                patches.Circle(_on_sheet(shape.centre, origin), shape.radius)
                if isinstance(shape, Disc)
                else patches.Polygon(
                    [_on_sheet(p, origin) for p in shape.points], closed=paint.fill != "none"
                )
            )
            patch.set(facecolor=paint.fill, edgecolor=paint.line, linewidth=72 * paint.width, zorder=order)
            patch.set(alpha=paint.opacity, capstyle="round", joinstyle="round")
            patch.set_linestyle((0, (2, 3)) if paint.dashed else "solid")
            axes.add_artist(patch)
        image = io.BytesIO()
        figure.savefig(image, format="png", dpi=pixels_wide * min(self._columns(), 1.5) / width)
        return image.getvalue()

    def pixels(self, pixels_wide: int) -> NDArray[np.uint8]:
        """(height, width, 3): red, green and blue."""
        from matplotlib.image import imread

        shares = imread(io.BytesIO(self.png(pixels_wide)))[..., :3]
        return np.asarray(np.round(255 * shares), np.uint8)

    def _columns(self) -> int:
        return 1 if len(self.drawings) == 1 else 2 if len(self.drawings) <= 4 else 3

    def _cell(self) -> Point:
        return max(each.width for each in self.drawings), max(each.height for each in self.drawings)

    def _size(self) -> Point:
        width, height = self._cell()
        return width * self._columns(), height * math.ceil(len(self.drawings) / self._columns())

    def _placed(self) -> Iterator[tuple[Shape, Point]]:
        """Each shape, with where its drawing's origin lies from the sheet's top left corner."""
        width, height = self._cell()
        for index, drawing in enumerate(self.drawings):
            row, column = divmod(index, self._columns())
            left, top = drawing.top_left
            for shape in drawing.shapes:
                yield shape, (column * width - left, row * height + top)


def picture_fault(path: Path) -> str | None:
    """Why no picture can be saved under this name, or None."""
    if path.suffix.lower() not in (".svg", ".png"):
        return "the name must end in .svg or .png"
    if not path.parent.is_dir():
        return f"there is no folder {path.parent}"
    if path.suffix.lower() == ".png" and not find_spec("matplotlib"):
        return "PNG needs matplotlib: run `pip install matplotlib`, or use SVG"
    return None


def _on_sheet(point: Point, origin: Point) -> Point:
    return origin[0] + point[0], origin[1] - point[1]


def _mm(metres: float) -> str:
    return f"{round(1000 * metres, 1):g}"


def _svg_element(shape: Shape, origin: Point) -> str:
    if isinstance(shape, Label):
        x, y = _on_sheet(shape.place, origin)
        return (
            f'<text x="{_mm(x)}" y="{_mm(y + 0.35 * shape.size)}" font-size="{_mm(shape.size)}"'
            f' fill="{shape.colour}" text-anchor="{"start" if shape.align == "left" else "middle"}"'
            f' font-weight="{700 if shape.bold else 400}">{escape(shape.text)}</text>'
        )
    paint = shape.paint
    style = f'fill="{paint.fill}"'
    if paint.line != "none":
        style += f' stroke="{paint.line}" stroke-width="{_mm(paint.width)}"'
    if paint.dashed:
        style += f' stroke-dasharray="{_mm(2 * paint.width)} {_mm(3 * paint.width)}"'
    if paint.opacity < 1:
        style += f' opacity="{paint.opacity}"'
    if isinstance(shape, Disc):
        x, y = _on_sheet(shape.centre, origin)
        return f'<circle cx="{_mm(x)}" cy="{_mm(y)}" r="{_mm(shape.radius)}" {style}/>'
    points = " ".join(f"{_mm(x)},{_mm(y)}" for x, y in (_on_sheet(p, origin) for p in shape.points))
    return f'<{"polyline" if paint.fill == "none" else "polygon"} points="{points}" {style}/>'
