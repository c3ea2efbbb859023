"""A carom table's marked spots, and which balls touch. After the UMB's world rules."""

from math import dist
from typing import NamedTuple

from cuehall.disciplines.position import Position
from cuehall.messages import Point
from cuehall.tables.geometry import CAROM, Geometry

TOUCHING = 1e-4
"""Metres. A referee sees no light through a gap that is narrower than this."""
START_OFFSET = 0.1825
"""Metres. How far beside the head spot the cue ball starts on the match table."""


class Spots(NamedTuple):
    head: Point
    start: Point
    centre: Point
    foot: Point


def spots_on(table: Geometry) -> Spots:
    head, centre, foot = ((round(table.length * n / 4, 6), table.width / 2) for n in (1, 2, 3))
    beside = max(START_OFFSET * table.width / CAROM.width, 2 * (table.radius + TOUCHING))
    return Spots(head, (head[0], round(head[1] + beside, 6)), centre, foot)


def touch(table: Geometry, place: Point, other: Point) -> bool:
    return dist(place, other) < 2 * table.radius + TOUCHING


def frozen_balls(table: Geometry, position: Position) -> list[str]:
    """Those that the cue ball touches."""
    cue_ball, balls = position.cue_ball, position.balls
    return [ball for ball in balls if ball != cue_ball and touch(table, balls[ball], balls[cue_ball])]
