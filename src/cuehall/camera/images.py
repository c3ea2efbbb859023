"""Pictures as arrays, and reading them between their pixels."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from cuehall.physics.structs import Floats

Image = NDArray[Any]
"""Rows of pixels, which are red, green and blue unless said otherwise. Whole numbers are pixels' centres."""

WORKING_SIDE = 1280
"""A larger picture is scaled down to this before anything is looked for in it."""


class Picture(NamedTuple):
    image: Image
    """Upright, and at the working size."""
    size: tuple[int, int]
    """The width and height at which it is shown, in which marks are measured."""


def working_size(width: int, height: int) -> tuple[int, int]:
    scale = min(WORKING_SIDE / max(width, height), 1)
    return max(round(width * scale), 1), max(round(height * scale), 1)


def sampled(image: Image, pixels: Floats) -> Image:
    """The image at each of the pixels, whose last axis is x and y."""
    flat = np.nan_to_num(pixels.reshape(-1, 2).astype(np.float32), copy=False, nan=-1)
    # OpenCV takes a map of under 32,768 rows and columns.
    rows = np.resize(flat, (len(flat) // 256 + 1, 256, 2))
    values = cv2.remap(image, rows, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(
        values.reshape(-1, *image.shape[2:])[: len(flat)].reshape(*pixels.shape[:-1], *image.shape[2:])
    )


def lengths(vectors: Image) -> Image:
    """Along the last axis. It is several times as fast as `np.linalg.norm` on an image."""
    return np.asarray(np.sqrt(np.einsum("...i,...i->...", vectors, vectors)))


def peak_places(values: Floats) -> Floats:
    """The index of each row's greatest value, to a fraction, by a parabola through it and its neighbours."""
    index = np.clip(values.argmax(axis=1), 1, values.shape[1] - 2)
    before, peak, after = (values[np.arange(len(values)), index + step] for step in (-1, 0, 1))
    return np.asarray(
        index + np.clip((after - before) / np.maximum(4 * peak - 2 * (before + after), 1e-9), -1, 1)
    )
