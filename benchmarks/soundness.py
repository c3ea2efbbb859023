"""Look for shots that break the engine: python benchmarks/soundness.py [SHOTS [BREAKS [PRESSES]]]

Every shot must end, with its balls legally placed. Every break and press, and one other shot in 25, is also
audited from start to finish. The exit status is 1 if anything is wrong, and each such shot is printed.
"""

import json
import sys
from math import atan2, cos, degrees, dist, radians, sin
from random import Random

import numpy as np
from rich.progress import track

from cuehall import EventCapError, Launch, Shot, Size, Stroke, simulate, simulate_many
from cuehall.disciplines.pool.spots import racked_rows
from cuehall.physics.state import PARTING_SPEED
from cuehall.shots.shot import balls_of
from cuehall.tables.geometry import TABLES, geometry_of

STROKES_A_POSITION = 25
NINE_BALL = [["1"], ["2", "3"], ["4", "9", "5"], ["6", "7"], ["8"]]
TRIANGLE = [[str(row * (row + 1) // 2 + place + 1) for place in range(row + 1)] for row in range(5)]
RACKS = {"pool": NINE_BALL, "arcade": TRIANGLE[:4]}
SIZES = [
    Size(length=2.3, width=1.15),
    Size(length=1, width=0.5, ball=0.0625),
    Size(length=4, width=2, ball=0.045),
]
LIVELY = {
    "ball_restitution": 1,
    "cushion_restitution": 1,
    "cushion_restitution_fade": 0,
    "rolling_friction": 0.002,
}
DEAD = {"ball_restitution": 0.5, "cushion_restitution": 0.6, "sliding_friction": 0.5}


def awkward_position(random, table_name):
    """Balls in the open, frozen to cushions and to each other, in corners, in rows and in pocket mouths."""
    size = random.choice(SIZES) if table_name != "arcade" and random.random() < 0.2 else None
    table = geometry_of(table_name, size)
    radius = table.ball_radius
    names = balls_of(table.name)[: random.choice([1, 2, 3, 3, 3, 3, 6, 16])]
    heading = random.choice([0, 45, 90, random.uniform(0, 360)])

    def coordinate(size):
        gap = random.choice([0, 0, 1e-9, 1e-6, 0.002, random.uniform(0, 0.1)])
        anywhere = random.uniform(radius, size - radius)
        return random.choice([radius + gap, size - radius - gap, size / 2, anywhere, anywhere])

    def candidate():
        kind = random.random()
        if balls and kind < 0.5:
            x, y = list(balls.values())[-1]
            reach = 2 * radius + random.choice([0, 0, 0, 1e-7, 1e-4, 0.01, 0.7])
            angle = radians(heading + random.choice([0, 0, 60, 90, 180, random.uniform(0, 360)]))
            return x + reach * cos(angle), y + reach * sin(angle)
        if table.pockets and kind > 0.8:
            (x, y), _ = random.choice(table.pockets)
            return x + random.uniform(-0.13, 0.13), y + random.uniform(-0.13, 0.13)
        return coordinate(table.length), coordinate(table.width)

    balls = {}
    while len(balls) < len(names):
        trial = {**balls, names[len(balls)]: candidate()}
        balls = balls if table.fault(trial) else trial
    physics = "pooltool" if table_name == "carom" and random.random() < 0.25 else None
    return Shot(table=table_name, balls=balls, cue_ball=random.choice(names), physics=physics, size=size)


def awkward_stroke(random, shot):
    """Along a rail, into a corner, full or grazing on a ball, with the utmost spin, elevation or power."""
    table = shot.geometry
    x, y = shot.balls[shot.cue_ball]
    target = random.choice([*shot.balls.values(), (table.ball_radius, table.ball_radius)])
    full = degrees(atan2(target[1] - y, target[0] - x))
    graze = degrees(np.arcsin(2 * table.ball_radius / max(dist((x, y), target), 2 * table.ball_radius)))
    aim = random.choice([45 * random.randrange(8), full, full, full + graze, random.uniform(0, 360)])
    tips = random.choice([0, 5, 5, random.uniform(0, 5)])
    around = radians(random.choice([90 * random.randrange(4), random.uniform(0, 360)]))
    return Stroke(
        aim=aim + random.choice([0, 0, 0, 1e-7, -1e-3, random.gauss(0, 2)]),
        speed=random.choice(
            [15, 8, 10 ** random.uniform(-3, 0), random.uniform(0.5, 8), random.uniform(0.5, 8)]
        ),
        side=tips * cos(around),
        follow=tips * sin(around),
        elevation=random.choice([0, 0, 0, 80, random.uniform(0, 80)]),
    )


def pressing_shot(seed):
    """A frozen row or cluster, free, on a cushion or wedged between two, pressed by the utmost spin."""
    random = Random(seed)
    name = random.choice(["pool", "pool", "pool", "carom", "arcade"])
    size = None if name == "arcade" else random.choice([None, None, *SIZES])
    table = geometry_of(name, size)
    pitch, columns = 2 * table.radius, random.choice([1, 1, 1, 2, 4])
    x, y = (random.choice([table.radius, 0.3]) for _ in "xy")
    balls = {}
    for number, ball in enumerate(balls_of(table.name)[: random.choice([2, 3, 7, 8, 16])]):
        row, column = divmod(number, columns)
        place = x + column * pitch * 3**0.5 / 2, y + (row + column % 2 / 2) * pitch
        if not table.fault({**balls, ball: place}):
            balls[ball] = place
    balls = balls or {balls_of(table.name)[0]: (0.3, 0.3)}
    way = radians(random.choice([270, 270, 90, 180, random.uniform(0, 360)]))
    speed, spin = (
        random.choice([0, 0, 1e-3, 1, 15]),
        random.choice([1000, 1000, -1000, random.uniform(0, 1000)]),
    )
    upright = random.choice([0, 0, 0.7, 1])
    level = spin * (1 - upright**2) ** 0.5
    launch = Launch(
        velocity=(speed * cos(way), speed * sin(way)),
        spin=(-level * sin(way), level * cos(way), upright * spin),
    )
    cue_ball, physics = (
        random.choice([*balls, *[list(balls)[-1]] * 8]),
        random.choice([None, None, LIVELY, DEAD]),
    )
    return Shot(table=name, size=size, balls=balls, cue_ball=cue_ball, launch=launch, physics=physics)


def pressing_flaw(shot):
    try:
        return flaw(simulate(shot))
    except EventCapError as error:
        return str(error)


def full_power_break(table_name, seed):
    random = Random(seed)
    balls = {
        "cue": (0.635, random.uniform(0.3, 0.97)),
        **racked_rows(TABLES[table_name], RACKS[table_name], (1.905, 0.635), seed),
    }
    aim = degrees(atan2(0.635 - balls["cue"][1], 1.27)) + random.gauss(0, 0.3)
    stroke = Stroke(aim=aim, speed=15, side=random.uniform(-2, 2), follow=random.uniform(-3, 3))
    return Shot(table=table_name, balls=balls, stroke=stroke)


def flaw(result):
    """What is unphysical anywhere in a shot, or None."""
    table = result.shot.geometry
    for name, path in result.segments.items():
        dt = np.diff(path[:, :1], axis=0)
        ends = path[:-1, 1:3] + (path[:-1, 3:5] + 0.5 * path[:-1, 5:7] * dt) * dt
        if (
            not np.isfinite(path).all()
            or (dt < 0).any()
            or np.abs(ends - path[1:, 1:3]).max(initial=0) > 1e-9
        ):
            return f"{name} jumps"
        if path[-1, 3:7].any():
            return f"{name} is still moving"
    for touch in result.impacts:
        at = touch.x, touch.y
        if (
            touch.hit == "pocket"
            and min(dist(at, centre) - radius for centre, radius in table.pockets) > 1e-9
        ):
            return f"{touch.ball} drops while on the cloth"

    events = np.unique(np.concatenate([path[:, 0] for path in result.segments.values()]))
    times = np.concatenate([events, (events[1:] + events[:-1]) / 2, np.linspace(0, result.duration, 100)])
    places = np.array(list(result.positions(times).values())) @ [1, 1j]
    first, second = np.triu_indices(len(places), 1)
    if (np.abs(places[first] - places[second]) < 2 * table.ball_radius - 3e-6).any():
        return "two balls overlap on the way"
    near_edge = (np.minimum(places.real, table.length - places.real) < table.ball_radius) | (
        np.minimum(places.imag, table.width - places.imag) < table.ball_radius
    )
    for place in np.unique(places[near_edge]):
        if fault := table.bad_place((place.real, place.imag)):
            return f"a ball is {fault} on the way"
    return _energy_gain(result) or table.fault(result.final)


def _energy_gain(result):
    """The cue's second hit is the one event that may bring energy."""
    radius, fading = result.shot.geometry.ball_radius, result.shot.physics.spin_deceleration

    def energy(velocity, spin):
        return 0.5 * (velocity**2).sum(axis=1) + 0.2 * radius**2 * (spin**2).sum(axis=1)

    times, gains = [], []
    for path in result.segments.values():
        before, after, dt = path[:-1], path[1:], np.diff(path[:, :1], axis=0)
        side_spin = np.maximum(np.abs(before[:, 9:10]) - fading * dt, 0)
        spin = np.hstack([before[:, 7:9] + before[:, 10:12] * dt, side_spin])
        times.append(after[:, 0])
        gains.append(
            energy(after[:, 3:5], after[:, 7:10]) - energy(before[:, 3:5] + before[:, 5:7] * dt, spin)
        )
    moments, which, counts = np.unique(np.concatenate(times), return_inverse=True, return_counts=True)
    excess = np.bincount(which, np.concatenate(gains), len(moments)) - counts * PARTING_SPEED**2
    excess[np.isin(moments, [touch.t for touch in result.impacts if touch.hit == "stick"])] = 0
    return f"energy is gained at {moments[excess.argmax()]:.4f} s" if (excess > 0).any() else None


def awkward_flaws(table_name, seed):
    """Play one position many ways. Yields each shot that goes wrong, and what is wrong with it."""
    random = Random(seed)
    position = awkward_position(random, table_name)
    strokes = [awkward_stroke(random, position) for _ in range(STROKES_A_POSITION)]
    try:
        batch = simulate_many(position, [list(stroke.model_dump().values()) for stroke in strokes])
    except EventCapError as error:
        yield position.with_stroke(strokes[int(str(error).split()[1])]), str(error)
        return
    for stroke, final in zip(strokes, batch.final.tolist(), strict=True):
        balls = {
            name: place for name, place in zip(position.balls, final, strict=True) if place[0] == place[0]
        }
        if fault := position.geometry.fault(balls):
            yield position.with_stroke(stroke), fault
    if fault := flaw(simulate(position.with_stroke(strokes[0]))):
        yield position.with_stroke(strokes[0]), fault


def spread(result):
    """The object balls' mean distance from their middle, in metres."""
    places = np.array([place for name, place in result.final.items() if name != "cue"])
    return np.linalg.norm(places - places.mean(axis=0), axis=1).mean()


def main(shots=1_000_000, breaks=10_000, presses=5_000):
    flaws = []
    for seed in track(range(shots // STROKES_A_POSITION), "Awkward shots", transient=True):
        flaws += awkward_flaws(("carom", "carom", "pool", "arcade")[seed % 4], seed)
    print(f"{shots:,} random and awkward shots: {len(flaws)} flawed")

    known = len(flaws)
    for shot in map(pressing_shot, track(range(presses), "Rows and clusters", transient=True)):
        flaws += [(shot, fault)] if (fault := pressing_flaw(shot)) else []
    print(f"{presses:,} rows and clusters under the utmost spin: {len(flaws) - known} flawed")

    for table_name in RACKS if breaks else ():
        known, figures = len(flaws), []
        for seed in track(range(breaks), f"Breaks on {table_name}", transient=True):
            result = simulate(full_power_break(table_name, seed))
            flaws += [(result.shot, fault)] if (fault := flaw(result)) else []
            figures.append((spread(result), len(result.pocketed), result.duration))
        spreads, pots, durations = np.transpose(figures)
        print(
            f"{breaks:,} breaks on {table_name}: {len(flaws) - known} flawed; "
            f"spread {np.median(spreads):.2f} m (least {spreads.min():.2f}); "
            f"{pots.mean():.2f} balls down; longest {durations.max():.1f} s"
        )

    for shot, fault in flaws:
        print(fault, json.dumps(shot.to_dict()), file=sys.stderr)
    return bool(flaws)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
