"""A position and its stroke, seen in a mirror. The mirrored shot runs as the mirror image of the first."""

from typing import Literal

from cuehall.disciplines.position import Position
from cuehall.shots.equipment import table_under
from cuehall.shots.shot import Stroke
from cuehall.tables.geometry import Size

Flip = Literal["left_right", "top_bottom"]
"""The two cushions that change places: the short ones, or the long ones."""


def mirrored(position: Position, flip: Flip, size: Size | None = None) -> Position:
    table = table_under(position, size)
    balls = {
        name: (table.length - x, y) if flip == "left_right" else (x, table.width - y)
        for name, (x, y) in position.balls.items()
    }
    return position.changed(balls=balls)


def mirrored_stroke(stroke: Stroke, flip: Flip) -> Stroke:
    aim = (180 if flip == "left_right" else 360) - stroke.aim
    return stroke.model_copy(update={"aim": aim % 360, "side": 0.0 - stroke.side})
