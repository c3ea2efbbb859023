"""A player who comes to the table, strikes and steps back, drawn as a cue and a few rounded limbs."""

import cv2
import numpy as np

SHAFT, SKIN, SHIRT = (131, 185, 220), (130, 160, 205), (48, 40, 42)
LIMBS = [
    # Each end is so far behind the ball, to the left of the cue, and above the cloth. Then the radius.
    ((0.95, 0.15, 0.32), (1.45, 0.2, 0.2), 0.17, SHIRT),
    ((0.85, 0.02, 0.3), (0.87, 0.02, 0.34), 0.1, SKIN),
    ((0.45, 0.08, 0.07), (0.95, 0.22, 0.27), 0.045, SHIRT),
    ((0.22, 0.02, 0.03), (0.45, 0.08, 0.06), 0.033, SKIN),
]
MOMENTS = -1.3, -0.7, -0.35, -0.1, 0, 0.06, 0.5, 1.4
"""Seconds from the stroke."""
CUE_BACK = 0.02, 0.02, 0.02, 0.15, 0, -0.08, -0.08, 0
STEPPED_BACK = 1, 0, 0, 0, 0, 0, 0, 1


def draw_player(plate, lens, shot, seconds):
    if not MOMENTS[0] < seconds < MOMENTS[-1]:
        return
    radius, stroke = shot.geometry.radius, shot.stroke
    away, back = (np.interp(seconds, MOMENTS, path) for path in (STEPPED_BACK, CUE_BACK))
    x, y = np.cos(np.radians(stroke.aim)), np.sin(np.radians(stroke.aim))
    frame = np.array([[-x, -y, 0], [-y, x, 0], [0, 0, 1]])
    origin = [*shot.balls[shot.cue_ball], 0] + away**2 * np.array([1.2, 0, 0.9]) @ frame
    tip = np.array([radius + back, -0.14 * radius * stroke.side, radius * (1 + 0.14 * stroke.follow)])
    middle, butt = (tip + length * np.array([1, 0, 0.07]) for length in (0.7, 1.45))
    for start, end, thickness, colour in [
        (tip, middle, 0.007, SHAFT),
        (middle, butt, 0.012, SHIRT),
        *LIMBS[::-1],
    ]:
        ends = origin + np.array([start, end]) @ frame
        if (depth := lens.depth(ends).min()) > 0.4:
            one, other = (16 * lens.on_plate(ends)).round().astype(int).tolist()
            cv2.line(
                plate, one, other, colour, max(round(2 * thickness * lens.focal / depth), 1), cv2.LINE_AA, 4
            )
