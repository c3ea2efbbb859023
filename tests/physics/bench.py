"""Small experiments on the table."""

from math import atan2, cos, degrees, hypot, radians, sin

from cuehall import Launch, Shot, Stroke, simulate
from cuehall.tables.geometry import TABLES

R = TABLES["carom"].ball_radius
LENGTH, WIDTH = 2.84, 1.42
DIAMOND = 0.355
CENTRE = (1.42, 0.71)


def strike(balls, aim, speed, side=0, follow=0, elevation=0, **shot):
    """`balls` is a dict, or just the white's place."""
    balls = balls if isinstance(balls, dict) else {"white": balls}
    stroke = Stroke(aim=aim, speed=speed, side=side, follow=follow, elevation=elevation)
    return simulate(Shot(balls=balls, stroke=stroke, **shot))


def roll(balls, aim, speed, side_spin=0, **shot):
    """Start the cue ball already rolling. Side spin is in units of speed / radius, anticlockwise."""
    balls = balls if isinstance(balls, dict) else {"white": balls}
    radius = TABLES[shot.get("table", "carom")].ball_radius
    vx, vy = speed * cos(radians(aim)), speed * sin(radians(aim))
    launch = Launch(velocity=(vx, vy), spin=(-vy / radius, vx / radius, side_spin * speed / radius))
    return simulate(Shot(balls=balls, launch=launch, **shot))


def heading(vector):
    return degrees(atan2(vector[1], vector[0]))


def turn(to, start):
    """Anticlockwise degrees from one heading to another, within half a turn."""
    return (to - start + 180) % 360 - 180


def rolling_after(result, t, ball="white"):
    """The place and the velocity of a ball when it first rolls at or after t."""
    for start, x, y, vx, vy, _, _, wx, wy, *_ in result.segments[ball]:
        if start >= t and hypot(vx - R * wy, vy + R * wx) < 1e-9 and (start > t or t == 0):
            return (x, y), (vx, vy)
    raise AssertionError("the ball never rolls")


def hits(result, ball=None):
    return [contact.hit for contact in result.contacts if contact.ball == (ball or result.shot.cue_ball)]
