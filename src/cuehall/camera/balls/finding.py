"""Balls at rest: round edges of the size that a ball has there, with cloth or other balls round them."""

from typing import NamedTuple

import cv2
import numpy as np

from cuehall.camera.balls.cloth import Empty
from cuehall.camera.images import Image, lengths, peak_places, sampled
from cuehall.camera.table.view import View
from cuehall.physics.structs import Flags, Floats

_ANGLES = np.linspace(0, 2 * np.pi, 24, endpoint=False)
RING = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_SPIRAL = np.arange(120) + 0.5
FACE = np.sqrt(_SPIRAL / 120)[:, None] * np.column_stack([np.cos(2.4 * _SPIRAL), np.sin(2.4 * _SPIRAL)])
"""Points spread evenly over a disc of radius 1."""
FACE_REACH = 0.86
"""Of a radius. Further out a ball's colour mixes with the cloth's."""
SIZES = 1.11 ** np.arange(-2, 5)
"""Of a ball, against what the table's size makes it. A seven-foot table has a nine-foot table's balls."""
RAY = np.linspace(0.55, 1.45, 19)
DIFFERS = 0.16
"""From the empty table, as a share of its brightness."""
FAINT_EDGE = 0.02
"""The change in a pixel, as a share of the brightness, at which an edge counts half."""
LEAST_SCORE, CLEAR_SCORE, WHOLE_SCORE = 0.48, 0.58, 0.66
MOST_CANDIDATES = 20_000
BEYOND = 0.02
"""m by which a ball may be seen inside a cushion, besides two pixels."""


class Face(NamedTuple):
    points: Floats
    """Those of `FACE` that no cushion hides."""
    colours: Image


class Ball(NamedTuple):
    pixel: Floats
    place: Floats
    score: float
    """From 0 to 1."""
    face: Face


class Circles(NamedTuple):
    centres: Floats
    sizes: Floats
    """Against the radii that were expected."""
    kept: Floats
    """The share of the edge that keeps to the circle."""


def find_balls(image: Image, empty: Empty, scale: float | None = None) -> tuple[list[Ball], float]:
    """The clearest first, and their scale against what the table's size makes them, unless that is given."""
    view = empty.cloth.view
    change = difference(image, empty.image)
    differs = ((lengths(change) > DIFFERS) & (empty.cloth.reach > 0)).astype(np.float32)
    pixels = _candidates(view, differs)
    if not len(pixels):
        return [], 1.0
    radii = view.discs(view.places(pixels))[1]
    shown = ~view.is_hidden(pixels[:, None] + 1.1 * RING @ radii)
    filled = _filled(view, differs, pixels, radii)
    kept = np.flatnonzero((filled > 0.55) & (shown.mean(axis=1) > 0.25))[:MOST_CANDIDATES]
    pixels, radii, shown = pixels[kept], radii[kept], shown[kept]
    edges = _roundness(change, pixels, radii)
    # An edge counts within a size of the ball's, since the candidates are a few pixels apart.
    near = np.maximum(np.maximum(edges[:-2], edges[2:]) * 0.85, edges[1:-1])
    scores = (near * shown).sum(axis=2) / np.maximum(shown.sum(axis=1), 0.42 * len(RING))
    sizes = SIZES[1:-1]
    apart = [_apart(view, pixels, size * radii, each) for size, each in zip(sizes, scores, strict=True)]
    best = int(np.argmax([np.sum(each[rows][:8] ** 4) for each, rows in zip(scores, apart, strict=True)]))
    best = int(np.abs(sizes - scale).argmin()) if scale else best
    rows, radii = apart[best], sizes[best] * radii
    if not rows:
        return [], 1.0
    centres, grown, _ = centred_on_edges(view, image, empty.image, pixels[rows], radii[rows])
    scale = scale or float(sizes[best] * np.median(grown[: max(len(rows) // 2, 1)]))
    radii, scores = radii[rows] * scale / sizes[best], scores[best, rows]
    scores = scores * _alone(differs, centres, radii, scores)
    balls = [
        Ball(centre, view.places(centre), float(score), face_of(view, image, centre, radius))
        for centre, radius, score in zip(centres, radii, scores, strict=True)
        if score > LEAST_SCORE and can_lie(view, centre)
    ]
    balls.sort(key=lambda ball: -ball.score)
    return [ball for n, ball in enumerate(balls) if not _is_shadow(view, ball, balls[:n])], scale


def difference(image: Image, empty: Image) -> Image:
    """As a share of the empty table's brightness."""
    usual = empty.astype(np.float32)
    return np.asarray((image - usual) / np.maximum(lengths(usual), 100)[..., None])


def can_lie(view: View, pixels: Floats) -> Flags:
    """Whether a ball's centre can be there: on the cloth, or in a pocket's mouth but not over its hole."""
    places, table = view.places(pixels), view.table
    blur = np.maximum(*(lengths(view.places(pixels + step) - places) for step in 2 * np.eye(2)))
    inward = view.inward(places).min(axis=-1)
    allowed = inward > table.radius - BEYOND - blur
    for centre, radius in table.pockets:
        away = lengths(places - centre)
        allowed = (allowed | ((away < 2 * radius) & (inward > 0))) & (away > radius + 0.3 * table.radius)
    return np.asarray(allowed)


def face_of(view: View, image: Image, centre: Floats, radii: Floats) -> Face:
    pixels = centre + FACE_REACH * FACE @ radii
    hidden = view.is_hidden(pixels)
    shown = ~hidden | hidden.all()
    return Face(FACE[shown], sampled(image, pixels[shown]).astype(np.float32))


def centred_on_edges(view: View, image: Image, empty: Image, pixels: Floats, radii: Floats) -> Circles:
    """The circles that best follow the edges near these."""
    grown = np.ones(len(pixels))
    terms = np.column_stack([RING, np.ones(len(RING))])
    for spread in (0.3, 0.15):
        rays = pixels[:, None, None] + (RING[:, None] * RAY[:, None]) @ radii[:, None]
        colours, usual = sampled(image, rays).astype(np.float32), sampled(empty, rays).astype(np.float32)
        change = colours - usual
        # A shadow's edge is one of brightness alone, so a change of hue counts for more.
        usual /= lengths(usual)[..., None] + 1e-3
        change -= 0.6 * usual * np.einsum("...i,...i->...", change, usual)[..., None]
        steps = lengths(change[:, :, 2:] - change[:, :, :-2])
        steps *= np.exp(-0.5 * ((RAY[1:-1] - grown[:, None, None]) / spread) ** 2)
        reach = RAY[1] + (RAY[1] - RAY[0]) * peak_places(steps.reshape(-1, len(RAY) - 2)).reshape(
            steps.shape[:2]
        )
        strength = steps.max(axis=2)
        trust = (
            strength
            / (strength + strength.mean(axis=1, keepdims=True) + 1e-3)
            * ~view.is_hidden(rays[:, :, 11])
        )
        weights = trust
        for _ in range(4):
            normal = np.einsum("nk,ki,kj->nij", weights, terms, terms) + np.diag([0.05, 0.05, 1.0])
            solved = np.linalg.solve(normal, ((weights * (reach - 1)) @ terms)[..., None])[..., 0]
            weights = trust / (1 + ((reach - 1 - solved @ terms.T) / 0.08) ** 2)
        pixels, grown = pixels + np.einsum("ni,nij->nj", solved[:, :2], radii), 1 + solved[:, 2]
    return Circles(pixels, grown, weights.sum(axis=1) / (trust.sum(axis=1) + 1e-6))


def _candidates(view: View, differs: Image) -> Floats:
    """Pixels a quarter of a radius apart, in and round whatever differs from the empty table."""
    solid = cv2.morphologyEx(differs.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    pixels = np.argwhere(cv2.dilate(solid, np.ones((7, 7), np.uint8)))[:, ::-1]
    places = view.places(pixels)
    away = np.hypot(lengths(places - view.lens.eye[:2]), view.lens.height)
    steps = np.nan_to_num(view.camera.focal * view.table.radius / away / 4 + 0.5, nan=1).clip(1).astype(int)
    spaced = pixels[(pixels % steps[:, None] == 0).all(axis=1)].astype(float)
    return np.asarray(spaced[can_lie(view, spaced)])


def _filled(view: View, differs: Image, pixels: Floats, radii: Floats) -> Floats:
    points = pixels[:, None] + 0.88 * FACE[::4] @ radii
    shown = ~view.is_hidden(points)
    return np.asarray((sampled(differs, points) * shown).sum(axis=1) / np.maximum(shown.sum(axis=1), 3))


def _roundness(change: Image, pixels: Floats, radii: Floats) -> Floats:
    """By size, candidate and direction: how surely an edge there runs round the candidate."""
    soft = cv2.GaussianBlur(change, (0, 0), 0.7)
    dx, dy = (cv2.Sobel(soft, cv2.CV_32F, n, 1 - n, scale=1 / 8) for n in (1, 0))
    xx, yy, xy = (np.einsum("ijk,ijk->ij", one, other) for one, other in ((dx, dx), (dy, dy), (dx, dy)))
    # Twice the edge's angle, so that dark on light and light on dark are alike.
    doubled = np.dstack([xx - yy, 2 * xy, xx + yy])
    spokes = (RING @ radii).astype(np.float32)
    x, y = np.moveaxis(spokes / lengths(spokes)[..., None], -1, 0)
    found = []
    for size in SIZES:
        cos, sin, power = np.moveaxis(sampled(doubled, pixels[:, None] + size * spokes), -1, 0)
        aligned = (cos * (x * x - y * y) + sin * 2 * x * y) / (power + 1e-9)
        found.append(np.clip((aligned - 0.45) / 0.45, 0, 1) * power / (power + FAINT_EDGE**2))
    return np.array(found)


def _apart(view: View, pixels: Floats, radii: Floats, scores: Floats) -> list[int]:
    """The best candidates that could all be balls at once. One may stand partly in front of another."""
    places, sizes = view.places(pixels), lengths(radii).mean(axis=1)
    left, rows = np.where(scores > LEAST_SCORE, scores, 0), list[int]()
    while left.any() and len(rows) < 40:
        rows.append(row := int(left.argmax()))
        on_cloth, in_picture = lengths(places - places[row]), lengths(pixels - pixels[row])
        left[(on_cloth < 1.55 * view.table.radius) | (in_picture < 0.9 * sizes[row])] = 0
    return rows


def _is_shadow(view: View, ball: Ball, clearer: list[Ball]) -> bool:
    """A ball's shadow is round too, and shows below it. A ball in front of another has a whole outline."""
    eye, radius = view.lens.eye[:2], view.radii(ball.place)
    return any(
        lengths(ball.place - other.place) < 1.3 * view.table.radius
        or (
            ball.score < WHOLE_SCORE
            and lengths(ball.pixel - other.pixel) < 1.7 * radius
            and lengths(ball.place - eye) < lengths(other.place - eye)
        )
        for other in clearer
    )


def _alone(differs: Image, centres: Floats, radii: Floats, scores: Floats) -> Floats:
    """1 for a ball, and less for a knuckle or a sleeve, which has more of the same round it."""
    around = centres[:, None] + np.vstack([1.45 * RING, 1.9 * RING]) @ radii
    balls = scores > CLEAR_SCORE
    sizes = lengths(radii[balls]).mean(axis=1)
    others = lengths(around[:, :, None] - centres[balls]) < 1.3 * sizes
    crowded = (sampled(differs, around) * ~others.any(axis=2)).mean(axis=1)
    return np.asarray(np.clip(1.25 - crowded, 0, 1))
