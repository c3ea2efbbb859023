"""A pool table's marks, and where balls are racked, spotted and put by hand."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import cos, dist, sin, sqrt, tau
from random import Random

from cuehall.messages import Point
from cuehall.tables.geometry import Geometry
from cuehall.tables.placing import nearest_free_place

CUE = "cue"
GAPS = {"pool": 0.0003, "arcade": 0.0001}
"""m. The mean gap between neighbours. A pool rack that is any tighter pots a ball on nearly every break."""
FLARE = 0.0003
"""m. Impacts are resolved two balls at a time, so a straight edge would hand the whole blow down to its
corner ball, as a Newton's cradle does. Edges that flare by this much a row pass it inward too."""
MOST_SHIFT = 0.49
"""How far a racked ball may lie from its place, as a share of the gap."""
CUE_BALL_GAP = 0.001
"""m. The referee never puts a ball so that it touches the cue ball."""


def head_spot(table: Geometry) -> Point:
    """The head string runs across the table through it."""
    return table.length / 4, table.width / 2


def foot_spot(table: Geometry) -> Point:
    return 3 * table.length / 4, table.width / 2


def racked_rows(
    table: Geometry, rows: Sequence[Sequence[str]], apex: Point, seed: int | None
) -> dict[str, Point]:
    """Rows of balls that grow towards +x from the apex, each centred behind it.

    As in a real rack, no two gaps are quite the same, and so no two seeds break alike. With no seed they are.
    """
    random, gap = Random(seed), GAPS[table.name]
    pitch = 2 * table.radius + gap
    balls = {}
    for depth, row in enumerate(rows):
        for place, name in enumerate(row):
            shift, direction = MOST_SHIFT * gap * sqrt(random.random()), tau * random.random()
            shift *= depth > 0 and seed is not None  # The apex ball is set on its spot.
            x = apex[0] + depth * pitch * sqrt(3) / 2 + shift * cos(direction)
            y = apex[1] + (place - (len(row) - 1) / 2) * pitch + shift * sin(direction)
            if depth >= 2 and len(row) == depth + 1 and place in (0, depth):
                x += FLARE * (depth - 1) * sqrt(3) / 2
                y += FLARE * (depth - 1) * (1.5 if place else -1.5)
            balls[name] = (x, y)
    return balls


def spotted(table: Geometry, balls: Mapping[str, Point], ball: str) -> dict[str, Point]:
    """The ball on the foot spot, or else the nearest place behind it on the long string, or else in front."""
    spot, y = foot_spot(table)
    others = [
        (place, 2 * table.radius + (CUE_BALL_GAP if name == CUE else 0))
        for name, place in balls.items()
        if name != ball
    ]
    touching = [
        other_x + sign * (sqrt(apart**2 - (other_y - y) ** 2) + 1e-9)
        for (other_x, other_y), apart in others
        if abs(other_y - y) < apart
        for sign in (-1, 1)
    ]
    free = [
        x
        for x in (spot, *touching)
        if table.radius <= x <= table.length - table.radius
        and all(dist((x, y), place) >= apart for place, apart in others)
    ]
    if not free:  # On a very short table, a row of balls can fill the whole string.
        return {**balls, ball: nearest_free_place(table, (spot, y), [place for place, _ in others])}
    return {**balls, ball: (min(free, key=lambda x: (x < spot, abs(x - spot))), y)}


def with_cue_ball_near(
    table: Geometry, balls: Mapping[str, Point], wanted: Point, up_to: float | None = None
) -> dict[str, Point]:
    """The cue ball on the nearest free place, with its centre no further along the table than `up_to`."""
    area = replace(table, length=min(up_to + table.radius, table.length)) if up_to else table
    others = {name: place for name, place in balls.items() if name != CUE}
    return {CUE: nearest_free_place(area, wanted, list(others.values()), CUE_BALL_GAP), **others}
