"""Numbers along the rails, and the lines that are read against them.

Systems are written for one way round the table: from beside the bottom rail, toward +x and +y. A `Mirror`
turns the other three into that one.
"""

from dataclasses import dataclass
from itertools import pairwise
from math import dist, inf
from typing import NamedTuple, Self

from cuehall.messages import Point
from cuehall.tables.geometry import Size, geometry_of


class Line(NamedTuple):
    """A place, and a direction from it."""

    x: float
    y: float
    dx: float
    dy: float

    def reversed(self) -> "Line":
        return Line(self.x, self.y, -self.dx, -self.dy)

    def at(self, reach: float) -> Point:
        return self.x + reach * self.dx, self.y + reach * self.dy


class Frame(NamedTuple):
    """The measures of a table that the systems need, in metres."""

    length: float
    width: float
    radius: float
    setback: float
    """Of the diamonds, behind the cushions' noses."""

    @classmethod
    def of(cls, size: Size | None) -> Self:
        table = geometry_of("carom", size)
        return cls(table.length, table.width, table.ball_radius, table.diamond_setback)

    @property
    def diamond(self) -> float:
        """From one to the next on a long rail."""
        return self.length / 8

    def reaches(self, line: Line, margin: float) -> tuple[float, float]:
        """How far the line runs until it is that far behind a short cushion's nose, and a long one's."""
        return _reach(line.x, line.dx, self.length, margin), _reach(line.y, line.dy, self.width, margin)

    def through(self, line: Line) -> Point:
        """Where the line crosses the row of diamonds."""
        return line.at(min(self.reaches(line, self.setback)))

    def along_rail(self, y: float, numbers: list[float], first: int = 0, leeway: float = 0.5) -> "Scale":
        """A number for each diamond of a long rail, counted from its far end and beginning at the `first`."""
        marks = tuple((n, (self.length - self.diamond * index, y)) for index, n in enumerate(numbers, first))
        return Scale(marks, leeway)


def _reach(place: float, pace: float, size: float, margin: float) -> float:
    return ((size + margin if pace > 0 else -margin) - place) / pace if abs(pace) > 1e-12 else inf


class Mirror(NamedTuple):
    frame: Frame
    x: bool = False
    y: bool = False

    @classmethod
    def of(cls, frame: Frame, line: Line) -> Self:
        """The one that makes the line run toward +x and +y. A line along a rail leaves the nearer rail."""
        return cls(frame, _backward(line.x, line.dx, frame.length), _backward(line.y, line.dy, frame.width))

    def point(self, point: Point) -> Point:
        x, y = point
        return self.frame.length - x if self.x else x, self.frame.width - y if self.y else y

    def line(self, line: Line) -> Line:
        return Line(*self.point(line[:2]), -line.dx if self.x else line.dx, -line.dy if self.y else line.dy)

    def side(self, side: float) -> float:
        return 0.0 - side if self.x != self.y else side

    def cushion(self, name: str) -> str:
        flipped = self.x if name in ("left", "right") else self.y
        return _OPPOSITE.get(name, name) if flipped else name


_OPPOSITE = {"left": "right", "right": "left", "bottom": "top", "top": "bottom"}


def _backward(place: float, pace: float, size: float) -> bool:
    return pace < 0 if abs(pace) > 1e-12 else place > size / 2


@dataclass(frozen=True, slots=True)
class Scale:
    """Rising numbers at places along the rails. Between two of them it runs evenly."""

    marks: tuple[tuple[float, Point], ...]
    leeway: float = 0.5
    """Points by which it may be read past its first and last numbers."""

    def number_at(self, point: Point) -> float | None:
        """Past its ends the scale runs straight on. None for a place on another rail."""
        best = None
        for (low, start), (high, end) in pairwise(self.marks):
            along = int(start[0] == end[0])
            if abs(point[1 - along] - start[1 - along]) < 1e-9:
                number = low + (high - low) * (point[along] - start[along]) / (end[along] - start[along])
                if low <= number <= high:
                    return number
                if (number < low and start is self.marks[0][1]) or (
                    number > high and end is self.marks[-1][1]
                ):
                    best = number
        return best

    def point_of(self, number: float) -> Point:
        """Past its ends the scale runs straight on."""
        pairs = list(pairwise(self.marks))
        (low, start), (high, end) = next((pair for pair in pairs if number <= pair[1][0]), pairs[-1])
        share = (number - low) / (high - low)
        return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])

    def covers(self, number: float) -> bool:
        return self.marks[0][0] - self.leeway <= number <= self.marks[-1][0] + self.leeway


def line_between(start: Point, end: Point) -> Line:
    length = dist(start, end)
    return Line(*start, (end[0] - start[0]) / length, (end[1] - start[1]) / length)
