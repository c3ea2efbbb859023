"""Strokes such as a club player makes: at a ball, and scoring about half of the time."""

import numpy as np

import cuehall

TRIED = 1500


def random_position(game, random):
    rack = cuehall.rack(game)
    table, balls = rack.geometry, {}
    while len(balls) < len(rack.balls):
        place = random.uniform(table.radius, [table.length - table.radius, table.width - table.radius])
        more = balls | {list(rack.balls)[len(balls)]: tuple(place.tolist())}
        balls = balls if table.fault(more) else more
    return cuehall.Shot(game=game, balls=balls, cue_ball=rack.discipline.cue_balls[random.integers(2)])


def with_random_stroke(shot, random):
    speeds = (1.2, 3.5) if shot.geometry.pockets else (2, 4.5)
    others = [place for name, place in shot.balls.items() if name != shot.cue_ball]
    x, y = (random.choice(others, TRIED) - shot.balls[shot.cue_ball]).T
    aim = np.degrees(
        np.arctan2(y, x) + random.uniform(-1.8, 1.8, TRIED) * shot.geometry.radius / np.hypot(x, y)
    )
    strokes = np.column_stack(
        [aim % 360, random.uniform([speeds[0], -3, -2.5, 0], [speeds[1], 3, 3, 0], (TRIED, 4))]
    )
    batch, to_score = cuehall.simulate_many(shot, strokes), random.random() < 0.5
    fair = ~batch.foul & (batch.first >= 0)
    chosen = strokes[np.argmax(2 * fair + (batch.scores == to_score))].tolist()
    return shot.with_stroke(cuehall.Stroke(**dict(zip(cuehall.Stroke.model_fields, chosen, strict=True))))
