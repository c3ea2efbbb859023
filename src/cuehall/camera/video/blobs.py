"""Patches of a frame that may be balls in motion, which blur into streaks and have no round edge."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from cuehall.camera.balls.cloth import Empty
from cuehall.camera.balls.finding import can_lie, centred_on_edges
from cuehall.camera.images import Image, lengths
from cuehall.physics.structs import Floats

NOTICED = 18
"""The least change in a colour's value that is looked into."""
HUE, BRIGHTER, DARKER, SHADOW = 0.12, 0.2, 0.15, 0.45
"""Changes, as shares of the cloth's brightness, that make a pixel a ball's. A shadow is only darker."""
AREAS = 0.25, 8.0
"""Of a blob, in balls."""
WIDEST = 1.6
"""In balls' widths."""
MOST_REGIONS = 40


class Expected(NamedTuple):
    """Where the moving balls should be by now, and their colours."""

    pixels: Floats
    colours: Floats


@dataclass
class Blob:
    pixel: Floats
    place: Floats
    radii: Floats
    colour: Floats
    cloth: Floats
    """Both are means of squares, which add up as light does when a ball blurs into the cloth."""
    length: float
    """In balls' widths."""
    is_alone: bool
    """It is as wide as a ball, and no part of a hand or a cue."""
    is_round: bool = False


class Blobs:
    """What the table looked like at a quiet moment, against which later frames are compared."""

    def __init__(self, image: Image, empty: Empty, balls: Sequence[Floats], scale: float) -> None:
        self.view, self.empty, self._scale = empty.cloth.view, empty.image, scale
        # Pockets, captions and chalk are not in the empty table, and a hand that will leave is in this frame.
        # So a pixel has changed only if it differs from both.
        painted = np.zeros(image.shape[:2], np.uint8)
        for pixel in balls:
            _disc(painted, pixel, 2 * scale * float(self.view.radii(self.view.places(pixel))), 1)
        self._quiet = cv2.copyTo(empty.image, painted, image.copy())
        self._small = _halved(self.empty), _halved(self._quiet)
        self._reach = _halved(empty.cloth.reach)
        self._probes = tuple(np.argwhere(empty.cloth.inside[::24, ::24] > 0.1).T * 24)

    def exposed(self, image: Image) -> Image:
        """The frame, with any change in the camera's exposure or white balance taken out."""
        gains = np.median((self.empty[self._probes] + 8.0) / (image[self._probes] + 8.0), axis=0)
        return image if np.abs(gains - 1).max() < 0.025 else cv2.transform(image, np.diag(gains))

    def find(self, image: Image, resting: Sequence[tuple[Floats, float]], expected: Expected) -> list[Blob]:
        """Apart from the resting balls' discs. A blob that holds several expected balls is split."""
        small = _halved(image)
        changed = self._reach.copy()
        for before in self._small:
            same = cv2.inRange(cv2.absdiff(small, before), (0,) * 3, (NOTICED,) * 3)
            changed = cv2.subtract(changed, same)
        for pixel, radius in resting:
            _disc(changed, pixel / 2 - 0.25, 0.6 * radius, 0)
        changed = cv2.morphologyEx(changed, cv2.MORPH_OPEN, np.ones((2, 2), np.uint8))
        contours, _ = cv2.findContours(changed, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        largest = sorted(contours, key=cv2.contourArea, reverse=True)[:MOST_REGIONS]
        boxes = np.reshape([cv2.boundingRect(contour) for contour in largest], (-1, 4))
        sizes = self._scale * self.view.radii(self.view.places(2.0 * boxes[:, :2] + boxes[:, 2:]))
        blobs = []
        for contour, (x, y, width, height), size in zip(largest, boxes.tolist(), sizes, strict=True):
            rows, columns = slice(max(y - 2, 0), y + height + 2), slice(max(x - 2, 0), x + width + 2)
            own = np.zeros_like(changed[rows, columns])
            cv2.drawContours(own, [contour], 0, (1,), cv2.FILLED, offset=(-columns.start, -rows.start))
            own = cv2.bitwise_and(own, changed[rows, columns])
            if 4 * cv2.countNonZero(own) > AREAS[0] * np.pi * size**2:
                own = cv2.dilate(own, np.ones((3, 3), np.uint8))
                corner = 2 * np.array([columns.start, rows.start])
                blobs += self._in_region(
                    image, corner, own.repeat(2, 0).repeat(2, 1), size, resting, expected
                )
        return self._sharpened(image, blobs)

    def _in_region(
        self,
        image: Image,
        corner: Floats,
        own: Image,
        size: float,
        resting: Sequence[tuple[Floats, float]],
        expected: Expected,
    ) -> list[Blob]:
        box = slice(corner[1], corner[1] + own.shape[0]), slice(corner[0], corner[0] + own.shape[1])
        seen, cloth, quiet = (each[box].astype(np.float32) for each in (image, self.empty, self._quiet))
        strength = np.minimum(unlike_cloth(seen, cloth), lengths(seen - quiet) / NOTICED) * own
        mask = (strength > 1).astype(np.uint8)
        for pixel, radius in resting:
            _disc(mask, pixel - corner, 1.1 * radius, 0)
        # A cue is about half as thick as a ball, so this parts it from a ball that it touches.
        share = 0.6 if max(own.shape) > 12 * size else 0.4
        thin = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * int(share * size) + 1,) * 2)
        count, labels, stats, _ = cv2.connectedComponentsWithStats(
            cv2.morphologyEx(mask, cv2.MORPH_OPEN, thin)
        )
        wholes = cv2.connectedComponents(mask)[1]
        blobs = []
        for label in range(1, count):
            if not AREAS[0] / 2 < stats[label, cv2.CC_STAT_AREA] / (np.pi * size**2) < 2 * AREAS[1]:
                continue
            rows, columns = np.nonzero(labels == label)
            pixels = np.column_stack([columns, rows]) + corner
            is_whole = np.sum(wholes == wholes[rows[0], columns[0]]) < 2 * len(pixels)
            parts = _parts(pixels, seen[rows, columns], expected, size)
            for part in parts:
                at = rows[part], columns[part]
                if blob := self._blob(pixels[part], strength[at], seen[at], cloth[at], is_whole):
                    blob.is_alone &= len(parts) == 1
                    blobs.append(blob)
        return blobs

    def _blob(
        self, pixels: Floats, strength: Image, seen: Image, cloth: Image, is_whole: bool
    ) -> Blob | None:
        if len(pixels) < 4:
            return None
        weights = np.minimum(strength, 0.6 * strength.max())
        weights /= weights.sum()
        centre = weights @ pixels
        place = self.view.places(centre)
        radii = self._scale * self.view.discs(place)[1]
        area = len(pixels) / np.pi / abs(np.linalg.det(radii)) if np.isfinite(radii).all() else 0
        if not AREAS[0] < area < AREAS[1]:
            return None
        offsets = (pixels - centre) @ np.linalg.inv(radii)
        width, length = 2 * np.sqrt(np.abs(np.linalg.eigvalsh(offsets.T * weights @ offsets)))
        if width > WIDEST or (width < 0.6 and not is_whole):
            return None
        is_alone = bool(is_whole and 0.6 < width < 1.35)
        return Blob(centre, place, radii, weights @ seen**2, weights @ cloth**2, length, is_alone)

    def _sharpened(self, image: Image, blobs: list[Blob]) -> list[Blob]:
        """A slow ball's outline gives its centre better than its colours do, which shade and shadow shift."""
        if slow := [blob for blob in blobs if blob.length < 1.5]:
            pixels, radii = np.array([blob.pixel for blob in slow]), np.array([blob.radii for blob in slow])
            circles = centred_on_edges(self.view, image, self.empty, pixels, radii)
            for blob, pixel, grown, kept in zip(slow, *circles, strict=True):
                if kept > 0.5 and 0.8 < grown < 1.2:
                    blob.pixel, blob.place, blob.is_round = pixel, self.view.places(pixel), kept > 0.7
        if not blobs:
            return []
        possible = can_lie(self.view, np.array([blob.pixel for blob in blobs]))
        return [blob for blob, is_possible in zip(blobs, possible, strict=True) if is_possible]


def unlike_cloth(seen: Image, cloth: Image) -> Image:
    """Above 1 for a colour that is neither the cloth nor a shadow on it."""
    bright, change = lengths(cloth) + 1e-3, seen - cloth
    along = np.einsum("...i,...i->...", change, cloth) / bright
    hue = np.sqrt(np.maximum(lengths(change) ** 2 - along**2, 0))
    light = (
        np.maximum(along / BRIGHTER, 0) + np.maximum(-along - SHADOW * np.maximum(bright, 150), 0) / DARKER
    )
    return np.asarray(np.hypot(hue / HUE, light) / np.maximum(bright, 120))


def _parts(pixels: Floats, colours: Image, expected: Expected, size: float) -> list[Image]:
    """The indices of each ball's pixels. One ball may hide most of another, so colours count too."""
    near = np.flatnonzero(lengths(expected.pixels[:, None] - pixels[::3]).min(axis=1) < 0.4 * size + 1)
    if len(near) < 2:
        return [np.arange(len(pixels))]
    own = expected.colours[near, None]
    hues = lengths(own / lengths(own)[..., None] - colours / (lengths(colours)[:, None] + 1))
    nearest = (lengths(expected.pixels[near, None] - pixels) / size + 4 * hues).argmin(axis=0)
    return [np.flatnonzero(nearest == index) for index in range(len(near))]


def _halved(image: Image) -> Image:
    height, width = image.shape[0] // 2, image.shape[1] // 2
    return cv2.resize(image[: 2 * height, : 2 * width], (width, height), interpolation=cv2.INTER_AREA)


def _disc(mask: Image, centre: Floats, radius: float, value: int) -> None:
    cv2.circle(
        mask,
        (round(16 * centre[0]), round(16 * centre[1])),
        round(16 * radius),
        (value,),
        cv2.FILLED,
        shift=4,
    )
