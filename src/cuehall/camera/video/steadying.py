"""Holding a hand-held clip still, by the table's edges.

The colours across each cushion are remembered from one frame, at many points round the table. In a later
frame each point tells how far its edge has moved sideways, and together they give a homography. The cushions'
tops are within 2 cm of the balls' centres in height, so it holds for the balls too when the phone is moved.
"""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cuehall.camera.images import Image, lengths, peak_places, sampled
from cuehall.camera.table.view import View
from cuehall.physics.structs import Floats

POINTS = 14
"""On each side."""
HALF = 9
"""Pixels that are compared, either side of an edge."""
REACH = 24
"""Pixels by which an edge may move from one frame to the next."""
SPREADS = np.array([30, 30, 10, 4, 2, 2, 3, 3])
"""Pixels a frame, for each of `_flows`. They settle what a hidden side leaves open."""
STILL = 0.2
"""Pixels. A camera that seems to have moved less has not moved."""
LEAST_SEEN = 0.4


class Steadier:
    def __init__(self, view: View, image: Image) -> None:
        along, back = np.linspace(0.08, 0.92, POINTS), np.array([-0.7 * view.cushion])
        points, onward = (
            np.vstack([view.beside(side, along + step, back)[:, 0] for side in range(4)])
            for step in (0, 0.01)
        )
        self._points, self._along = points, (onward - points) / lengths(onward - points)[:, None]
        self._normals = self._along[:, ::-1] * [1, -1]
        self._flows = _flows((points - points.mean(axis=0)) / points.std())
        self._terms = np.einsum("nij,nj->ni", self._flows, self._normals)
        self.warp: Floats = np.eye(3)
        """From the pixels of the first frame to those of the last."""
        profiles = self._profiles(image, self.warp, HALF)
        profiles -= profiles.mean(axis=1, keepdims=True)
        self._profiles_then = profiles / (np.sqrt(np.sum(profiles**2, axis=(1, 2), keepdims=True)) + 1)

    @property
    def drift(self) -> float:
        """The furthest that an edge has moved, in pixels."""
        return float(lengths(warped(self._points, self.warp) - self._points).max())

    def steadied(self, image: Image) -> Image | None:
        """The image as the first frame's camera would have seen it. None if the table is not where it was."""
        warp = self.warp
        for reach in (REACH, 4, 3):
            shifts, seen = self._shifts(image, warp, reach)
            if seen.mean() < LEAST_SEEN:
                return None
            weights, change = seen * 1.0, np.zeros(len(SPREADS))
            for slack in (4, 2, 1, 0.5, 0.5):
                weighted = self._terms.T * weights
                change = np.linalg.solve(
                    weighted @ self._terms + np.diag((0.3 / SPREADS) ** 2), weighted @ shifts
                )
                weights = seen / (1 + ((shifts - self._terms @ change) / slack) ** 2)
            moves = change @ self._flows
            warp = np.asarray(cv2.findHomography(self._points, warped(self._points + moves, warp))[0])
            if np.abs(moves).max() < 0.7:
                break
        if weights.mean() < LEAST_SEEN * 0.75:
            return None
        self.warp = warp
        if self.drift < STILL:
            return image
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpPerspective(
            image, warp, image.shape[1::-1], flags=flags, borderMode=cv2.BORDER_REPLICATE
        )

    def _profiles(self, image: Image, warp: Floats, half: int) -> Image:
        across = self._points[:, None] + np.arange(-half, half + 1)[:, None] * self._normals[:, None]
        lines = across + np.array([-3, 0, 3])[:, None, None, None] * self._along[:, None]
        return np.asarray(sampled(image, warped(lines, warp)).mean(axis=0, dtype=np.float32))

    def _shifts(self, image: Image, warp: Floats, reach: int) -> tuple[Floats, Floats]:
        """Of each edge along its normal, and whether it was recognised."""
        windows = sliding_window_view(self._profiles(image, warp, HALF + reach), 2 * HALF + 1, axis=1)
        sums = np.einsum("nsck->nsc", windows)
        power = np.einsum("nsck,nsck->ns", windows, windows) - lengths(sums) ** 2 / (2 * HALF + 1)
        alike = np.einsum("nsck,nkc->ns", windows, self._profiles_then) / np.sqrt(np.maximum(power, 1))
        return peak_places(alike) - reach, alike.max(axis=1) > 0.85


def warped(pixels: Floats, warp: Floats) -> Floats:
    moved = pixels @ warp[:, :2].T + warp[:, 2]
    return np.asarray(moved[..., :2] / moved[..., 2:])


def _flows(points: Floats) -> Floats:
    """How each point moves in a small shift, turn, zoom, stretch, shear or tilt."""
    (x, y), one = points.T, np.ones(len(points))
    flows = [(one, 0 * x), (0 * x, one), (-y, x), (x, y), (x, -y), (y, x), (x * x, x * y), (x * y, y * y)]
    return np.moveaxis(np.array(flows), 2, 0)
