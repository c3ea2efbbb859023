"""Where the balls lie, from marks on a photograph.

A pinhole camera is fitted to the corners of the cushions' noses, and each ball's ray is followed down to the
height of its centre.

Four corners do not always tell the long cushions from the short ones: a table seen squarely from its end with
a long lens has the outline of one seen from its side with a wide lens, from twice the height. Both readings
are then given, so that the player can be asked.
"""

from itertools import combinations
from math import dist
from typing import NamedTuple

import numpy as np

from cuehall.camera.marks import Marks
from cuehall.disciplines.discipline import Discipline
from cuehall.messages import Point
from cuehall.physics.structs import Floats
from cuehall.tables.diamonds import in_diamonds
from cuehall.tables.geometry import Geometry
from cuehall.tables.pinhole import CLEARLY_WORSE, MOST_MISFIT, Camera, corners_of, fit_camera, round_the_table
from cuehall.training.reasons import TrainingReason

OFF_EDGE = 0.006
"""How far a mark may lie outside the cloth in the picture. At the far cushion this can exceed `OFF_CLOTH`."""
OFF_CLOTH = 0.06
"""m beyond a cushion's nose at which a ball's mark is still taken for one against it."""


class Reading(NamedTuple):
    is_long: bool
    """Of the cushion that `plainest_cushion` gives."""
    diamonds: dict[str, Point]
    """With the camera by the bottom or the left cushion."""


def plainest_cushion(corners: list[Point]) -> tuple[Point, Point]:
    """The marks at the ends of the cushion that looks longest in the picture."""
    (x, y), (next_x, next_y) = _outline(corners)[:2].tolist()
    return (x, y), (next_x, next_y)


def read_photo(corners: list[Point], balls: dict[str, Point], table: Geometry) -> list[Reading]:
    """One reading, or two with the likelier first. The corners may be in any order.

    A mark is measured from the picture's centre, rightward and downward, in lengths of its longer side.
    """
    marks = _outline(corners)
    noses = corners_of(table)
    fits = {True: fit_camera(marks, noses), False: fit_camera(np.roll(marks, 1, axis=0), noses)}
    least = min(fit.misfit for fit in fits.values())
    if not least < MOST_MISFIT:
        raise TrainingReason.NOT_A_TABLE.error()
    cameras = {
        is_long: fit.camera
        for is_long, fit in sorted(fits.items(), key=lambda each: each[1].misfit_if_standing)
        if fit.misfit < least + CLEARLY_WORSE
    }
    # The wrong reading may put a good mark off the cloth, so a mark is refused only if every reading does.
    for ball, mark in balls.items():
        if not any(_is_on_cloth(camera, mark, table) for camera in cameras.values()):
            raise TrainingReason.BALL_OFF_THE_TABLE.error(ball=ball)
    return [Reading(is_long, _places(camera, balls, table)) for is_long, camera in cameras.items()]


def read_ordered(
    corners: list[Point], balls: dict[str, Point], bend: float, discipline: Discipline, table: Geometry
) -> dict[str, Point]:
    """In diamonds, from marks that were found automatically. The first two corners are a long side's ends."""

    def pixel(mark: Point) -> Point:
        return mark[0] + 0.5, mark[1] + 0.5

    marks = Marks(tuple(map(pixel, corners)), {ball: pixel(at) for ball, at in balls.items()}, (1, 1), bend)
    return {ball: in_diamonds(table, at) for ball, at in marks.shot(discipline, table.size).balls.items()}


def _is_on_cloth(camera: Camera, mark: Point, table: Geometry) -> bool:
    place = camera.place_of(mark, table.radius)
    if place is None:
        return False
    nearest = np.clip(place, 0, [table.length, table.width])
    [seen] = camera.sees(np.array([[*nearest, table.radius]]))
    return dist(nearest, place) <= OFF_CLOTH or dist(seen, mark) <= OFF_EDGE


def _places(camera: Camera, balls: dict[str, Point], table: Geometry) -> dict[str, Point]:
    x, y, _ = camera.eye - [table.length / 2, table.width / 2, 0]
    turned = x > 0 if abs(x) / table.length > abs(y) / table.width else y > 0
    places = {}
    for ball, mark in balls.items():
        place = camera.place_of(mark, table.radius)
        if place is None:
            raise TrainingReason.BALL_OFF_THE_TABLE.error(ball=ball)
        x, y = np.clip(place, 0, [table.length, table.width]).tolist()
        places[ball] = (table.length - x, table.width - y) if turned else (x, y)
    if any(dist(one, other) < table.radius for one, other in combinations(places.values(), 2)):
        raise TrainingReason.BALLS_MARKED_AS_ONE.error()
    return {ball: in_diamonds(table, place) for ball, place in places.items()}


def _outline(corners: list[Point]) -> Floats:
    marks = round_the_table(np.array(corners))
    if marks is None:
        raise TrainingReason.NOT_A_TABLE.error()
    return marks
