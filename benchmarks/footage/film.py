"""Frames of a run of shots, with motion blur, uneven light, a lens and a sensor's noise."""

from itertools import cycle

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from footage.player import draw_player

REDRAWN_METRES, REDRAWN_SECONDS = 0.012, 0.06
"""Until a ball has gone so far and so long, its last picture is moved along."""


class Film:
    def __init__(self, studio, lens, random):
        self._studio, self._lens, self._random = studio, lens, random
        self._light = np.clip(0.9 + 0.13 * self._clouds(4, 1), 0.55, 1.2) * random.uniform(0.93, 1.05, 3)
        self._room = random.uniform(50, 110) * np.array([0.8, 0.9, 1.05]) + 14 * self._clouds(12, 1)
        self._room += 5 * self._clouds(60, 3)
        self._open = ~lens.behind_near_cushions()[..., None]
        width, height = lens.size
        self._noises = cycle([random.normal(0, 2.5, (height, width, 3)).astype(np.int8) for _ in range(7)])

    def still(self, balls):
        return self._exposed(self._plate(balls), self._lens.warp(0))

    def frames(self, played, times, exposure, *, in_hand):
        """`played` has each shot's start and result. Each frame's exposure is centred on its time."""
        lens, empty, warp = self._lens, self._plate({}), self._lens.warp(0)
        paths = _paths(played, times[:, None] + exposure * np.linspace(-0.5, 0.5, 9))
        poses = self._poses(played, times)
        tiles, sprites = self._studio.balls([pose for frame in poses for pose in frame]), {}
        for index, t in enumerate(times):
            for name, *_ in poses[index]:
                sprites[name] = _sprite(*next(tiles))
            plate = empty.copy()
            seen = {name: path[index] for name, path in paths.items() if not np.isnan(path[index]).any()}
            for name in sorted(seen, key=lambda name: -lens.depth(seen[name][4])):
                self._smear(plate, sprites[name], lens.on_plate(seen[name]))
            for start, result in played:
                draw_player(plate, lens, result.shot, t - start)
            yield self._exposed(plate, lens.warp(t) if in_hand else warp)

    def _poses(self, played, times):
        """For each frame, the balls that are drawn anew."""
        poses = [[] for _ in times]
        spins = _paths(played, times, "spin")
        for name, places in _paths(played, times).items():
            turn, drawn = Rotation.random(rng=self._random), 0
            for index in np.flatnonzero(~np.isnan(places[:, 0])):
                turn = Rotation.from_rotvec(spins[name][index] * (times[1] - times[0])) * turn
                gone = np.linalg.norm(places[index] - places[drawn])
                if index == 0 or (gone > REDRAWN_METRES and times[index] - times[drawn] > REDRAWN_SECONDS):
                    poses[index].append((name, places[index, :2], turn.as_quat()))
                    drawn = index
        return poses

    def _smear(self, plate, sprite, path):
        """Adds the light of a ball all along its path, as a sensor does."""
        side, steps = len(sprite), 1 + int(np.hypot(*np.ptp(path, axis=0)))
        left, top = np.floor(path.min(axis=0) - side / 2).astype(int).tolist()
        width, height = (np.ptp(path, axis=0) + side + 2).astype(int).tolist()
        total, moments = np.zeros((height, width, 4), np.float32), (np.arange(steps) + 0.5) / steps
        for u, v in zip(
            *(np.interp(moments, np.linspace(0, 1, len(path)), axis) for axis in path.T), strict=True
        ):
            shift = np.array([[1, 0, u - left - (side - 1) / 2], [0, 1, v - top - (side - 1) / 2]])
            total += cv2.warpAffine(sprite, shift, (width, height))
        area = np.s_[top : top + height, left : left + width]
        total *= self._open[area] / steps
        light = (plate[area] / 255) ** 2 * (1 - total[..., 3:]) + total[..., :3] * self._light[area] ** 2
        plate[area] = np.clip(255 * np.sqrt(np.maximum(light, 0)) + 0.5, 0, 255)

    def _plate(self, balls):
        picture = self._studio.picture(balls)
        alpha = picture[..., 3:] / 255
        return np.clip((picture[..., :3] * alpha + self._room * (1 - alpha)) * self._light, 0, 255).astype(
            np.uint8
        )

    def _exposed(self, plate, warp):
        frame = cv2.remap(plate, warp, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
        return cv2.add(frame, next(self._noises), dtype=cv2.CV_8U)

    def _clouds(self, across, channels):
        coarse = self._random.normal(size=(across, across, channels)).astype(np.float32)
        return np.atleast_3d(
            cv2.resize(coarse, self._lens.plate_size.tolist(), interpolation=cv2.INTER_CUBIC)
        )


def _paths(played, times, what="position"):
    """Each ball's centre in three dimensions, or its spin, at these times."""
    paths = {}
    for start, result in played:
        for name, states in result.states(times - start).items():
            values = getattr(states, what)
            if what == "position":
                values = np.insert(values, 2, result.shot.geometry.radius, axis=-1)
            paths[name] = np.where(times[..., None] >= start, values, paths.get(name, values))
    return paths


def _sprite(tile, side):
    """In linear light, multiplied by alpha. A shadow's alpha was meant for gamma-coded colours."""
    colour, alpha = tile[..., :3] / 255, tile[..., 3:] / 255
    linear = np.dstack(
        [colour**2 * alpha, np.where(colour.any(axis=2, keepdims=True), alpha, 1 - (1 - alpha) ** 2)]
    )
    return cv2.resize(linear.astype(np.float32), (side, side), interpolation=cv2.INTER_AREA)
