"""Fitting the camera to the cushions' edges, which also show how much its lens bends straight lines.

Two edges of a cushion can be seen. Its back, where the cloth meets the rail, is plain on every side, but
cushions differ in width. Its nose is where the bright top gives way to the shaded face, which only shows on
the sides that face the camera. So both are measured, and the width is fitted with the camera.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.ndimage import uniform_filter1d
from scipy.optimize import least_squares

from cuehall.camera.images import Image, lengths, peak_places, sampled
from cuehall.camera.table.outline import Outline
from cuehall.camera.table.view import INWARD, RISE, View
from cuehall.physics.structs import Floats
from cuehall.tables.geometry import CUSHION_WIDTH
from cuehall.tables.pinhole import MOST_MISFIT, Camera, corners_of, fit_camera

PIECES, SAMPLES = 14, 8
"""Each side is measured in so many pieces, each the mean of so many lines across it."""
STEP = 0.002
"""m between samples across a cushion."""
RAIL = 0.07
"""m. A rail is at least this wide."""
WIDTH_SPREAD, RISE_SPREAD, BEND_SPREAD = 0.008, 0.003, 0.04
FAINTEST_BACK, FAINTEST_NOSE = 0.04, 0.02
"""Steps in colour, as shares of the brightness."""


class Fitted(NamedTuple):
    view: View
    misfit: float
    """In variances, of the camera and the cushions' shape from what is usual."""
    backs: Floats
    """For each side, the share of its pieces whose back is where the view puts it."""
    noses: dict[int, float]
    """The same share of the nose, for each side that faces the camera."""

    @property
    def nose_share(self) -> float:
        """The worst side counts for half, since one wrong side is a wrong table."""
        shares = list(self.noses.values()) or [0.0]
        return (min(shares) + sum(shares) / len(shares)) / 2


def fit_edges(image: Image, outline: Outline, view: View) -> list[Fitted]:
    """One fit, and a second if a side shows no nose. A far cushion's dark face can pass for the rail."""
    first = _fit(image, outline, view, 0.12)
    faceless = [side for side, share in first.noses.items() if share < 0.5]
    if not faceless or first.misfit > MOST_MISFIT or first.backs.min() < 0.3:
        return [first]
    view, corners = first.view, corners_of(first.view.table)
    moved = corners.copy()
    for side in faceless:
        face = view.table.nose_height * view.inward(view.lens.eye[:2])[side] / view.lens.height
        moved[[side, (side + 1) % 4], :2] -= INWARD[side] * (view.cushion + max(face, 0) + 0.01)
    lens = fit_camera(view.lens.sees(moved), corners, view.lens.bend).camera
    return [first, _fit(image, outline, replace(view, lens=lens), 0.05)]


def _fit(image: Image, outline: Outline, view: View, first_reach: float) -> Fitted:
    # The outline may have followed a nose or a shadow, so the first search is wide and forgiving.
    for reach, slack, with_noses in ((first_reach, 4.0, False), (0.03, 1.5, True), (0.015, 0.8, True)):
        points = [_backs(image, outline, view, side, reach) for side in range(4)]
        if with_noses:
            points += [_noses(image, view, side) for side in range(4) if side not in view.near_sides]
        seen = np.vstack(points)
        if len(seen) < PIECES or not np.isfinite(_misses(view, seen)).all():
            return Fitted(view, np.inf, np.zeros(4), {})
        view = _adjusted(view, seen, slack)
    close = np.abs(_misses(view, seen)) < np.maximum(1.5, 0.005 * seen[:, 4])
    noses, backs = (
        np.bincount(seen[close & (seen[:, 3] == n), 2].astype(int), minlength=4) / PIECES for n in (0, 1)
    )
    facing = {side: float(noses[side]) for side in range(4) if side not in view.near_sides}
    return Fitted(view, float(np.sum(np.square(_oddness(view)))), backs, facing)


def _across(
    image: Image, view: View, side: int, inward: Floats, *, on_rail: bool
) -> tuple[Floats, Floats, Floats]:
    """Each piece's pixels from the rail inward, its colours there, and its pixels to the metre."""
    pixels = view.beside(side, np.linspace(0.06, 0.94, PIECES * SAMPLES), inward, on_rail=on_rail)
    colours = sampled(image, pixels).reshape(PIECES, SAMPLES, -1, 3).mean(axis=1)
    pixels = pixels.reshape(PIECES, SAMPLES, -1, 2)
    (dx, dy), (in_x, in_y) = (pixels[:, -1, 0] - pixels[:, 0, 0]).T, (pixels[:, 0, -1] - pixels[:, 0, 0]).T
    return pixels, colours, np.abs(dx * in_y - dy * in_x) / np.hypot(dx, dy) / np.ptp(inward)


def _steps(colours: Floats, scale: Floats) -> Floats:
    """The change inward over about two pixels, as a share of the brightness."""
    half = int(np.clip(np.nan_to_num(1 / np.median(scale) / STEP), 1, 8) + 0.5)
    soft = uniform_filter1d(colours, 2 * (half // 2) + 1, axis=1)
    padded = np.pad(soft, ((0, 0), (half, half), (0, 0)), mode="edge")
    return np.asarray(
        (padded[:, 2 * half :] - padded[:, : -2 * half]) / (lengths(soft).max(axis=1) + 20)[:, None, None]
    )


def _backs(image: Image, outline: Outline, view: View, side: int, reach: float) -> Floats:
    inward = np.arange(-reach - RAIL, reach + RAIL, STEP) - view.cushion
    pixels, colours, scale = _across(image, view, side, inward, on_rail=True)
    cloth, span = np.cumsum(outline.is_cloth(pixels).mean(axis=1), axis=1), round(RAIL / STEP)
    before = (cloth[:, span:-span] - cloth[:, : -2 * span]) / span
    after = (cloth[:, span + span // 2 : -span + span // 2] - cloth[:, span:-span]) / (span // 2)
    strength = (
        lengths(_steps(colours, scale))[:, span:-span]
        * np.clip(2 * (after - before), 0, 1)
        * (1 - before / 2)
    )
    return _points(pixels[:, :, span:-span], strength, FAINTEST_BACK, side, 1, scale)


def _noses(image: Image, view: View, side: int) -> Floats:
    inward = np.arange(0.028, 0.08, STEP) - view.cushion
    pixels, colours, scale = _across(image, view, side, inward, on_rail=False)
    return _points(pixels, -_steps(colours, scale).sum(axis=2) / np.sqrt(3), FAINTEST_NOSE, side, 0, scale)


def _points(
    pixels: Floats, strength: Floats, faintest: float, side: int, is_back: int, scale: Floats
) -> Floats:
    """Rows of x, y, the side, 1 for a back or 0 for a nose, and pixels to the metre."""
    peaks, middles = peak_places(strength), pixels[:, SAMPLES // 2 - 1 : SAMPLES // 2 + 1].mean(axis=1)
    low, rows = np.clip(peaks.astype(int), 0, strength.shape[1] - 2), np.arange(PIECES)
    found = middles[rows, low] + (peaks - low)[:, None] * (middles[rows, low + 1] - middles[rows, low])
    clear = (strength.max(axis=1) > faintest) & (peaks > 1) & (peaks < strength.shape[1] - 2)
    return np.asarray(np.column_stack([found, np.full((PIECES, 2), (side, is_back)), scale])[clear])


def _misses(view: View, seen: Floats) -> Floats:
    """In pixels."""
    rays, eye, is_back = view.camera.rays(seen[:, :2]), view.lens.eye, seen[:, 3]
    drop = view.table.nose_height + is_back * view.rise - eye[2]
    places = eye[:2] + rays[:, :2] * (drop / np.minimum(rays[:, 2], -1e-6))[:, None]
    inward = view.inward(places)[np.arange(len(seen)), seen[:, 2].astype(int)]
    return np.asarray((inward + is_back * view.cushion) * seen[:, 4])


def _oddness(view: View) -> list[float]:
    shape = (view.cushion - CUSHION_WIDTH) / WIDTH_SPREAD, (view.rise - RISE) / RISE_SPREAD
    return [*view.lens.oddness, *shape, np.arcsinh(view.lens.bend / BEND_SPREAD)]


def _adjusted(view: View, seen: Floats, slack: float) -> View:
    def changed(figures: Floats) -> View:
        lens = Camera.of(figures, figures[9])
        return replace(view, lens=lens, cushion=figures[10], rise=figures[11])

    def misfits(figures: Floats) -> Floats:
        tried = changed(figures)
        misses = _misses(tried, seen) / slack
        # Cauchy's loss, for the edges alone: an arm or a pocket puts a few of them far off.
        return np.concatenate([np.sign(misses) * np.sqrt(np.log1p(misses**2)), _oddness(tried)])

    start = np.array([*view.lens.figures, view.lens.bend, view.cushion, view.rise])
    low, high = np.full(12, -np.inf), np.full(12, np.inf)
    low[[6, 9]], high[[6, 9]] = (np.log(0.1), -0.8), (np.log(10), 0.3)
    return changed(least_squares(misfits, start, bounds=(low, high), x_scale="jac", ftol=1e-3, max_nfev=20).x)
