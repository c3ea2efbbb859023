"""Plain pictures and clips of a table, drawn with a camera that shares no code with the one under test."""

from fractions import Fraction

import av
import cv2
import numpy as np

from cuehall.shots.diagram.table import colour_of

BLUE, GREEN, GREY = (35, 105, 200), (25, 140, 85), (140, 144, 150)
EYES = {
    "above": (0.5, 0.45, 2.9),
    "end": (-0.6, 0.5, 1.5),
    "side": (0.5, -1.3, 1.7),
    "corner": (-0.4, -0.7, 1.6),
}
"""In lengths and widths of the table, and metres."""


class Drawn:
    def __init__(self, table, view="above", cloth=BLUE, size=(800, 450), *, diamonds=True, eye=None, zoom=1):
        self.table, self.size, self.focal = table, size, 0.75 * size[0] * zoom
        self.eye = np.multiply(eye or EYES[view], [table.length, table.width, 1])
        ahead = np.array([0.45 * table.length, 0.5 * table.width, 0]) - self.eye
        right = np.cross(ahead, [0, 1, 0] if view == "above" else [0, 0, 1])
        self.axes = np.array([each / np.linalg.norm(each) for each in (right, np.cross(ahead, right), ahead)])
        self.empty = np.full((2 * size[1], 2 * size[0], 3), (70, 55, 50), np.uint8)
        nose, cloth = table.nose_height, np.array(cloth)
        self._fill(self._rectangle(0.14, nose + 0.006), (95, 50, 25))
        self._fill(self._rectangle(0.05, nose + 0.006), cloth * 1.05)
        top = self.empty.copy()
        self._fill(self._rectangle(0, nose), cloth * 0.5)
        opening = (self.empty != top).any(axis=2)
        self._fill(self._rectangle(-0.01, 0), cloth)
        self.empty[~opening] = top[~opening]
        for (x, y), radius in table.pockets:
            turn = np.linspace(0, 6.28, 24)
            self._fill([(x + radius * np.cos(a), y + radius * np.sin(a), nose) for a in turn], (8, 8, 8))
        spots = [(n * table.length / 8, y) for n in range(1, 8) for y in (-0.095, table.width + 0.095)]
        spots += [(x, n * table.width / 4) for n in range(1, 4) for x in (-0.095, table.length + 0.095)]
        for spot in spots if diamonds else []:
            self._disc(self.empty, (*spot, nose + 0.006), 0.008, (235, 230, 215))

    def pixels(self, points):
        """From the top left corner of the picture."""
        seen = (np.array(points) - self.eye) @ self.axes.T
        return self.focal * seen[..., :2] / seen[..., 2:] + np.divide(self.size, 2)

    @property
    def corners(self):
        return self.pixels(self._rectangle(0, self.table.nose_height))

    def picture(self, balls):
        image = self.empty.copy()
        for name, place in sorted(balls.items(), key=lambda ball: -np.hypot(*(ball[1] - self.eye[:2]))):
            if np.isfinite(place).all():
                colour = tuple(bytes.fromhex(colour_of(name)[1:]))
                self._disc(image, (*place, self.table.radius), self.table.radius, colour)
        return cv2.resize(image, self.size, interpolation=cv2.INTER_AREA)

    def _rectangle(self, beyond, height):
        length, width = self.table.length + beyond, self.table.width + beyond
        return [
            (x, y, height)
            for x, y in ((-beyond, -beyond), (length, -beyond), (length, width), (-beyond, width))
        ]

    def _fixed(self, points):
        return (16 * (2 * self.pixels(points) - 0.5)).round().astype(np.int32)

    def _fill(self, points, colour):
        cv2.fillPoly(self.empty, [self._fixed(points)], np.array(colour).tolist(), shift=4)

    def _disc(self, image, centre, radius, colour):
        size = round(32 * self.focal * radius / ((centre - self.eye) @ self.axes[2]))
        cv2.circle(image, self._fixed(centre).tolist(), size, colour, cv2.FILLED, shift=4)


def write_picture(path, image):
    cv2.imwrite(str(path), image[..., ::-1])
    return path


def write_clip(path, frames, codec="libx264", rotation=0, **container_options):
    """`frames` are pairs of a time and an image."""
    quick = {
        "libx264": {"preset": "ultrafast", "crf": "20"},
        "libx265": {"preset": "ultrafast", "x265-params": "log-level=none:pools=none"},
        "libvpx-vp9": {"deadline": "realtime", "cpu-used": "8", "crf": "25"},
    }
    with av.open(str(path), "w", container_options=container_options) as container:
        stream = container.add_stream(codec, rate=25, options=quick.get(codec, {}))
        stream.codec_context.time_base = Fraction(1, 1000)
        if rotation:
            stream.set_display_rotation(rotation)
        for index, (time, image) in enumerate(frames):
            frame = av.VideoFrame.from_ndarray(
                np.ascontiguousarray(np.rot90(image, -rotation // 90)), "rgb24"
            )
            if not index:
                stream.width, stream.height = frame.width, frame.height
            frame.pts, frame.time_base = round(1000 * time), Fraction(1, 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def misses(table, found, true):
    """Metres between rows of places. A table that is turned end for end is the same position."""
    found, true = np.array(found), np.array(true)
    return min(
        (np.hypot(*(each - true).T) for each in (found, [table.length, table.width] - found)), key=np.sum
    )
