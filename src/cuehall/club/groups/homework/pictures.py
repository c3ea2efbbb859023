"""A position and a played shot, for a page that draws without WebGL."""

import numpy as np

from cuehall.aiming.notation import Notation
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.messages import Message, Point
from cuehall.shots.diagram.table import STRIPED, colour_of
from cuehall.shots.playback import Playback, Segment
from cuehall.shots.shot import Shot, Stroke

FRAME_SECONDS = 0.05


class DrawnBall(Message):
    colour: str
    striped: bool
    places: list[Point]
    """At each of the picture's times."""


class Picture(Message):
    length: float
    width: float
    radius: float
    lines: list[tuple[Point, Point]]
    """Those on the cloth."""
    cue_ball: str
    balls: dict[str, DrawnBall]
    times: list[float]
    """Between two of them each ball goes nearly straight. A position without a stroke has only 0."""


class Replay(Message):
    stroke: Stroke
    notation: Notation
    picture: Picture


def picture_of(shot: Shot, playback: Playback | None = None) -> Picture:
    times = _times(playback) if playback else [0.0]
    table = shot.geometry
    balls = {
        name: DrawnBall(
            colour=colour_of(name),
            striped=name == STRIPED,
            places=[_place(playback.paths[name], t) for t in times] if playback else [place],
        )
        for name, place in shot.balls.items()
    }
    return Picture(
        length=table.length,
        width=table.width,
        radius=table.ball_radius,
        lines=DISCIPLINES[shot.position.game].lines(table),
        cue_ball=shot.position.cue_ball,
        balls=balls,
        times=times,
    )


def _times(playback: Playback) -> list[float]:
    regular = np.arange(0, playback.duration, FRAME_SECONDS).round(2).tolist()
    return sorted({0.0, *regular, *(impact.t for impact in playback.impacts), playback.duration})


def _place(path: list[Segment], t: float) -> Point:
    at = next((each for each in reversed(path) if each.t <= t), path[0])
    dt = max(t - at.t, 0)
    return round(at.x + (at.vx + at.ax * dt / 2) * dt, 4), round(at.y + (at.vy + at.ay * dt / 2) * dt, 4)
