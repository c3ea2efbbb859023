"""Telling the balls apart by their colours."""

from collections.abc import Sequence
from colorsys import rgb_to_hsv
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from cuehall.camera.balls.finding import FACE_REACH, Face
from cuehall.camera.images import Image, lengths
from cuehall.physics.structs import Floats

HUES = 355, 380, 404, 520, 580, 628, 715
STEPS = 0, 1.7, 3.6, 7.5, 10.5, 13, 17
"""Red, orange, yellow, green, blue, purple and red again: their hues, and how far apart they are to tell."""
SUITS = np.array([(3.6, 235), (10.3, 135), (0, 180), (12.4, 115), (1.5, 215), (7.5, 95), (1.0, 115)])
"""The pool balls 1 to 7, as a step and the brightness of their lit side."""
NAMED_SUITS = {"yellow": 0, "red": 2, "red2": 2}
NUMBER = np.cos(np.radians(31))
"""The white round a solid's number reaches at most this far over the ball."""
STRIPE = 0.15
"""The share of white outside that, counted most at the rim, above which a ball is likelier a stripe."""
UNLIKE = 9.0
"""The cost above which something is not taken for a ball of that name, unless it is plainly a ball."""
UNCLEAR = 0.7
"""A name is in doubt if the balls can be named otherwise for less than this much more."""


class Named(NamedTuple):
    names: dict[int, str]
    """By the ball's index. A ball that suits no name is left out."""
    unclear: list[str]


def name_balls(faces: Sequence[Face], scores: Sequence[float], names: Sequence[str]) -> Named:
    """`scores` say how surely each is a ball at all."""
    if not faces:
        return Named({}, [])
    light = _light(faces)
    unlike = np.array([_costs(face.points, face.colours / light, names) for face in faces])
    costs = np.minimum(unlike - UNLIKE - 12 * (np.array(scores)[:, None] - 0.75), 0)
    rows, columns = linear_sum_assignment(costs)
    chosen = {
        int(row): int(column) for row, column in zip(rows, columns, strict=True) if costs[row, column] < 0
    }
    unclear = []
    for row, column in chosen.items():
        barred = costs.copy()
        barred[row, [_look(name) == _look(names[column]) for name in names]] = 0
        margin = barred[linear_sum_assignment(barred)].sum() - costs[rows, columns].sum()
        if margin < UNCLEAR or unlike[row, column] > UNLIKE * 0.45:
            unclear.append(names[column])
    return Named({row: names[column] for row, column in chosen.items()}, sorted(unclear, key=names.index))


def _light(faces: Sequence[Face]) -> Floats:
    """The lamp's colour and strength, as the whitest ball shows them."""
    whitest = max(
        (face.colours for face in faces), key=lambda colours: np.percentile(colours.min(axis=1), 60)
    )
    white = np.median(whitest[whitest.min(axis=1) >= np.median(whitest.min(axis=1))], axis=0) + 1
    # If no ball is white, its colour says nothing of the lamp's.
    tint = white / white.max() if white.min() > 0.45 * white.max() else np.ones(3)
    return np.asarray(tint * max(*(np.percentile(face.colours.max(axis=1), 80) for face in faces), 120) / 240)


def _look(name: str) -> tuple[int | None, bool]:
    """The suit, which a white ball lacks, and whether it is a stripe."""
    return ((int(name) - 1) % 8, int(name) > 8) if name.isdigit() else (NAMED_SUITS.get(name), False)


def _costs(points: Floats, colours: Image, names: Sequence[str]) -> list[float]:
    most, least = colours.max(axis=1), colours.min(axis=1)
    # In shade a ball's white takes on some of the cloth's colour.
    is_white = (least > 0.64 * most) & (least > 95)
    white, vivid = float(is_white.mean()), float(np.mean((least < 0.45 * most) & (most > 60)))
    on_ball = np.column_stack([FACE_REACH * points, np.sqrt(1 - (FACE_REACH * lengths(points)) ** 2)])
    stripe = float(np.sum(on_ball @ on_ball[is_white].T < NUMBER, axis=1).min() / len(points))
    stripe += 0.15 * white + 0.4 * float(is_white @ (lengths(points) > 0.77)) / (0.4 * len(points))
    suits = _suit_costs(colours if white > 0.95 else colours[~is_white])
    has_stripes = any(_look(name)[1] for name in names)

    def cost(name: str) -> float:
        suit, is_stripe = _look(name)
        if suit is None:
            return 14 * max(0.97 - white, 0) + 6 * vivid - 2
        if is_stripe:
            return suits[suit] + 35 * max(STRIPE - stripe, 0) + 16 * max(white - 0.75, 0)
        return suits[suit] + (min(35 * max(stripe - STRIPE, 0), 5 + 4 * white) if has_stripes else 4 * white)

    return [cost(name) for name in names]


def _suit_costs(colours: Image) -> list[float]:
    chromas = np.ptp(colours, axis=1)
    low, high = np.percentile(chromas, [25, 85])
    lit = np.median(colours[(chromas >= low) & (chromas <= high)] if len(colours) > 9 else colours, axis=0)
    chroma, brightness = float(np.ptp(lit)), max(float(lit.max()), 1)
    step = np.interp((360 * rgb_to_hsv(*lit)[0] - HUES[0]) % 360 + HUES[0], HUES, STEPS)
    hue = (SUITS[:, 0] - step + STEPS[-1] / 2) % STEPS[-1] - STEPS[-1] / 2
    coloured = np.hypot(hue, np.log(brightness / SUITS[:, 1]) / 0.3) + max(40 - chroma, 0) / 10
    black = max(chroma - 40, 0) / 12 + max(float(lit.mean()) - 38, 0) / 8
    return [*np.minimum(coloured, 4).tolist(), min(black, 7)]
