"""Telling slow motion from how gently the rolling balls slow down.

Film that is k times slower shows 1/k² of the cloth's drag. Cloths differ by a factor of about two, and a
phone's slow motion by one of 16 or 64, so those are told apart. Anything between is a question for the user.
"""

from collections.abc import Iterable
from math import sqrt

import numpy as np

from cuehall.camera.images import lengths
from cuehall.camera.reasons import Doubt, Unsure
from cuehall.physics.structs import Floats
from cuehall.tables.constants import physics_for
from cuehall.tables.geometry import Geometry

GRAVITY = 9.81
STRETCH = 0.45
"""m of a ball's way over which its slowing is measured."""
QUESTION, CERTAIN = 1.65, 2.7
"""Times slower than life."""
PHONES = 4, 8
"""120 and 240 frames a second, played at 30."""


def slowed_by(trails: Iterable[Floats], table: Geometry) -> tuple[float, list[Doubt]]:
    """How many times slower than life the film is taken to be."""
    stretches = [found for rows in trails for found in _stretches(rows)]
    if not stretches:
        return 1, []
    # A ball that slides slows some twenty times as fast as one that rolls.
    gentle = np.percentile([drag for _, drag in stretches], 25)
    speeds, drags = np.transpose([each for each in stretches if each[1] < 4 * gentle])
    physics, times = physics_for(table.name), 1.0
    for _ in range(3):
        usual = GRAVITY * (physics.rolling_friction + physics.rolling_friction_growth * times * speeds)
        times = sqrt(np.median(usual / drags))
    if times < QUESTION:
        return 1, []
    if times < CERTAIN:
        return 1, [Unsure.PACE.doubt(times=round(times))]
    nearest = min(PHONES, key=lambda each: abs(np.log(each / times)))
    return nearest, [Unsure.SLOW_MOTION.doubt(times=nearest)]


def _stretches(rows: Floats) -> list[tuple[float, float]]:
    """The speed and the deceleration on each straight stretch that shows them clearly."""
    kept = [0]
    for index in range(len(rows)):
        if lengths(rows[index, 1:] - rows[kept[-1], 1:]) > 0.01:
            kept.append(index)
    rows = rows[kept[1:]]
    way = np.append(0, np.cumsum(lengths(np.diff(rows[:, 1:], axis=0))))
    found = []
    for end in np.arange(way[-1], STRETCH / 2, -STRETCH / 3):
        part = rows[(way[: len(rows)] > end - STRETCH) & (way[: len(rows)] <= end)]
        if len(part) < 8 or lengths(chord := part[-1, 1:] - part[0, 1:]) < STRETCH / 2:
            continue
        along, across = (
            (part[:, 1:] - part[0, 1:]) @ np.array([chord, chord[::-1] * [1, -1]]).T
        ).T / lengths(chord)
        t = part[:, 0] - part[:, 0].mean()
        terms, covariance = np.polyfit(t, along, 2, cov=True)
        is_smooth = np.abs(across).max() < 0.012 and np.std(along - np.polyval(terms, t)) < 0.005
        # The lens and the fit of the camera may bend a stretch by a few millimetres too.
        if is_smooth and -terms[0] > max(4 * sqrt(covariance[0, 0]), 0.003 / t[-1] ** 2):
            found.append((terms[1], -2 * terms[0]))
    return found
