"""What a player sees of the tables: python benchmarks/behaviour.py

Angles are from the cushion's normal, and taken once the ball rolls again.
"""

from math import atan2, cos, degrees, dist, hypot, radians, sin

import numpy as np
from figures import figure, heading

from cuehall import Launch, Shot, Stroke, rack, simulate
from cuehall.tables.geometry import CAROM

RADIUS, DIAMOND, SETBACK = CAROM.ball_radius, CAROM.length / 8, CAROM.diamond_setback
POINT = DIAMOND / 10


def rolled(angle, speed, english=0.0):
    """A ball that rolls into the bottom cushion towards +x. Running english is positive, as Rω over speed."""
    vx, vy = speed * sin(radians(angle)), -speed * cos(radians(angle))
    launch = Launch(velocity=(vx, vy), spin=(-vy / RADIUS, vx / RADIUS, -english * speed / RADIUS))
    return simulate(Shot(balls={"white": (0.5, RADIUS + 1e-6)}, launch=launch))


def rebound(result):
    """The angle, the speed and the length of the bend after the first cushion."""
    first = result.contacts[0]
    for t, x, y, vx, vy, _, _, wx, wy, *_ in result.segments["white"].tolist():
        if t > first.t and hypot(vx - RADIUS * wy, vy + RADIUS * wx) < 1e-6:
            return degrees(atan2(vx, vy)), hypot(vx, vy), dist((x, y), first.position)
    raise AssertionError("the ball never rolled")


def struck(place, aim, speed, side, follow=0.0):
    stroke = Stroke(aim=aim, speed=speed, side=side, follow=follow)
    return simulate(Shot(balls={"white": place}, stroke=stroke))


def five_and_half(start, aim, speed, side=3, follow=1):
    """The arrival on the third cushion, in points."""
    x = -SETBACK if start == 50 else CAROM.length - 2 * (start - 10) * POINT
    dx, dy = CAROM.length - aim * POINT - x, CAROM.width + 2 * SETBACK
    result = struck((x + dx * (0.2 + SETBACK) / dy, 0.2), degrees(atan2(dy, dx)), speed, side, follow)
    return (CAROM.length - result.contacts[2].position[0]) / POINT


def plain_ball():
    heading("A ball that rolls in at 45° with no english")
    for speed in (1, 2):
        angle, _, bend = rebound(rolled(45, speed))
        figure(f"leaves, at {speed} m/s", f"{angle:.1f}°", "52 to 59°", 52 <= angle <= 59)
        figure("bends over", f"{100 * bend:.1f} cm", "about 10 to 35 cm")
    spin = -RADIUS * rolled(45, 1).contacts[0].after.spin[2]
    figure("running english picked up at 1 m/s, as Rω", f"{spin:.2f} m/s", "above 0", spin > 0)


def english():
    heading("Rebound angle and share of speed at 1.5 m/s: reverse (Rω = v), no and running english")
    for angle in (10, 45, 80):
        results = [rebound(rolled(angle, 1.5, spin)) for spin in (-1, 0, 1)]
        figure(f"in at {angle}°", ", ".join(f"{out:.0f}° {speed / 1.5:.2f}" for out, speed, _ in results))
    heading("Side spin that is left after a cushion, at 1.5 m/s")
    for what, angle, spin in (("reverse english at 45°", 45, -1), ("running english at 5°", 5, 1)):
        contact = rolled(angle, 1.5, spin).contacts[0]
        figure(what, f"{contact.after.spin[2] / contact.before.spin[2]:.0%}")


def diamonds_a_tip():
    heading("Straight across the table at 2.5 m/s, from 20 cm off the rail: diamonds along on the return")
    last = 0.0
    for tips in range(1, 6):
        along = (struck((1.0, 0.2), 90, 2.5, tips).contacts[1].position[0] - 1.0) / DIAMOND
        targets = {1: ("0.6 to 1.2", 0.6 <= along <= 1.2), 2: ("at least 1.2", along >= 1.2)}
        figure(f"tips of side: {tips}", f"{along:.2f}", *targets.get(tips, ("more", along > last)))
        last = along


def corner_five():
    heading("Five & Half with 3 tips of side and 1 of follow, at 2 to 3 m/s")
    speeds = (2, 2.5, 3)
    lines = [(start, aim) for start in (30, 40, 50) for aim in (10, 20, 30) if aim < start]
    misses = [five_and_half(start, aim, speed) - (start - aim) for start, aim in lines for speed in speeds]
    low, high = min(misses), max(misses)
    figure("arrival less Start − Aim", f"{low:+.1f} to {high:+.1f} points", "within 5", max(-low, high) <= 5)
    low, *_, high = sorted(five_and_half(50, 20, speed) for speed in speeds)
    figure("50 − 20 arrives at", f"{low:.1f} to {high:.1f}", "28 to 32", low >= 28 and high <= 32)
    for what, usual in (("that", five_and_half(50, 20, 2.5)), ("2.5 m/s", five_and_half(50, 20, 2.5, 2, 0))):
        low, *_, high = sorted((usual - five_and_half(50, 20, speed, 2, 0)) / 10 for speed in (6, 7, 8))
        figure(
            f"6 to 8 m/s, 2 tips and no follow: shorter than {what} by", f"{low:.2f} to {high:.2f} diamonds"
        )


def throw():
    def thrown(cut, speed):
        launch = Launch(velocity=(speed, 0), spin=(0, speed / RADIUS, 0))
        red = (1 + 2 * RADIUS * cos(radians(cut)) + 1e-6, 0.7 + 2 * RADIUS * sin(radians(cut)))
        result = simulate(Shot(balls={"white": (1, 0.7), "red": red}, launch=launch))
        vx, vy = result.segments["red"][1, 3:5]
        return cut - degrees(atan2(vy, vx))

    heading("Throw by a rolling ball at 0.5, 1.5 and 4 m/s")
    for cut in (30, 60, 75):
        figure(f"a cut of {cut}°", ", ".join(f"{thrown(cut, speed):.1f}°" for speed in (0.5, 1.5, 4)))


def pool_table():
    heading("The pool table")
    breaks = [
        simulate(rack("nine_ball", seed).with_stroke(Stroke(aim=0, speed=10.5))) for seed in range(2000)
    ]
    pots = sum(any(ball != "cue" for ball in result.pocketed) for result in breaks) / len(breaks)
    figure("straight nine-ball breaks at 10.5 m/s that pot a ball", f"{pots:.0%}", "about 71%")
    for speed in (4, 6, 8, 10, 12):
        shot = Shot(table="pool", balls={"cue": (0.635, 0.635)}, stroke=Stroke(aim=0, speed=speed))
        run = abs(np.diff(simulate(shot).segments["cue"][:, 1])).sum()
        figure(f"lengths that a centre-ball stroke of {speed} m/s runs", f"{run / shot.geometry.length:.1f}")


if __name__ == "__main__":
    plain_ball()
    english()
    diamonds_a_tip()
    corner_five()
    throw()
    pool_table()
