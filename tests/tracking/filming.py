"""Tracks as a camera would give them, of shots whose truth is known."""

from random import Random

import numpy as np

from cuehall import Shot, Stroke, simulate

NOISE = 0.0005
START = 0.31


def random_shot(seed, physics=None, size=None):
    """A firm stroke at the red, from a position in the open."""
    random = Random(seed)
    scale = size["length"] / 2.84 if size else 1
    balls = {
        name: (scale * random.uniform(x, x + 0.7), scale * random.uniform(0.1, 1.32))
        for name, x in zip(random.sample(["white", "yellow", "red"], 3), (0.1, 1.05, 2.0), strict=True)
    }
    dx, dy = np.subtract(balls["red"], balls["white"])
    aim = np.degrees(np.arctan2(dy, dx) + random.uniform(-0.05, 0.05) / np.hypot(dx, dy))
    side, follow = random.uniform(-3, 3), random.uniform(-3, 3)
    stroke = Stroke(aim=float(aim), speed=random.uniform(2, 4.5), side=side, follow=follow)
    return Shot(id=f"shot {seed}", balls=balls, stroke=stroke, physics=physics, size=size)


def pool_shot(seed=0, physics=None):
    """The 1 is potted in the corner, with seven other balls about."""
    random = Random(seed)
    others = {str(n): (0.3 * n - 0.3, random.uniform(0.1, 0.35)) for n in range(2, 9)}
    balls = {"cue": (1.2, random.uniform(0.6, 0.9)), "1": (2.3, 1.03), **others}
    dx, dy = np.subtract((2.3 - 0.0404, 1.03 - 0.0404), balls["cue"])
    stroke = Stroke(aim=float(np.degrees(np.arctan2(dy, dx))), speed=2.5, follow=random.uniform(-2, 2))
    return Shot(game="nine_ball", balls=balls, stroke=stroke, physics=physics)


def filmed(shot, *, spacing=0.025, frame=0.02, noise=NOISE):
    """A track's document. A ball has a sample whenever it has gone `spacing` further, and at each end."""
    result, random = simulate(shot), np.random.default_rng(0)
    times = np.arange(0, START + result.duration + 0.5, frame)
    balls = {}
    for name, places in result.positions(times - START).items():
        kept, places = [0], places[~np.isnan(places[:, 0])]
        for index in range(1, len(places)):
            if np.hypot(*(places[index] - places[kept[-1]])) >= spacing or index == len(places) - 1:
                kept.append(index)
        seen = places[kept] + random.normal(0, noise, (len(kept), 2))
        seen[0] = places[0]
        balls[name] = {"t": times[kept].tolist(), "x": seen[:, 0].tolist(), "y": seen[:, 1].tolist()}
    setting = {name: value for name, value in shot.to_dict().items() if name in ("game", "size")}
    return {"id": shot.id, **setting, "cue": shot.cue_ball, "balls": balls}


def changed(track, **changes):
    """The track with a function applied to every t, x or y."""
    balls = {
        name: {key: [changes.get(key, float)(value) for value in values] for key, values in trail.items()}
        for name, trail in track["balls"].items()
    }
    return {**track, "balls": balls}
