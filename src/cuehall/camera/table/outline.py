"""Rough outlines of what may be a table's cloth: smooth regions of one colour with four straight sides."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import cv2
import numpy as np

from cuehall.camera.images import Image, lengths, sampled
from cuehall.physics.structs import Floats

SIDE = 480
"""Pixels along the picture's longer side at which outlines are looked for."""
SMOOTH = 0.012
"""The most that cloth changes from a pixel to the next, as a share of its brightness."""
DARKEST = 40
LEAST_SHARE = 0.01
"""Of the picture."""
ON_LINE = 2.0
"""Pixels."""
LEAST_SCORE = 0.3
LEAST_SHOWN = 0.95
"""The share of a table's area that must be in the picture."""


class Tolerance(NamedTuple):
    """How far cloth may stray from its colour: the angle between the two, and the ratio of brightness."""

    angle: float
    darkest: float
    brightest: float


TOLERANCES = Tolerance(0.26, 0.3, 1.7), Tolerance(0.14, 0.45, 1.45), Tolerance(0.08, 0.7, 1.25)
"""Shaded cushions need a wide one, and grey cloth beside grey rails a narrow one."""


class Outline(NamedTuple):
    corners: Floats | None
    """In the image's pixels. None for cloth that runs out of the picture."""
    cloth: Image
    """1 where the colour is the cloth's, and 0 elsewhere, at `scale` times the image's size."""
    scale: float
    score: float

    def is_cloth(self, pixels: Floats) -> Image:
        return sampled(self.cloth, (pixels + 0.5) * self.scale - 0.5)


def outlines(image: Image) -> Iterator[Outline]:
    """The likeliest first."""
    scale = min(SIDE / max(image.shape), 1)
    small = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA).astype(np.float32) + 6
    brightness = lengths(small)
    for region in _smooth_regions(small):
        colour = _spread(small, region)
        ratio = brightness / lengths(colour)
        cosine = np.einsum("ijk,ijk->ij", small, colour) * ratio / brightness**2
        found = []
        for angle, darkest, brightest in TOLERANCES:
            cloth = ((cosine > np.cos(angle)) & (ratio > darkest) & (ratio < brightest)).astype(np.uint8)
            if fitted := _four_sides(cloth, region):
                corners = None if fitted[0] is None else (fitted[0] + 0.5) / scale - 0.5
                found.append(Outline(corners, cloth.astype(np.float32), scale, fitted[1]))
        yield from sorted(found, key=lambda outline: -outline.score)


def _smooth_regions(small: Image) -> list[Image]:
    soft = cv2.GaussianBlur(small, (0, 0), 1.2)
    slope = np.hypot(*(lengths(cv2.Sobel(soft, cv2.CV_32F, dx, 1 - dx)) for dx in (0, 1))) / 8
    slope /= lengths(soft) + 20
    # In a noisy picture nothing is as smooth as cloth usually is.
    smooth = (slope < max(SMOOTH, 2 * np.percentile(slope[::3, ::3], 20))) & (lengths(soft) > DARKEST)
    opened = cv2.morphologyEx(smooth.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    _, labels, stats, _ = cv2.connectedComponentsWithStats(opened, connectivity=4)
    areas = stats[:, cv2.CC_STAT_AREA]
    regions = [labels == n for n in 1 + np.argsort(-areas[1:])[:6] if areas[n] > LEAST_SHARE * labels.size]

    def promise(region: Image) -> float:
        """A floor or a wall is seldom as bright as a lit table, or as blue or green, and reaches the edge."""
        red, green, blue = small[region][::7].mean(axis=0)
        at_edge = region.sum() - region[1:-1, 1:-1].sum() > 0.1 * SIDE
        return float(
            region.sum() * (max(green, blue) + 2 * max(max(green, blue) - red, 0)) / (1 + 2 * at_edge)
        )

    return sorted(regions, key=promise, reverse=True)[:4]


def _spread(small: Image, region: Image) -> Image:
    """The region's colour at every pixel, as the light varies over it and would go on beyond it."""
    weighted = np.dstack([small * region[..., None], region]).astype(np.float32)
    tiny = cv2.resize(weighted, None, fx=1 / 8, fy=1 / 8, interpolation=cv2.INTER_AREA)
    mixed = cv2.GaussianBlur(tiny, (0, 0), 2) + 0.01 * cv2.GaussianBlur(tiny, (0, 0), 6)
    mixed += 1e-4 * tiny.mean(axis=(0, 1))
    return cv2.resize(mixed[..., :3] / mixed[..., 3:], small.shape[1::-1])


def _four_sides(cloth: Image, region: Image) -> tuple[Floats | None, float] | None:
    # Closing joins what a cue, or the shadow under a cushion's nose, has parted.
    closed = cv2.morphologyEx(cloth, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    _, labels = cv2.connectedComponents(closed, connectivity=4)
    whole = (labels == np.bincount(labels[region], minlength=2)[1:].argmax() + 1).astype(np.uint8)
    contours, _ = cv2.findContours(whole, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    if not contours:
        return None
    contour = max(contours, key=len)
    cv2.drawContours(whole, [contour], 0, (1,), cv2.FILLED)
    height, width = cloth.shape
    edge = contour[:, 0].astype(float)
    inner = edge[((edge > 0) & (edge < [width - 1, height - 1])).all(axis=1)]
    if len(inner) < 0.2 * SIDE:
        return None
    body = 4 * np.argwhere(whole[::4, ::4])[:, ::-1].astype(float)
    lines = _straight_parts(inner, body.mean(axis=0))
    away = np.ones_like(whole)
    away[inner[:, 1].astype(int), inner[:, 0].astype(int)] = 0
    near_edge = np.pad(cv2.distanceTransform(away, cv2.DIST_L2, 3) <= ON_LINE, 1).astype(np.float32)

    best, best_score = None, LEAST_SCORE
    for four in combinations(lines, 4):
        corners, score = _quadrilateral(np.array(four), body, near_edge)
        if score > best_score:
            best, best_score = corners, score
    if best is not None:
        frame = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
        shown, _ = cv2.intersectConvexConvex(best.astype(np.float32), frame)
        return (best if shown > LEAST_SHOWN * cv2.contourArea(best.astype(np.float32)) else None), best_score
    runs_out = len(inner) < 0.92 * len(edge) and len(lines) >= 2
    straight = (
        runs_out and np.mean(np.abs(inner @ lines[:4, :2].T - lines[:4, 2]).min(axis=1) < ON_LINE) > 0.5
    )
    return (None, 0.0) if straight else None


def _straight_parts(edge: Floats, inside: Floats) -> Floats:
    """Lines through the most points of an edge, as rows of an outward normal and a distance."""
    lines: list[list[float]] = []
    while len(lines) < 7 and len(edge) > 0.05 * SIDE:
        starts = np.linspace(0, len(edge) - 1, 60).astype(int)
        chords = np.vstack([edge[(starts + len(edge) // n) % len(edge)] - edge[starts] for n in (24, 7)])
        normals = chords[:, ::-1] * [1, -1] / np.maximum(lengths(chords), 1e-9)[:, None]
        normals[~normals.any(axis=1)] = 1, 0
        reaches = np.einsum("ij,ij->i", normals, np.tile(edge[starts], (2, 1)))
        on = np.abs(edge @ normals.T - reaches) < ON_LINE
        points = edge[on[:, on.sum(axis=0).argmax()]]
        if len(points) < 0.03 * SIDE:
            break
        dx, dy, x, y = cv2.fitLine(points.astype(np.float32), cv2.DIST_HUBER, 0, 0.01, 0.01).ravel()
        normal = np.array([dy, -dx], float) * np.copysign(1, dy * (x - inside[0]) - dx * (y - inside[1]))
        lines.append([*normal, normal @ (x, y)])
        edge = edge[np.abs(edge @ normal - lines[-1][2]) > 1.25 * ON_LINE]
    return np.reshape(lines, (-1, 3))


def _quadrilateral(lines: Floats, body: Floats, near_edge: Image) -> tuple[Floats, float]:
    """Its corners, and how well it covers the cloth and keeps to its edge, from 0 to 1."""
    lines = lines[np.argsort(np.arctan2(lines[:, 1], lines[:, 0]))]
    meetings = np.cross(lines * [1, 1, -1], np.roll(lines, -1, axis=0) * [1, 1, -1])
    if meetings[:, 2].min() < 0.1:
        return lines, 0.0
    corners = meetings[:, :2] / meetings[:, 2:]
    if (corners @ lines[:, :2].T - lines[:, 2]).max() > 0.1:
        return corners, 0.0
    covered = 16 * (body @ lines[:, :2].T - lines[:, 2] < ON_LINE).all(axis=1).sum()
    overlap = covered / max(
        cv2.contourArea(corners.astype(np.float32)) + 16 * len(body) - covered, covered, 1
    )
    along = corners + np.linspace(0.05, 0.95, 40)[:, None, None] * (np.roll(corners, -1, axis=0) - corners)
    kept = sampled(near_edge, along + 1).mean(axis=0)
    return corners, float(overlap**2 * kept.mean() * min(kept.min() / 0.4, 1))
