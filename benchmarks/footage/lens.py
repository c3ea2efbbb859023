"""A phone's camera: where it stands, its barrel distortion, and the shake of a hand.

Pixels are counted from the centre of the top left one. The *plate* is a pinhole picture with a margin,
from which each frame is warped.
"""

from itertools import product

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

MARGIN = 1.2
GRID = 8
"""Pixels between the points at which a frame's warp is worked out."""


class Lens:
    def __init__(self, table, view, size, random, *, in_hand):
        length, width = table.length, table.width
        eyes = {
            "end": (-1.1, width / 2, 1.15),
            "side": (length / 2, -1.7, 1.2),
            "corner": (-0.9, -0.9, 1.2),
            "above": (length / 2, width / 2 - 0.25, 2.6),
        }
        self.eye = eyes[view] + random.uniform(-1, 1, 3) * (0.15, 0.15, 0.25)
        self.size, self.table = np.array(size), table
        self.plate_size = (MARGIN * self.size).round().astype(int)
        self.barrel = random.uniform(0.01, 0.06)
        """The share by which the picture's corner is drawn toward its centre."""
        self._aim(random.normal(0, 0.03), filled=random.uniform(0.85, 0.95))
        # A slow sway of about a quarter of a degree, and a tremor of a tenth of that.
        self._hertz = np.exp(
            random.uniform(np.log([[0.1], [0.3], [1], [6]]), np.log([[0.3], [1], [3], [11]]), (4, 3))
        )
        self._phases = random.uniform(0, 2 * np.pi, (4, 3))
        self._swings = np.radians([[0.35], [0.15], [0.05], [0.015]]) * in_hand

    def _aim(self, roll, filled):
        """Centres the table with its rails, and zooms until it fills that share of the frame."""
        table, out = self.table, self.table.frame_width
        rim = np.array([*product((-out, table.length + out), (-out, table.width + out), [0.05])]) - self.eye
        ahead = rim.mean(axis=0)
        for _ in range(8):
            ahead /= np.linalg.norm(ahead)
            right = np.cross(ahead, [0, 1, 0] if ahead[2] < -0.95 else [0, 0, 1])
            right /= np.linalg.norm(right)
            self.turn = Rotation.from_rotvec([0, 0, roll]).as_matrix() @ [
                right,
                np.cross(ahead, right),
                ahead,
            ]
            seen = (rim @ self.turn.T)[:, :2] / (rim @ self.turn[2])[:, None]
            ahead = self.turn.T @ [*(seen.min(axis=0) + seen.max(axis=0)) / 2, 1]
        self.focal = filled * (self.size / 2 / np.abs(seen).max(axis=0)).min()

    def depth(self, points):
        return (np.asarray(points) - self.eye) @ self.turn[2]

    def on_plate(self, points):
        ahead = (np.asarray(points) - self.eye) @ self.turn.T
        return self.focal * ahead[..., :2] / ahead[..., 2:] + (self.plate_size - 1) / 2

    def in_frame(self, points, t):
        ahead = (np.asarray(points) - self.eye) @ self.turn.T @ self._shake(t).T
        straight = bent = self.focal * ahead[..., :2] / ahead[..., 2:]
        for _ in range(20):
            bent = straight / self._stretch(bent)
        return bent + (self.size - 1) / 2

    def warp(self, t):
        """For each pixel of the frame at this time, its place on the plate."""
        u, v = (GRID * (np.arange(-1, side // GRID + 2) + 0.5) - side / 2 for side in self.size)
        bent = np.stack(np.meshgrid(u, v), axis=-1)
        rays = np.dstack([bent * self._stretch(bent) / self.focal, np.ones(bent.shape[:2])]) @ self._shake(t)
        coarse = self.focal * rays[..., :2] / rays[..., 2:] + (self.plate_size - 1) / 2
        fine = cv2.resize(coarse.astype(np.float32), None, fx=GRID, fy=GRID)
        return fine[GRID : GRID + self.size[1], GRID : GRID + self.size[0]]

    def behind_near_cushions(self):
        """The plate's pixels in which a cushion stands between the camera and any ball."""
        u, v = ((np.arange(side) - (side - 1) / 2) / self.focal for side in self.plate_size)
        rays = np.dstack([*np.meshgrid(u, v), np.ones((len(v), len(u)))]) @ self.turn
        at = self.eye[:2] + rays[..., :2] * (self.table.nose_height - self.eye[2]) / rays[..., 2:]
        far = np.array([self.table.length, self.table.width])
        return ((at < 0) & (self.eye[:2] < 0) | (at > far) & (self.eye[:2] > far)).any(axis=-1)

    def _stretch(self, bent):
        return 1 + self.barrel * np.sum(bent**2, axis=-1, keepdims=True) / np.sum((self.size / 2) ** 2)

    def _shake(self, t):
        angles = np.sum(self._swings * np.sin(2 * np.pi * self._hertz * t + self._phases), axis=0)
        return Rotation.from_rotvec(angles).as_matrix()
