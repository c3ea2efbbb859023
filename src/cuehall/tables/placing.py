"""Putting a ball on the table by hand."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import dist, sqrt

from cuehall.messages import Point
from cuehall.tables.geometry import Geometry

_SLACK = 1e-9
"""Metres. A ball is set this far clear, so that rounding cannot make it overlap."""


SNAP = 0.01
"""Metres. A hand that leaves a smaller gap than this meant to leave none."""


def snapped(table: Geometry, wanted: Point, others: Sequence[Point]) -> Point:
    """`wanted`, pressed into whatever it nearly touches. `nearest_free_place` then sets it just clear."""
    radius = table.ball_radius

    def to_cushion(place: float, span: float) -> float:
        return 0 if place < radius + SNAP else span if place > span - radius - SNAP else place

    x, y = to_cushion(wanted[0], table.length), to_cushion(wanted[1], table.width)
    for other in others:
        if 2 * radius <= dist(wanted, other) < 2 * radius + SNAP:
            x, y = x + (other[0] - wanted[0]) / 4, y + (other[1] - wanted[1]) / 4
    return x, y


def nearest_free_place(table: Geometry, wanted: Point, others: Sequence[Point], gap: float = 0.0) -> Point:
    """The place nearest to `wanted` that is within the cushions and at least `gap` clear of the others."""
    radius = table.ball_radius
    apart = 2 * radius + gap
    low, high = (radius, radius), (table.length - radius, table.width - radius)

    def within(place: Point) -> Point:
        return min(max(place[0], low[0]), high[0]), min(max(place[1], low[1]), high[1])

    def is_free(place: Point) -> bool:
        return all(dist(place, other) >= apart for other in others)

    start = within(wanted)
    if is_free(start):
        return start
    places = (within(place) for place in _touching(start, others, apart + _SLACK, low, high))
    return min(filter(is_free, places), key=lambda place: dist(place, start))


def _touching(
    start: Point, others: Sequence[Point], apart: float, low: Point, high: Point
) -> Iterator[Point]:
    """A blocked ball ends up against one ball, against a ball and a cushion, or against two balls."""
    for x, y in others:
        away = dist(start, (x, y))
        if away:
            yield x + (start[0] - x) * apart / away, y + (start[1] - y) * apart / away
        for sign in (-1, 1):
            yield x + sign * apart, y
            for edge_x, edge_y in (low, high):
                yield edge_x, y + sign * sqrt(max(apart**2 - (edge_x - x) ** 2, 0))
                yield x + sign * sqrt(max(apart**2 - (edge_y - y) ** 2, 0)), edge_y
    for a, b in combinations(others, 2):
        between = dist(a, b)
        if 0 < between <= 2 * apart:
            for out in (sign * sqrt((apart / between) ** 2 - 0.25) for sign in (-1, 1)):
                yield (a[0] + b[0]) / 2 - out * (b[1] - a[1]), (a[1] + b[1]) / 2 + out * (b[0] - a[0])
