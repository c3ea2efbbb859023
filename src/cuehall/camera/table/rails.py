"""What the rails show: diamonds and pockets."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import median_filter

from cuehall.camera.images import Image, lengths, sampled
from cuehall.camera.table.view import View

STEPS = 512
UNLIKE = 0.2
"""A pocket's hue differs from its cushion's by this angle, unless it is half or twice as bright."""


class Rails(NamedTuple):
    quarters: int
    """Diamonds at a quarter, a half or three quarters of any side. Both readings of a table have them."""
    eighths: int
    """Diamonds between those on the long sides, less any on the short sides, which should have none."""
    corner_pockets: int
    middle_pockets: int
    """On the long sides, less any on the short sides."""

    @property
    def has_pockets(self) -> bool:
        return self.corner_pockets >= 3 or self.corner_pockets + self.middle_pockets >= 4


def read_rails(image: Image, view: View) -> Rails:
    diamonds = np.array([_diamonds(image, view, side) for side in range(4)])
    # Each cushion's top, from its back at one corner to its back at the next.
    along, depths = np.linspace(-0.02, 1.02, 209), -view.cushion * np.array([0.3, 0.5, 0.7])
    unlike = []
    for side in range(4):
        overhang = 0.7 * view.cushion / (view.table.width if side % 2 else view.table.length)
        top = sampled(image, view.beside(side, np.clip(along, -overhang, 1 + overhang), depths, on_rail=True))
        usual = median_filter(top.mean(axis=1), (61, 1), mode="mirror")[:, None]
        ratio = (lengths(top + 6.0) / lengths(usual + 6)).clip(1e-3)
        hue = lengths((top + 6.0) / ratio[..., None] - usual - 6) / lengths(usual + 6)
        unlike.append(((hue > UNLIKE) | (np.abs(np.log(ratio)) > 0.7)).mean(axis=1))
    gaps = np.array(unlike)
    corners = (gaps[:, :12].mean(axis=1) + np.roll(gaps[:, -12:].mean(axis=1), 1)) / 2 > 0.15
    middles = gaps[:, 101:108].mean(axis=1) > 0.25
    sign = np.array([1, -1, 1, -1])
    return Rails(
        int(diamonds[:, 1::2].sum()),
        int(sign @ diamonds[:, ::2].sum(axis=1)),
        int(corners.sum()),
        int(sign @ middles),
    )


def _diamonds(image: Image, view: View, side: int) -> Image:
    """Whether a small spot stands out of the rail at each eighth of the side."""
    depths = -view.cushion - np.arange(0.018, 0.066, 0.004)
    rail = sampled(image, view.beside(side, np.linspace(0, 1, STEPS + 1), depths, on_rail=True)).mean(axis=2)
    before, spot, after = rail[:-16], rail[8:-8], rail[16:]
    stands_out = np.maximum(spot - np.maximum(before, after), np.minimum(before, after) - spot).max(axis=1)
    peaks = np.array([stands_out[n * STEPS // 8 - 12 : n * STEPS // 8 - 3].max() for n in range(1, 8)])
    return np.asarray(peaks > 2 * np.percentile(stands_out, 70) + 6)
