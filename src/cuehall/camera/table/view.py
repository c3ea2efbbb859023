"""A table as one camera sees it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cuehall.camera.images import Image, lengths
from cuehall.physics.structs import Flags, Floats
from cuehall.tables.geometry import CUSHION_WIDTH, Geometry
from cuehall.tables.pinhole import Camera, corners_of

RISE = 0.006
"""m by which a cushion's back is higher than its nose."""
INWARD = np.array([(0, 1), (-1, 0), (0, -1), (1, 0)])
"""From each side. Side n runs from corner n to the next, so sides 0 and 2 are the long ones."""


@dataclass(frozen=True, eq=False)
class View:
    lens: Camera
    """For marks as `pinhole` measures them."""
    table: Geometry
    shape: tuple[int, int]
    """The working image's width and height."""
    cushion: float = CUSHION_WIDTH
    rise: float = RISE

    @cached_property
    def camera(self) -> Camera:
        """For the working image's pixels."""
        return self.lens.scaled(max(self.shape), np.divide(self.shape, 2) - 0.5)

    def pixels(self, places: Floats, height: float) -> Floats:
        return self.camera.sees(np.concatenate([places, np.full_like(places[..., :1], height)], axis=-1))

    def places(self, pixels: Image) -> Floats:
        """Of balls whose centres are seen there."""
        return self.camera.places(pixels, self.table.radius)

    def beside(self, side: int, along: Floats, inward: Floats, *, on_rail: bool = False) -> Floats:
        """Pixels by a cushion: a row for each share of its length, a column for each distance inward."""
        start, end = np.roll(corners_of(self.table), -side, axis=0)[:2, :2]
        places = start + along[:, None, None] * (end - start) + inward[:, None] * INWARD[side]
        return self.pixels(places, self.table.nose_height + on_rail * self.rise)

    def inward(self, places: Floats) -> Floats:
        """How far inside each side's nose the places are, on a new last axis."""
        return np.asarray(places @ INWARD.T + [0, self.table.length, self.table.width, 0])

    @cached_property
    def near_sides(self) -> list[int]:
        """Those that the camera looks over. They hide their own faces, and the foot of a ball beside them."""
        behind = -self.inward(self.lens.eye[:2])
        return [side for side in range(4) if behind[side] > 0.15 * self.lens.height]

    def discs(self, places: Floats) -> tuple[Floats, Floats]:
        """Balls' centres in pixels, and two radii of each, since off the lens's axis a ball is an ellipse."""
        centres = np.concatenate([places, np.full_like(places[..., :1], self.table.radius)], axis=-1)
        rays = centres - self.lens.eye
        rays /= lengths(rays)[..., None]
        across = self.lens.turn[0] - rays * (rays @ self.lens.turn[0])[..., None]
        across /= lengths(across)[..., None]
        down = rays[..., [1, 2, 0]] * across[..., [2, 0, 1]] - rays[..., [2, 0, 1]] * across[..., [1, 2, 0]]
        rim = np.stack(
            [centres, centres + self.table.radius * across, centres + self.table.radius * down], -2
        )
        seen = self.camera.sees(rim)
        return seen[..., 0, :], seen[..., 1:, :] - seen[..., :1, :]

    def radii(self, places: Floats) -> Floats:
        """Of balls there, in pixels."""
        return np.asarray(lengths(self.discs(places)[1]).mean(axis=-1))

    def is_hidden(self, pixels: Floats) -> Flags:
        """Whether a near cushion is in front of whatever lies on the cloth there."""
        inward = self.inward(self.camera.places(pixels, self.table.nose_height))
        return np.asarray((inward[..., self.near_sides] < 0).any(axis=-1))
