"""A short drawn clip of one missed shot, for the tests of uploads."""

import numpy as np

from cuehall import Shot, simulate
from cuehall.tables.geometry import CAROM
from tests.camera.drawn import Drawn, write_clip

BALLS = {"white": (0.7, 0.5), "yellow": (2.3, 1.1), "red": (1.2, 0.62)}
MISS = {"aim": 10, "speed": 1.2}
STRUCK, SECONDS, RATE = 0.6, 4.4, 15
TABLE = Drawn(CAROM, size=(640, 360), zoom=1.02)


def write_miss(path, codec="libx264"):
    result, times = simulate(Shot(balls=BALLS, stroke=MISS)), np.arange(0, SECONDS, 1 / RATE)
    places = result.positions(np.maximum(times - STRUCK, 0))
    frames = (TABLE.picture({ball: rows[n] for ball, rows in places.items()}) for n in range(len(times)))
    return write_clip(path, zip(times, frames, strict=True), codec)
