"""A ball's place as players give it: in diamonds from the corner at the origin."""

from cuehall.messages import Point
from cuehall.tables.geometry import Geometry

ALONG, ACROSS = 8, 4


def in_diamonds(table: Geometry, place: Point) -> Point:
    return place[0] * ALONG / table.length, place[1] * ACROSS / table.width


def in_metres(table: Geometry, diamonds: Point) -> Point:
    return diamonds[0] * table.length / ALONG, diamonds[1] * table.width / ACROSS
