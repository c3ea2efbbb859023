"""Marks on a picture, and the position that they stand for. This needs no picture, and no extra."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import dist
from typing import NamedTuple

import numpy as np

from cuehall.camera.reasons import CameraReason
from cuehall.disciplines.discipline import Discipline
from cuehall.messages import Point
from cuehall.physics.structs import Floats
from cuehall.shots.shot import Id, Shot, size_for
from cuehall.tables.geometry import Geometry, Size, geometry_of
from cuehall.tables.pinhole import MOST_MISFIT, corners_of, fit_camera, round_the_table

Pixel = tuple[float, float]
"""Rightward and downward from the top left of the picture as it is shown, after any rotation."""


class Marks(NamedTuple):
    corners: tuple[Pixel, ...]
    """Of the cushions' noses: the origin, the other end of its long side, and on round the table."""
    balls: dict[str, Pixel]
    picture: tuple[int, int]
    """Its width and height."""
    bend: float = 0.0
    """The lens's, as `Camera` has it."""

    def turned(self) -> "Marks":
        """With the long and the short side swapped."""
        return self._replace(corners=(*self.corners[1:], self.corners[0]))

    def shot(self, discipline: Discipline, size: Size | None = None) -> Shot:
        """The position, as after the user has moved a mark. One off the cloth is taken to the cushion."""
        table, corners = table_of(discipline, size), centred(self.corners, self.picture)
        misfit, camera = fit_camera(in_order(corners, long_first=True), corners_of(table), self.bend)
        places = camera.places(centred(list(self.balls.values()), self.picture), table.radius)
        if not np.isfinite([misfit, *places.ravel()]).all() or misfit > 100 * MOST_MISFIT:
            raise CameraReason.CORNERS_IMPOSSIBLE.error()
        return shot_of(discipline, size, dict(zip(self.balls, places, strict=True)))


def table_of(discipline: Discipline, size: Size | None) -> Geometry:
    return geometry_of(discipline.table, size_for(discipline.table, discipline.name, size))


def centred(pixels: Sequence[Pixel], picture: tuple[int, int]) -> Floats:
    """As `pinhole` measures marks."""
    return np.asarray((np.reshape(pixels, (-1, 2)) - np.divide(picture, 2)) / max(picture))


def in_order(corners: Floats, *, long_first: bool) -> Floats:
    """Anticlockwise. With `long_first` the first two given stay the ends of the first side."""
    marks = round_the_table(corners) if len(corners) == 4 and np.isfinite(corners).all() else None
    if marks is None:
        raise CameraReason.CORNERS_IMPOSSIBLE.error()
    if not long_first:
        return marks
    middles = (marks + np.roll(marks, -1, axis=0)) / 2
    return np.roll(marks, -np.linalg.norm(middles - corners[:2].mean(axis=0), axis=1).argmin(), axis=0)


def shot_of(discipline: Discipline, size: Size | None, places: Mapping[str, Floats], name: Id = None) -> Shot:
    if not places:
        raise CameraReason.NO_BALLS_SEEN.error()
    balls = legal(table_of(discipline, size), {b: places[b] for b in discipline.balls if b in places})
    # A pool shot must have a cue ball, so one that was not seen is in hand.
    in_hand = discipline.pockets_balls and discipline.cue_balls[0] not in balls
    cue_ball = next((ball for ball in discipline.cue_balls if ball in balls or in_hand), "")
    try:
        return Shot(id=name, game=discipline.name, size=size, in_hand=in_hand, balls=balls, cue_ball=cue_ball)
    except ValueError:
        # Only balls that nobody may strike were seen.
        raise CameraReason.NO_BALLS_SEEN.error() from None


def legal(table: Geometry, seen: Mapping[str, Floats]) -> dict[str, Point]:
    """The nearest places at which the balls can lie, since a ball at a cushion may be seen just inside it."""
    places = {name: np.array(place, dtype=float) for name, place in seen.items()}
    reach = table.radius + 2e-4
    for _ in range(200):
        for place in places.values():
            if table.bad_place((place[0], place[1]), leeway=-1e-4):
                place[:] = np.clip(place, reach, [table.length - reach, table.width - reach])
        close = [pair for pair in combinations(places.values(), 2) if dist(*pair) < 2 * reach - 2e-4]
        if not close:
            break
        for one, other in close:
            line = one - other + 1e-7
            apart = line * max(reach / np.hypot(*line) - 0.5, 0)
            one[:], other[:] = one + apart, other - apart
    return {name: (round(float(x), 4), round(float(y), 4)) for name, (x, y) in places.items()}
