"""A table to play on, and how a position is carried to one of another size."""

from math import dist

from pydantic import field_validator

from cuehall.disciplines.position import Position
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.disciplines.spots import TOUCHING
from cuehall.messages import Message, Point
from cuehall.shots.shot import Shot, Stroke
from cuehall.tables.constants import Physics
from cuehall.tables.geometry import TABLES, Geometry, Size, geometry_of
from cuehall.tables.placing import nearest_free_place


class Equipment(Message):
    size: Size | None = None
    """None is the standard table, which in carom is the match table."""
    physics: Physics

    @field_validator("size")
    @classmethod
    def _plain(cls, size: Size | None) -> Size | None:
        return plain_size(size)

    def shot(self, position: Position, stroke: Stroke | None = None) -> Shot:
        return shot_at(position, self.size, self.physics, stroke)


def shot_at(position: Position, size: Size | None, physics: Physics, stroke: Stroke | None = None) -> Shot:
    if DISCIPLINES[position.game].size:  # A shot with no size would be put on the game's own table.
        size = table_under(position, size).size
    return Shot(**position.shot_fields, size=size, physics=physics, stroke=stroke)


def table_under(position: Position, size: Size | None) -> Geometry:
    return geometry_of(DISCIPLINES[position.game].table, size)


def plain_size(size: Size | None, table: str = "carom") -> Size | None:
    """One form for each size: None for the standard one, else all three measures. It may raise ValueError."""
    geometry = geometry_of(table, size)
    return None if geometry == TABLES[table] else geometry.size


def resized(position: Position, size: Size | None, to: Size | None) -> Position:
    """The same places in diamonds on a table of another size. What touched a cushion or a ball still does."""
    old, new = table_under(position, size), table_under(position, to)
    if old == new:
        return position

    def along(place: float, old_span: float, new_span: float) -> float:
        if min(place, old_span - place) < old.radius + TOUCHING:
            return 0.0 if place < old_span / 2 else new_span
        return place * new_span / old_span

    balls: dict[str, Point] = {}
    for name, (x, y) in position.balls.items():
        wanted = along(x, old.length, new.length), along(y, old.width, new.width)
        for other, (new_x, new_y) in balls.items():
            old_x, old_y = position.balls[other]
            if dist((x, y), (old_x, old_y)) < 2 * old.radius + TOUCHING:
                scale = new.radius / old.radius
                wanted = new_x + (x - old_x) * scale, new_y + (y - old_y) * scale
        balls[name] = nearest_free_place(new, wanted, list(balls.values()))
    return with_balls(position, balls, new)


def with_balls(position: Position, balls: dict[str, Point], table: Geometry) -> Position:
    """For balls that have moved a little. A call such as `inside` goes if they have left their zone."""
    discipline, moved = DISCIPLINES[position.game], position.changed(balls=balls)
    try:
        discipline.check(table, balls, moved.conditions)
    except ValueError:
        return discipline.handed_to(table, moved, discipline.side_of(moved))
    return moved


def on_usual_table(position: Position, size: Size | None) -> Position:
    """Carried from a table of that size to its game's own."""
    return resized(position, size, DISCIPLINES[position.game].size)
