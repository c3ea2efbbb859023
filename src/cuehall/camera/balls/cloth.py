"""The table as it would look with nothing on it, from one picture.

Cushions, their shadows and the rails all run parallel to a side. So the median along the nearest side keeps
them, and drops balls, hands and cues.
"""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cuehall.camera.images import Image, sampled
from cuehall.camera.table.view import View

MARGIN = 0.2
"""m behind the noses. From a low camera the top of a ball at the far cushion is seen against the rail."""
ACROSS, ALONG = 0.003, 0.03
"""m between samples."""
WINDOW, STRIDE = 29, 3
"""Samples in a median, which is over twice as long as a rack, and between one median and the next."""
COARSE = 4
"""Places are worked out for every so many pixels, and interpolated between."""


class Empty(NamedTuple):
    cloth: "Cloth"
    image: Image


class Cloth:
    """What depends on the view alone. Each array has a value for every pixel of the image."""

    def __init__(self, view: View) -> None:
        self.view, table = view, view.table
        width, height = view.shape
        columns, rows = (COARSE * (np.arange(-(-side // COARSE)) + 0.5) - 0.5 for side in view.shape)
        places = view.camera.places(np.stack(np.meshgrid(columns, rows), axis=-1), table.nose_height)
        places = np.clip(np.nan_to_num(places, nan=-9), -9, 9).astype(np.float32)
        x, y = (cv2.resize(places[..., n], None, fx=COARSE, fy=COARSE)[:height, :width] for n in (0, 1))
        self._x, self._y = x, y
        from_short, from_long = np.minimum(x, table.length - x), np.minimum(y, table.width - y)
        self._by_short = (from_short < from_long).astype(np.uint8)
        self.inside: Image = np.minimum(from_short, from_long)
        """Metres from the nearest nose."""
        reach = np.mgrid[0:1:9j, 0:1:5j].reshape(2, -1).T * [table.length, table.width]
        centres, radii = view.discs(reach)
        rim = centres[:, None] + 1.6 * np.array([(1, 1), (1, -1), (-1, 1), (-1, -1)]) @ radii
        hull = cv2.convexHull(np.clip(np.nan_to_num(rim), -9999, 9999).reshape(-1, 2).astype(np.int32))
        self.reach: Image = cv2.fillConvexPoly(np.zeros((height, width), np.uint8), hull, (1,))
        """1 wherever part of a ball can be seen."""
        self.reach[self.inside < -MARGIN] = 0

    def emptied(self, image: Image) -> Empty:
        table = self.view.table
        empty = self._along(image, 0, table.length, table.width, self._x, self._y)
        ends = self._along(image, 1, table.width, table.length, self._y, self._x)
        return Empty(self, cv2.copyTo(ends, self._by_short, empty))

    def _along(
        self, image: Image, axis: int, length: float, width: float, along: Image, across: Image
    ) -> Image:
        count = STRIDE * round(length / ALONG / STRIDE) + 1
        first, step = 0.04, (length - 0.08) / (count - 1)
        grid = np.meshgrid(first + step * np.arange(count), np.arange(-MARGIN, width + MARGIN, ACROSS))
        places = np.stack(grid[::-1] if axis else grid, axis=-1)
        flat = sampled(image, self.view.pixels(places, self.view.table.nose_height))
        padded = np.pad(flat, ((0, 0), (WINDOW // 2, WINDOW // 2), (0, 0)), mode="reflect")
        windows = sliding_window_view(padded, WINDOW, axis=1)[:, ::STRIDE].astype(np.int32, order="C")
        windows.sort()
        medians = windows[..., WINDOW // 2].astype(np.uint8)
        columns, rows = (along - first) / (step * STRIDE), (across + MARGIN) / ACROSS
        return cv2.remap(medians, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
