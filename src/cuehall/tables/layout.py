"""A table's shape for drawing, taken from the geometry that the engine collides with."""

from functools import lru_cache

from cuehall.messages import Message, Point
from cuehall.tables.geometry import CUSHION_WIDTH, Size, geometry_of


class Pocket(Message):
    centre: Point
    radius: float
    """A ball drops when its centre comes this near."""


class Layout(Message):
    length: float
    width: float
    ball_radius: float
    nose_height: float
    cushion_width: float
    """From the nose back to the wood."""
    frame_width: float
    """From the nose to the outside of the wood."""
    cushions: list[list[Point]]
    """Each cushion seen from above as a polygon, with its jaws: nose first, ending at the wood."""
    pockets: list[Pocket]
    diamonds: list[Point]


@lru_cache(maxsize=64)
def layout_of(table_name: str, size: Size | None = None) -> Layout:
    table = geometry_of(table_name, size)
    length, width, out = table.length, table.width, table.diamond_setback
    # A corner or a side pocket takes the place of a diamond on a table with pockets.
    along = [n for n in range(1, 8) if n != 4] if table.pockets else range(9)
    across = range(1, 4) if table.pockets else range(5)
    diamonds = [(length * n / 8, y) for y in (-out, width + out) for n in along]
    diamonds += [(x, width * n / 4) for x in (-out, length + out) for n in across]
    return Layout(
        length=length,
        width=width,
        ball_radius=table.ball_radius,
        nose_height=table.nose_height,
        cushion_width=CUSHION_WIDTH,
        frame_width=table.frame_width,
        cushions=[[_rounded(point) for point in cushion[1:]] for cushion in table.cushions],
        pockets=[Pocket(centre=_rounded(centre), radius=radius) for centre, radius in table.pockets],
        diamonds=[_rounded(point) for point in diamonds],
    )


def _rounded(point: Point) -> Point:
    return round(point[0], 6), round(point[1], 6)
