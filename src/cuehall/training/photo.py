"""Where the balls lie, from seven points of a photograph.

A pinhole camera is fitted to the corners of the cushions' noses, and each ball's ray is followed down to the
height of its centre. The first guess comes from the corners' homography, after Zhang, "A flexible new
technique for camera calibration" (2000), section 3.1.

Four corners do not always tell the long cushions from the short ones: a table seen squarely from its end with
a long lens has the outline of one seen from its side with a wide lens, from twice the height. Both readings
are then given, so that the player can be asked.
"""

from itertools import combinations
from math import dist, log
from typing import NamedTuple

import numpy as np
from scipy.optimize import least_squares
from scipy.spatial.transform import Rotation

from cuehall.messages import Point
from cuehall.physics.structs import Floats
from cuehall.tables.diamonds import in_diamonds
from cuehall.tables.geometry import Geometry
from cuehall.training.reasons import TrainingReason

FOCALS = 0.33, 5.0
"""In longer sides of the picture: from a phone's widest lens to about six times its usual one."""
HEIGHTS = 0.3, 4.0
"""m above the cloth: from a chair to a balcony."""
BEYOND_SPREAD = 0.1
"""Of the logarithm of a focal length or a height, outside its range."""
STANDING, STANDING_SPREAD = 0.8, 0.35
"""m above the cloth for somebody who stands, and the spread of its logarithm. It only orders two readings."""
FIRST_FOCALS = 0.7, 2.5
"""A fit starts from each, since one start can miss a lens that is far from it."""
CENTRE_SPREAD = 0.04
"""Cropping moves the lens's axis off the picture's centre."""
MARK_SPREAD = 0.002
MOST_MISFIT = 30
"""In variances. A fit that is worse than this is not of a table."""
CLEARLY_WORSE = 9
"""In variances. A reading that fits worse than the other by this much is ruled out."""
LEAST_AREA = 0.005
OFF_EDGE = 0.006
"""How far a mark may lie outside the cloth in the picture. At the far cushion this can exceed `OFF_CLOTH`."""
OFF_CLOTH = 0.06
"""m beyond a cushion's nose at which a ball's mark is still taken for one against it."""


class _Camera(NamedTuple):
    turn: Floats
    shift: Floats
    focal: float
    centre: Floats

    @classmethod
    def of(cls, figures: Floats) -> "_Camera":
        turn = Rotation.from_rotvec(figures[:3]).as_matrix()
        return cls(turn, figures[3:6], float(np.exp(figures[6])), figures[7:])

    @property
    def eye(self) -> Floats:
        return np.asarray(-self.turn.T @ self.shift)

    @property
    def height(self) -> float:
        return max(float(self.eye[2]), 1e-3)

    def sees(self, points: Floats) -> Floats:
        ahead = points @ self.turn.T + self.shift
        return np.asarray(self.focal * ahead[:, :2] / ahead[:, 2:] + self.centre)

    def place_of(self, mark: Point, height: float) -> Point | None:
        """None for a mark above the horizon."""
        ray = self.turn.T @ [*(mark - self.centre) / self.focal, 1]
        if ray[2] >= 0:
            return None
        x, y, _ = (self.eye + ray * (height - self.eye[2]) / ray[2]).tolist()
        return x, y


class _Fit(NamedTuple):
    misfit: float
    camera: _Camera

    @property
    def misfit_if_standing(self) -> float:
        return self.misfit + (log(self.camera.height / STANDING) / STANDING_SPREAD) ** 2


class Reading(NamedTuple):
    is_long: bool
    """Of the cushion that `plainest_cushion` gives."""
    diamonds: dict[str, Point]
    """With the camera by the bottom or the left cushion."""


def plainest_cushion(corners: list[Point]) -> tuple[Point, Point]:
    """The marks at the ends of the cushion that looks longest in the picture."""
    (x, y), (next_x, next_y) = _round_the_table(np.array(corners))[:2].tolist()
    return (x, y), (next_x, next_y)


def read_photo(corners: list[Point], balls: dict[str, Point], table: Geometry) -> list[Reading]:
    """One reading, or two with the likelier first. The corners may be in any order.

    A mark is measured from the picture's centre, rightward and downward, in lengths of its longer side.
    """
    marks = _round_the_table(np.array(corners))
    fits = {True: _fit(marks, table), False: _fit(np.roll(marks, 1, axis=0), table)}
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


def _is_on_cloth(camera: _Camera, mark: Point, table: Geometry) -> bool:
    place = camera.place_of(mark, table.radius)
    if place is None:
        return False
    nearest = np.clip(place, 0, [table.length, table.width])
    [seen] = camera.sees(np.array([[*nearest, table.radius]]))
    return dist(nearest, place) <= OFF_CLOTH or dist(seen, mark) <= OFF_EDGE


def _places(camera: _Camera, balls: dict[str, Point], table: Geometry) -> dict[str, Point]:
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


def _round_the_table(marks: Floats) -> Floats:
    """Anticlockwise as one looks down on it, from the cushion that looks longest."""
    x, y = (marks - marks.mean(axis=0)).T
    marks = marks[np.argsort(np.arctan2(-y, x))]
    (dx, dy), (next_dx, next_dy) = (
        (np.roll(marks, -n, axis=0) - np.roll(marks, 1 - n, axis=0)).T for n in (1, 2)
    )
    bends = dy * next_dx - dx * next_dy
    if bends.min() <= 0 or bends.mean() < LEAST_AREA:
        raise TrainingReason.NOT_A_TABLE.error()
    return np.roll(marks, -np.argmax(np.hypot(dx, dy)), axis=0)


def _fit(marks: Floats, table: Geometry) -> _Fit:
    """With the side from the first mark to the second taken for a long one."""
    flat = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * [table.length, table.width]
    corners = np.column_stack([flat, np.full(4, table.nose_height)])

    def misfits(figures: Floats) -> Floats:
        camera = _Camera.of(figures)
        focal, height = _outside(camera.focal, *FOCALS), _outside(camera.height, *HEIGHTS)
        seen = (camera.sees(corners) - marks).ravel() / MARK_SPREAD
        return np.array([*seen, focal, height, *camera.centre / CENTRE_SPREAD])

    low = np.array([*[-np.inf] * 6, log(0.1), -1, -1])
    high = np.array([*[np.inf] * 6, log(10), 1, 1])
    starts = (_first_guess(flat, marks, focal) for focal in FIRST_FOCALS)
    ends = (least_squares(misfits, start, bounds=(low, high), max_nfev=60) for start in starts)
    best = min(ends, key=lambda end: end.cost)
    return _Fit(2 * best.cost, _Camera.of(best.x))


def _outside(value: float, least: float, most: float) -> float:
    """In spreads, and 0 within the range."""
    return log(value / min(max(value, least), most)) / BEYOND_SPREAD


def _first_guess(flat: Floats, marks: Floats, focal: float) -> Floats:
    rows = []
    for (x, y), (u, v) in zip(flat, marks / focal, strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y, -u], [0, 0, 0, x, y, 1, -v * x, -v * y, -v]]
    homography = np.linalg.svd(rows)[2][-1].reshape(3, 3)
    along, across, shift = (
        homography / np.linalg.norm(homography[:, :2], axis=0).mean() * np.sign(homography[2, 2])
    ).T
    turn = Rotation.from_matrix(np.column_stack([along, across, np.cross(along, across)]))
    return np.array([*turn.as_rotvec(), *shift, log(focal), 0, 0])
