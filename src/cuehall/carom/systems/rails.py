"""A system's numbers, as a page writes them along the rails."""

from functools import lru_cache
from typing import Literal

from cuehall.carom.systems.numbering import SystemName, systems_on
from cuehall.carom.systems.reading import DiamondReading, read_systems
from cuehall.carom.systems.scales import Frame, Mirror, line_between
from cuehall.messages import Message, Point
from cuehall.shots.result import Result
from cuehall.tables.geometry import Size

Role = Literal["start", "aim", "arrival"]


class RailNumber(Message):
    role: Role
    number: float
    at: Point


class Diamonds(Message):
    reading: DiamondReading
    numbers: list[RailNumber]
    """Of one system, laid out for the way round the table that the line takes."""


def diamonds_of(result: Result, numbered: SystemName) -> Diamonds:
    reading, size = read_systems(result), result.shot.size
    mirror = Mirror.of(Frame.of(size), line_between(*reading.line))
    return Diamonds(reading=reading, numbers=rail_numbers(numbered, size, mirror))


@lru_cache(maxsize=256)
def rail_numbers(name: SystemName, size: Size | None, mirror: Mirror) -> list[RailNumber]:
    system = systems_on(size)[name]
    roles: tuple[Role, ...] = ("start", "aim", "arrival")
    return [
        RailNumber(role=role, number=number, at=mirror.point(place))
        for role in roles
        for number, place in getattr(system, role).marks
    ]
