"""The three tables: their sizes, and the shape that balls collide with."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from math import cos, dist, radians, sin, sqrt
from typing import Literal, NamedTuple, get_args

from pydantic import Field

from cuehall.errors import with_plain_errors
from cuehall.messages import Documented, Point

TableName = Literal["carom", "pool", "arcade"]

CUSHIONS = ("left", "right", "bottom", "top")
CUSHION_WIDTH = 0.05
ROUNDING = 2e-6
"""m. Balls may overlap by this much, so that positions written to the micrometre still touch."""
EASED = 0.001 + 1e-9
"""m. A ball this far into a cushion or another ball, as when typed to the centimetre, is eased out."""
LEAST_POOL_BALL = 0.045
PocketName = Literal["bottom_left", "top_left", "bottom_right", "top_right", "bottom_middle", "top_middle"]
POCKET_NAMES: tuple[PocketName, ...] = get_args(PocketName)
"""In the order of a table's `pockets`."""


@with_plain_errors
class Size(Documented):
    """A table's own measures, in metres. What is left out is the standard table's."""

    length: float | None = Field(None, ge=1, le=4, strict=True)
    width: float | None = Field(None, ge=0.5, le=2, strict=True)
    """Both of the playing surface, between the cushions' noses."""
    ball: float | None = Field(None, ge=0.03, le=0.08, strict=True)
    """The diameter."""


class Cushion(NamedTuple):
    """Seen from above: a nose from `start` to `end`, and a jaw from each of them back to the wood."""

    name: str
    start: Point
    end: Point
    end_back: Point
    start_back: Point


class Pocket(NamedTuple):
    centre: Point
    radius: float


@dataclass(frozen=True)
class Geometry:
    """A table's shape, in metres."""

    name: TableName
    length: float
    width: float
    ball_radius: float
    nose_height: float
    frame_width: float
    diamond_setback: float
    cushions: tuple[Cushion, ...]
    pockets: tuple[Pocket, ...] = ()
    has_jaws: bool = False
    """Without them balls rebound from a plain rectangle."""

    @property
    def radius(self) -> float:
        """Of a ball."""
        return self.ball_radius

    @property
    def size(self) -> Size:
        return Size(length=self.length, width=self.width, ball=2 * self.ball_radius)

    def pocket_at(self, point: Point) -> PocketName:
        """The name of the nearest pocket."""
        distances = [dist(point, centre) for centre, _ in self.pockets]
        return POCKET_NAMES[distances.index(min(distances))]

    def fault(self, balls: Mapping[str, Point], leeway: float = ROUNDING) -> str | None:
        """Why the balls cannot lie there, or None if they can."""
        for name, point in balls.items():
            if place := self.bad_place(point, leeway):
                return f"{name} at ({point[0]:g}, {point[1]:g}) is {place}"
        for (name, point), (other, other_point) in combinations(balls.items(), 2):
            overlap = 2 * self.ball_radius - dist(point, other_point)
            if overlap > leeway:
                return f"{name} and {other} overlap by {overlap * 1000:.3g} mm"
        return None

    def bad_place(self, point: Point, leeway: float = ROUNDING) -> str | None:
        """What is wrong with a ball's place, other balls aside."""
        if any(dist(point, centre) < radius - ROUNDING for centre, radius in self.pockets):
            return "in a pocket"
        (x, y), reach = point, self.ball_radius - leeway
        if reach <= x <= self.length - reach and reach <= y <= self.width - reach:
            return None
        near_cloth = -reach < x < self.length + reach and -reach < y < self.width + reach
        if self.has_jaws and near_cloth and dist(point, self._nearest_rubber(point)) >= reach:
            return None
        if 0 <= x <= self.length and 0 <= y <= self.width:
            return f"in a cushion: a ball's centre must be at least {self.ball_radius:g} m from it"
        return f"off the table, which is {self.length:g} by {self.width:g} m"

    def eased(self, balls: Mapping[str, Point]) -> dict[str, Point]:
        """The balls, out of any cushion or ball that they are just in. A ValueError names a worse fault."""
        places = dict(balls)
        if not self.fault(places):
            return places
        if fault := self.fault(places, EASED):
            raise ValueError(fault)
        # Parting two balls may push one into a third or a cushion, by less each time.
        for _ in range(1000):
            before = dict(places)
            for name, other in combinations(places, 2):
                (x, y), (other_x, other_y) = places[name], places[other]
                if (between := dist((x, y), (other_x, other_y))) < 2 * self.ball_radius:
                    share = self.ball_radius / between - 0.5
                    dx, dy = share * (x - other_x), share * (y - other_y)
                    places[name], places[other] = (x + dx, y + dy), (other_x - dx, other_y - dy)
            places = {name: self._off_cushions(point) for name, point in places.items()}
            if max(map(dist, before.values(), places.values())) < 1e-11:
                break
        if fault := self.fault(places):
            raise ValueError(fault)
        return places

    def _off_cushions(self, point: Point) -> Point:
        (x, y), radius = point, self.ball_radius
        within = min(max(x, radius), self.length - radius), min(max(y, radius), self.width - radius)
        if within == point or not self.has_jaws:
            return within
        near_x, near_y = self._nearest_rubber(point)
        share = max(radius / dist(point, (near_x, near_y)) - 1, 0)
        return x + share * (x - near_x), y + share * (y - near_y)

    def _nearest_rubber(self, point: Point) -> Point:
        nearest = (
            _nearest_on_piece(point, *piece)
            for _, start, end, end_back, start_back in self.cushions
            for piece in ((start, end), (start, start_back), (end, end_back))
        )
        return min(nearest, key=lambda place: dist(point, place))


def _nearest_on_piece(point: Point, start: Point, end: Point) -> Point:
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy)
    share = min(max(share, 0), 1)
    return start[0] + share * dx, start[1] + share * dy


class Mouth(NamedTuple):
    """How a cushion ends: this far short of the corner or the middle, cut at this angle inside the rubber."""

    setback: float
    cut_degrees: float


def _cushions(length: float, width: float, corner: Mouth, side: Mouth | None = None) -> tuple[Cushion, ...]:
    """Anticlockwise round the table, so that the cloth is on the left of each nose."""
    corners = [(0.0, 0.0), (length, 0.0), (length, width), (0.0, width)]
    cushions = []
    for index, name in enumerate(("bottom", "right", "top", "left")):
        start, end = corners[index], corners[(index + 1) % 4]
        if side and name in ("bottom", "top"):
            middle = (length / 2, start[1])
            cushions += [
                _cushion(name, start, corner, middle, side),
                _cushion(name, middle, side, end, corner),
            ]
        else:
            cushions.append(_cushion(name, start, corner, end, corner))
    return tuple(cushions)


def _cushion(name: str, start: Point, opening: Mouth, end: Point, closing: Mouth) -> Cushion:
    span = dist(start, end)
    dx, dy = (end[0] - start[0]) / span, (end[1] - start[1]) / span

    def at(along: float, behind: float) -> Point:
        return round(start[0] + along * dx + behind * dy, 12), round(start[1] + along * dy - behind * dx, 12)

    def lean(mouth: Mouth) -> float:
        return -CUSHION_WIDTH * cos(radians(mouth.cut_degrees)) / sin(radians(mouth.cut_degrees))

    first, last = opening.setback, span - closing.setback
    return Cushion(
        name,
        at(first, 0),
        at(last, 0),
        at(last + lean(closing), CUSHION_WIDTH),
        at(first - lean(opening), CUSHION_WIDTH),
    )


def _pockets(length: float, width: float, corner: Pocket, side: Pocket) -> tuple[Pocket, ...]:
    """All six, from the one at the origin and the one in the middle of the bottom rail."""
    (x, y), (_, side_y) = corner.centre, side.centre
    return (
        *(Pocket((cx, cy), corner.radius) for cx in (x, length - x) for cy in (y, width - y)),
        *(Pocket((length / 2, cy), side.radius) for cy in (side_y, width - side_y)),
    )


def _carom(length: float = 2.84, width: float = 1.42, ball: float = 0.0615) -> Geometry:
    """The match table. On every table the nose's height follows the ball's size."""
    return Geometry(
        name="carom",
        length=length,
        width=width,
        ball_radius=ball / 2,
        nose_height=0.037 * (ball / 0.0615),
        frame_width=0.125,
        diamond_setback=0.095,
        cushions=_cushions(length, width, Mouth(0, 135)),
    )


def _pool(length: float = 2.54, width: float = 1.27, ball: float = 0.05715) -> Geometry:
    """The WPA nine-foot table, in the middle of its tolerances. Another size has the same pockets."""
    corner_mouth, corner_shelf, corner_radius = 0.116, 0.04, 0.062
    side_mouth, side_shelf, side_radius = 0.1285, 0.005, 0.06
    corner = (corner_mouth / 2 - corner_shelf - corner_radius) / sqrt(2)
    return Geometry(
        name="pool",
        length=length,
        width=width,
        ball_radius=ball / 2,
        nose_height=0.0363 * (ball / 0.05715),
        frame_width=0.15,
        diamond_setback=0.0937,
        cushions=_cushions(length, width, Mouth(corner_mouth / sqrt(2), 142), Mouth(side_mouth / 2, 104)),
        pockets=_pockets(
            length,
            width,
            Pocket((corner, corner), corner_radius),
            Pocket((length / 2, -side_shelf - side_radius), side_radius),
        ),
        has_jaws=True,
    )


def _arcade() -> Geometry:
    """Each cushion is drawn as far as a ball can touch it before it is in a pocket's zone."""
    radius, corner, side = 0.036, Pocket((0.0, 0.0), 0.09), Pocket((1.27, -0.015), 0.08)
    corner_mouth, side_mouth = (sqrt(zone**2 - (radius - y) ** 2) for (_, y), zone in (corner, side))
    return Geometry(
        name="arcade",
        length=2.54,
        width=1.27,
        ball_radius=radius,
        nose_height=0.045,
        frame_width=0.15,
        diamond_setback=0.1,
        cushions=_cushions(2.54, 1.27, Mouth(corner_mouth, 100), Mouth(side_mouth, 90)),
        pockets=_pockets(2.54, 1.27, corner, side),
    )


CAROM = _carom()
TABLES: Mapping[str, Geometry] = {table.name: table for table in (CAROM, _pool(), _arcade())}
"""At their standard sizes. A shot's own table is `shot.geometry`."""


@lru_cache(maxsize=64)
def geometry_of(table: str, size: Size | None = None) -> Geometry:
    """A table at a size. A ValueError says why it cannot have that size."""
    if size is None:
        return TABLES[table]
    if table == "arcade":
        raise ValueError("the arcade table has a fixed size; only carom and pool tables can be resized")
    geometry = (_carom if table == "carom" else _pool)(**size.model_dump(exclude_none=True))
    if geometry.has_jaws and 2 * geometry.radius < LEAST_POOL_BALL:
        raise ValueError(f"the pool table's pockets need balls of at least {LEAST_POOL_BALL:g} m")
    if geometry.width > geometry.length:
        raise ValueError(f"the width, {geometry.width:g} m, is more than the length, {geometry.length:g} m")
    return geometry
