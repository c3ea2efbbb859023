"""A pinhole camera that looks at a table, fitted to the corners of the cushions' noses.

A mark is measured from the picture's centre, rightward and downward, in lengths of its longer side. The first
guess comes from the corners' homography, after Zhang, "A flexible new technique for camera calibration"
(2000), section 3.1.
"""

from math import log
from typing import NamedTuple

import numpy as np
from scipy.optimize import least_squares
from scipy.spatial.transform import Rotation

from cuehall.messages import Point
from cuehall.physics.structs import Floats
from cuehall.tables.geometry import Geometry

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


class Camera(NamedTuple):
    turn: Floats
    shift: Floats
    focal: float
    centre: Floats
    bend: float = 0.0
    """A mark at r from the centre would be at r / (1 + bend r²) without distortion. A barrel's is below 0."""

    @classmethod
    def of(cls, figures: Floats, bend: float = 0.0) -> "Camera":
        turn = Rotation.from_rotvec(figures[:3]).as_matrix()
        return cls(turn, figures[3:6], float(np.exp(figures[6])), figures[7:9], bend)

    @property
    def figures(self) -> Floats:
        """As `of` takes them."""
        turn = Rotation.from_matrix(self.turn).as_rotvec()
        return np.array([*turn, *self.shift, log(self.focal), *self.centre])

    @property
    def eye(self) -> Floats:
        return np.asarray(-self.turn.T @ self.shift)

    @property
    def height(self) -> float:
        return max(float(self.eye[2]), 1e-3)

    @property
    def oddness(self) -> list[float]:
        """In spreads: how unusual its lens, its height and its centre are."""
        focal, height = _outside(self.focal, *FOCALS), _outside(self.height, *HEIGHTS)
        return [focal, height, *self.centre / CENTRE_SPREAD]

    def scaled(self, scale: float, origin: Floats) -> "Camera":
        """The same camera for marks in another unit, such as pixels: `scale` × mark + `origin`."""
        centre = self.centre * scale + origin
        return self._replace(focal=self.focal * scale, centre=centre, bend=self.bend / scale**2)

    def sees(self, points: Floats) -> Floats:
        """The marks of points whose last axis is x, y, z."""
        ahead = points @ self.turn.T + self.shift
        straight = self.focal * ahead[..., :2] / ahead[..., 2:]
        if self.bend:
            squared = straight[..., :1] ** 2 + straight[..., 1:] ** 2
            straight *= 2 / (1 + np.sqrt(np.maximum(1 - 4 * self.bend * squared, 0)))
        return np.asarray(straight + self.centre)

    def rays(self, marks: Floats) -> Floats:
        """In the table's frame, and of no particular length."""
        bent = marks - self.centre
        depth = self.focal * (1 + self.bend * (bent[..., :1] ** 2 + bent[..., 1:] ** 2))
        return np.asarray(np.concatenate([bent, depth], axis=-1) @ self.turn)

    def places(self, marks: Floats, height: float) -> Floats:
        """Where the marks' rays come down to that height. NaN for a mark above the horizon."""
        rays, eye = self.rays(marks), self.eye
        fall = np.where(rays[..., 2:] < 0, rays[..., 2:], np.nan)
        return np.asarray(eye[:2] + rays[..., :2] * (height - eye[2]) / fall)

    def place_of(self, mark: Point, height: float) -> Point | None:
        """None for a mark above the horizon."""
        x, y = self.places(np.array(mark), height).tolist()
        return None if np.isnan(x) else (x, y)


class CameraFit(NamedTuple):
    misfit: float
    """In variances."""
    camera: Camera

    @property
    def misfit_if_standing(self) -> float:
        return self.misfit + (log(self.camera.height / STANDING) / STANDING_SPREAD) ** 2


def corners_of(table: Geometry, beyond: float = 0.0) -> Floats:
    """Of the cushions' noses, or so far behind them: x, y and z, anticlockwise from the origin."""
    unit = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    flat = unit * [table.length, table.width] + (2 * unit - 1) * beyond
    return np.column_stack([flat, np.full(4, table.nose_height)])


def round_the_table(marks: Floats) -> Floats | None:
    """Anticlockwise as one looks down on it, from the cushion that looks longest. None for no outline."""
    x, y = (marks - marks.mean(axis=0)).T
    marks = marks[np.argsort(np.arctan2(-y, x))]
    (dx, dy), (next_dx, next_dy) = (
        (np.roll(marks, -n, axis=0) - np.roll(marks, 1 - n, axis=0)).T for n in (1, 2)
    )
    bends = dy * next_dx - dx * next_dy
    if bends.min() <= 0 or bends.mean() < LEAST_AREA:
        return None
    return np.roll(marks, -np.argmax(np.hypot(dx, dy)), axis=0)


def fit_camera(marks: Floats, corners: Floats, bend: float = 0.0) -> CameraFit:
    """The camera that sees each of `corners_of` a table at its mark."""

    def misfits(figures: Floats) -> Floats:
        camera = Camera.of(figures, bend)
        return np.array([*(camera.sees(corners) - marks).ravel() / MARK_SPREAD, *camera.oddness])

    low = np.array([*[-np.inf] * 6, log(0.1), -1, -1])
    high = np.array([*[np.inf] * 6, log(10), 1, 1])
    starts = (_first_guess(corners[:, :2], marks, focal) for focal in FIRST_FOCALS)
    ends = (least_squares(misfits, start, bounds=(low, high), max_nfev=60) for start in starts)
    best = min(ends, key=lambda end: end.cost)
    return CameraFit(2 * best.cost, Camera.of(best.x, bend))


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
