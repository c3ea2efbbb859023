"""Tracks in pixels and frame numbers, carried into metres and seconds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import isfinite
from typing import Any

import numpy as np

from cuehall.errors import read_as
from cuehall.messages import Point
from cuehall.physics.structs import Floats
from cuehall.tables.geometry import Geometry, Size
from cuehall.tables.pinhole import CLEARLY_WORSE, MOST_MISFIT, corners_of, fit_camera
from cuehall.tracking.track import Setting
from cuehall.tracking.trail import Trail

FILLED = 0.85
"""The share of a picture's longer side that the table is taken to fill, since its size is not known."""


@dataclass(frozen=True)
class Filming:
    """What a file of tracks does not say itself. A ValueError begins with the field that is wrong."""

    game: str | None = None
    size: Size | Mapping[str, float] | None = None
    corners: Sequence[Point] | None = None
    """Of the cushions' noses, in order round the table. The first two are the ends of a long side."""
    fps: float | None = None

    def __post_init__(self) -> None:
        read_as(Setting, {"game": self.game}, "")
        if self.fps is not None and not (isfinite(self.fps) and self.fps > 0):
            raise ValueError("fps: should be a number above 0")
        if self.corners is not None:
            marks = np.array(self.corners, dtype=np.float64)
            if marks.shape != (4, 2) or not (np.abs(marks) < 1e9).all():
                raise ValueError("corners: should be four points, each of two numbers")
            if abs(np.sign(_bends(marks)).sum()) != 4:
                raise ValueError("corners: these do not outline a table; give them in order around the table")

    def converted(self, fields: dict[str, Any], *, y_is_up: bool = False) -> dict[str, Any]:
        """A track's document in seconds and metres. Pixels count from the top, unless `y_is_up`."""
        fields = {"game": self.game, "size": self.size} | fields
        if (self.corners is None and self.fps is None) or not isinstance(balls := fields.get("balls"), dict):
            return fields
        table, trails = Setting.of(fields).geometry, {}
        for name, document in balls.items():
            t, places = self._read(name, document)
            if self.corners is not None:
                flip = np.array([1, -1 if y_is_up else 1])
                places = _on_the_table(places * flip, tuple(map(tuple, self.corners * flip)), table)
            trails[name] = {"t": t.tolist(), "x": places[:, 0].tolist(), "y": places[:, 1].tolist()}
        return fields | {"balls": trails}

    def _read(self, name: str, document: object) -> tuple[Floats, Floats]:
        if self.fps and isinstance(document, dict) and "frame" in document:
            document = {key: values for key, values in document.items() if key != "frame"} | {
                "t": document["frame"]
            }
        try:
            trail = read_as(Trail, document, "it")
        except ValueError as error:
            raise ValueError(f"balls.{name[:40]}: {error}") from None
        t = np.array(trail.t)
        if self.fps and (t % 1).any():
            raise ValueError(
                "fps: means that t is a frame number, but t has fractions; leave it out if t is in seconds"
            )
        return t / (self.fps or 1), np.array([trail.x, trail.y]).T


def _bends(marks: Floats) -> Floats:
    """Below 0 at each corner of an outline that runs anticlockwise in a picture."""
    dx, dy = (np.roll(marks, -1, axis=0) - marks).T
    return np.asarray(dx * np.roll(dy, -1) - dy * np.roll(dx, -1))


def _on_the_table(pixels: Floats, corners: tuple[Point, ...], table: Geometry) -> Floats:
    homography, eye = _view(corners, table)
    flat = np.column_stack([pixels, np.ones(len(pixels))]) @ homography.T
    # The balls' centres are lower than the noses, so each ray goes on a little beyond the noses' plane.
    onward = (eye[2] - table.radius) / (eye[2] - table.nose_height)
    return np.asarray(eye[:2] + (flat[:, :2] / flat[:, 2:] - eye[:2]) * onward)


@lru_cache(maxsize=8)
def _view(corners: tuple[Point, ...], table: Geometry) -> tuple[Floats, Floats]:
    """The homography from pixels to the plane of the noses, and where the camera stood."""
    marks, noses = np.array(corners), corners_of(table)
    if _bends(marks)[0] > 0:  # Taken as they are, these would mirror the shot and its side spin.
        marks = marks[::-1]
    centred = (marks - (marks.min(axis=0) + marks.max(axis=0)) / 2) * FILLED / np.ptp(marks, axis=0).max()
    given, turned = (fit_camera(np.roll(centred, shift, axis=0), noses) for shift in (0, 1))
    if given.misfit > max(MOST_MISFIT, turned.misfit + CLEARLY_WORSE) and turned.misfit < MOST_MISFIT:
        marks, given = np.roll(marks, 1, axis=0), turned
    rows = []
    for (u, v), (x, y, _) in zip(marks, noses, strict=True):
        rows += [[u, v, 1, 0, 0, 0, -x * u, -x * v, -x], [0, 0, 0, u, v, 1, -y * u, -y * v, -y]]
    eye = given.camera.eye if given.misfit < MOST_MISFIT else np.array([0, 0, 1e9])
    return np.linalg.svd(rows)[2][-1].reshape(3, 3), eye
