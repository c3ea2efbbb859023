"""Tracks with a phone's faults, made without pictures: cheap enough to try hundreds of shots."""

import numpy as np
from scipy.signal import lfilter

import cuehall
from cuehall.tables.constants import physics_for

BEFORE = 0.8
ANOTHER_TABLE = {
    "sliding_friction": (0.18, 0.23),
    "rolling_friction": (0.003, 0.007),
    "spin_deceleration": (2.5, 8),
    "ball_restitution": (0.91, 0.96),
    "ball_friction_fast": (0.03, 0.09),
    "ball_friction_slow": (0.02, 0.1),
    "cushion_restitution": (0.84, 0.92),
    "cushion_friction": (0.17, 0.23),
    "cushion_tilt": (9, 15),
}


def on_another_table(shot, random):
    constants = {name: random.uniform(*ends) for name, ends in ANOTHER_TABLE.items()}
    return shot.model_copy(update={"physics": physics_for(shot.table, constants)})


def phone_track(shot, random, rate):
    """With a bent map of the table, noise that is partly slow, gaps behind the player, and a few strays."""
    result, table = cuehall.simulate(shot), shot.geometry
    times = np.arange(-BEFORE - random.uniform(0, 1 / rate), result.duration + 0.5, 1 / rate)
    waves, phases = random.normal(0, 1.2, (2, 2, 3)), random.uniform(0, 2 * np.pi, (2, 3))
    bent, noise, memory = random.uniform(0.001, 0.004), random.uniform(0.001, 0.004), np.exp(-3 / rate)
    balls = {}
    for name, places in result.positions(times).items():
        seen = places + bent * np.sin(np.einsum("nx,xak->nak", places, waves) + phases).sum(axis=2)
        seen += lfilter(
            [np.sqrt(1 - memory**2)], [1, -memory], random.normal(0, noise / 2, seen.shape), axis=0
        )
        speed = np.hypot(*np.gradient(np.nan_to_num(places), times, axis=0).T).clip(0, 4)
        seen[1:] += (random.normal(0, noise, seen.shape) * (1 + speed[:, None] / 2))[1:]
        strays = (random.random(len(times)) < 0.01) & (times > 0)
        seen[strays] += random.normal(0, 0.15, (strays.sum(), 2))
        kept = ~np.isnan(places[:, 0]) & (random.random(len(times)) > 0.05)
        for hidden in (random.uniform(-0.6, 1.5), random.uniform(0, 8)):
            kept &= np.abs(times - hidden) > random.uniform(0, 0.25)
        kept[0] = True
        x, y = np.clip(seen[kept], 0, [table.length, table.width]).T
        balls[name] = {"t": times[kept].tolist(), "x": x.tolist(), "y": y.tolist()}
    return {"game": shot.game, "cue": shot.cue_ball, "balls": balls}


def thinned(track, random):
    """A track of the match as a phone might have seen it: every other frame, with 5 mm of noise."""
    balls = {}
    for name, trail in track.balls.items():
        t, places = np.array(trail.t), np.array([trail.x, trail.y]).T
        kept = np.round(t / 0.0199146) % 2 == 0
        kept[[0, -1]] = True
        places[1:] += random.normal(0, 0.005, places[1:].shape)
        balls[name] = {"t": t[kept].tolist(), "x": places[kept, 0].tolist(), "y": places[kept, 1].tolist()}
    return {"cue": track.cue, "balls": balls}
