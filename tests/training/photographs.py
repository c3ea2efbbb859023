"""A player's marks on a photograph of a table. This camera shares no code with the solver's."""

from math import cos, dist, radians, sin, tau

import numpy as np

from cuehall.tables.diamonds import in_metres

WIDE, HIGH = 1600, 1200
CLOTH_HEIGHT = 0.78


def photograph(random, table, balls, *, error=2.0, zoom=1, side=None, eyes=(1.45, 1.85)):
    """The corners' and balls' pixels, from a standing player who has the whole table in view.

    They stand anywhere, or about `side` degrees round the table from its end, and farther off with more zoom.
    """
    length, width = table.length, table.width
    points = [(x, y, table.nose_height) for x in (0, length) for y in (0, width)]
    points = np.array(points + [(*place, table.radius) for place in balls.values()])
    while True:
        angle = random.uniform(0, tau) if side is None else radians(random.normal(side, 2))
        away = random.uniform(0.5, max(2, 4 * zoom - 2))
        eye = [length / 2 + (length / 2 + away) * cos(angle), width / 2 + (width / 2 + away) * sin(angle)]
        eye = np.array([*eye, random.uniform(*eyes) - CLOTH_HEIGHT])
        ahead = np.array([length / 2, width / 2, 0]) + random.normal(0, 0.15, 3) - eye
        right = np.cross(ahead, [0, 0, 1])
        axes = np.array([each / np.linalg.norm(each) for each in (right, np.cross(ahead, right), ahead)])
        x, y, depth = ((points - eye) @ axes.T).T
        roll, focal = radians(random.normal(0, 3)), random.uniform(0.65, 0.85) * WIDE * zoom
        pixels = focal * np.column_stack([x * cos(roll) - y * sin(roll), x * sin(roll) + y * cos(roll)])
        pixels = pixels / depth[:, None] + [WIDE / 2, HIGH / 2]
        # Whoever zooms in lets the table fill the picture.
        fills = zoom <= 1 or np.ptp(pixels[:, 0]) > 0.7 * WIDE
        if fills and depth.min() > 0 and (pixels > 0).all() and (pixels < [WIDE, HIGH]).all():
            pixels += random.uniform(-error, error, pixels.shape)
            return random.permutation(pixels[:4]), dict(zip(balls, pixels[4:], strict=True))


def mark(pixel):
    return (pixel[0] - WIDE / 2) / WIDE, (pixel[1] - HIGH / 2) / WIDE


def misses(table, balls, diamonds):
    """Metres by which each ball is off. A table that is turned end for end is the same position."""
    found = np.array([in_metres(table, diamonds[ball]) for ball in balls])
    either = found, [table.length, table.width] - found
    return min((list(map(dist, each, balls.values())) for each in either), key=sum)
