"""The furniture of a diagram: the table and its balls, seen from above."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cuehall.messages import Point
from cuehall.shots.diagram.shapes import Disc, Label, Outline, Paint, Shape
from cuehall.tables.layout import Layout

INK = "#1d2430"
IVORY = "#fbf8ee"

_SUITS = ("#f7c928", "#4d94ff", "#f0483e", "#a874e8", "#ff8c2e", "#4fd07d", "#b5533c", "#16181d")
_COLOURS = {
    "white": IVORY,
    "cue": IVORY,
    "yellow": _SUITS[0],
    "red": _SUITS[2],
    "red2": _SUITS[2],
    **{str(number): _SUITS[(number - 1) % 8] for number in range(1, 16)},
}
STRIPED = "red2"
"""It has a white band, so that a caption can tell the two reds apart."""


def colour_of(ball: str) -> str:
    return _COLOURS[ball]


class Palette(NamedTuple):
    cloth: str
    cushion: str
    frame: str = "#3d2618"
    inlay: str = "#5e3d27"
    diamond: str = "#eadfc6"
    grid: Paint = Paint(line=IVORY, width=0.002, opacity=0.12)
    ball_line: str = "none"
    rest: float = 1.0
    """The opacity of the ring where a ball comes to rest."""
    trails: Mapping[str, str] = {_SUITS[2]: "#ff8a80", _SUITS[6]: "#d99a86", _SUITS[7]: "#aab2c0"}
    """For the colours of which a thin line would be lost on this cloth."""

    def trail_of(self, ball: str) -> str:
        return self.trails.get(_COLOURS[ball], _COLOURS[ball])


PALETTES = {
    "carom": Palette("#1f66b5", "#17508f"),
    "pool": Palette("#1d7d56", "#156142"),
    "arcade": Palette("#2c3a6b", "#1e2850"),
}
FOR_PAPER = Palette(
    cloth="#f3f8fe",
    cushion="#b9d3f0",
    frame="#ffffff",
    inlay="#ffffff",
    diamond=INK,
    grid=Paint(line=INK, width=0.002, opacity=0.25),
    ball_line=INK,
    rest=0.35,
    trails={IVORY: INK, _SUITS[0]: "#9a6c00"},
)
"""It spares the ink, and reads in black and white."""


def table_shapes(layout: Layout, palette: Palette) -> Iterator[Shape]:
    yield Outline(_around(layout, layout.frame_width, 0.06), Paint(palette.frame, "#24150c", 0.006))
    yield Outline(_around(layout, layout.frame_width - 0.012, 0.05), Paint(line=palette.inlay, width=0.003))
    yield Outline(_around(layout, layout.cushion_width, 0.002), Paint(palette.cloth))
    grid = palette.grid
    for x in (layout.length * step / 8 for step in range(1, 8)):
        yield Outline([(x, 0), (x, layout.width)], grid)
    for y in (layout.width * step / 4 for step in range(1, 4)):
        yield Outline([(0, y), (layout.length, y)], grid)
    for pocket in layout.pockets:
        yield Disc(pocket.centre, pocket.radius, Paint("#0b0d12"))
    for outline in layout.cushions:
        yield Outline(outline, Paint(palette.cushion))
    for x, y in layout.diamonds:
        size = 0.011
        yield Outline([(x - size, y), (x, y + size), (x + size, y), (x, y - size)], Paint(palette.diamond))


def ball_shapes(ball: str, place: Point, radius: float, palette: Palette) -> Iterator[Shape]:
    x, y = place
    yield Disc((x + 0.14 * radius, y - 0.2 * radius), 1.06 * radius, Paint("#000000", opacity=0.3))
    if ball.isdigit() and int(ball) > 8:
        angles = [math.radians(angle) for side in (0, 180) for angle in range(side - 40, side + 41, 10)]
        yield Disc(place, radius, Paint(IVORY))
        stripe = [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
        yield Outline(stripe, Paint(colour_of(ball)))
    else:
        yield Disc(place, radius, Paint(colour_of(ball), palette.ball_line, 0.005))
    if ball == STRIPED:
        yield Outline([(x - 0.7 * radius, y), (x + 0.7 * radius, y)], Paint(line=IVORY, width=0.5 * radius))
    elif ball.isdigit():
        yield Disc(place, 0.56 * radius, Paint(IVORY))
        yield Label(place, ball, (0.9 if len(ball) == 1 else 0.72) * radius, INK, bold=True)
    else:
        yield Disc((x - 0.32 * radius, y + 0.36 * radius), 0.24 * radius, Paint("#ffffff", opacity=0.7))


def _around(layout: Layout, margin: float, rounding: float) -> list[Point]:
    """A rectangle with rounded corners, this far outside the playing surface."""
    out = margin - rounding
    right, top = layout.length + out, layout.width + out
    points = []
    for quarter, (x, y) in enumerate([(right, top), (-out, top), (-out, -out), (right, -out)]):
        for degrees in range(90 * quarter, 90 * quarter + 91, 15):
            angle = math.radians(degrees)
            points.append((x + rounding * math.cos(angle), y + rounding * math.sin(angle)))
    return [*points, points[0]]
