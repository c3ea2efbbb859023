"""A whole shot, drawn before it is played."""

from bisect import bisect_left
from math import atan2, degrees
from operator import attrgetter
from typing import Literal

from cuehall.disciplines.verdict import Outcome
from cuehall.messages import Message, Point
from cuehall.shots.playback import Segment, paths_of
from cuehall.shots.result import Result
from cuehall.tables.geometry import CUSHIONS

SECONDS = 10.0

Forecast = Literal["scores", "misses", "foul"]


class Rebound(Message):
    """A cushion that counts. Directions are in degrees from +x, and angles in degrees from the rail."""

    at: Point
    enough: bool
    """With it the shot has the cushions that a point needs."""
    way_in: float
    way_out: float
    """Once the ball has stopped curving, or has met the next thing."""
    angle_in: float
    angle_out: float


class Trajectory(Message):
    verdict: Forecast
    """Of the whole shot, however long it runs."""
    path: list[Segment]
    begins: float
    """The time of the first contact, where the aim line ends."""
    ends: float
    object_path: list[Segment] | None
    """Of the first ball hit."""
    rebounds: list[Rebound]
    second_ball: Point | None
    """Where the cue ball is when it reaches the second ball."""


def trajectory_of(result: Result, outcome: Outcome, needed: int) -> Trajectory:
    """`needed` is how many cushions a point takes."""
    cue_ball, reading = result.shot.cue_ball, result.reading
    paths = paths_of(result, [cue_ball, reading.first_ball] if reading.first_ball else [cue_ball])
    touches = [touch for touch in result.impacts if touch.ball == cue_ball]
    last = result.steps[-1] if reading.second_ball else None
    # A point that takes longer than usual is still drawn up to its second ball.
    ends = max(SECONDS, last.t) if last else SECONDS
    rebounds, cushions = [], 0
    for touch, later in zip(touches, [*(touch.t for touch in touches[1:]), result.duration], strict=False):
        counted = touch in result.steps
        is_cushion = touch.hit in CUSHIONS and (counted or (last is not None and touch.t > last.t))
        if is_cushion and touch.t <= ends:
            cushions += counted
            way_in, way_out = _heading(paths[cue_ball], touch.t), _heading(paths[cue_ball], later)
            rebounds.append(
                Rebound(
                    at=(touch.x, touch.y),
                    enough=cushions >= needed,
                    way_in=way_in,
                    way_out=way_out,
                    angle_in=_from_rail(way_in, touch.hit),
                    angle_out=_from_rail(way_out, touch.hit),
                )
            )
    return Trajectory(
        verdict=_verdict_of(outcome),
        path=paths[cue_ball],
        begins=touches[0].t if touches else ends,
        ends=ends,
        object_path=paths[reading.first_ball] if reading.first_ball else None,
        rebounds=rebounds,
        second_ball=(last.x, last.y) if last else None,
    )


def _verdict_of(outcome: Outcome) -> Forecast:
    return "foul" if outcome.is_foul else "scores" if outcome.scores else "misses"


def _heading(path: list[Segment], t: float) -> float:
    """The way that the ball was last moving before time t."""
    latest = bisect_left(path, t - 2e-5, key=attrgetter("t")) - 1
    while latest > 0 and not any(_motion(path[latest])):
        latest -= 1
    segment = path[max(latest, 0)]
    vx, vy, ax, ay = _motion(segment)
    # A rolling ball keeps its direction, and at the very end of its roll has no velocity to tell it by.
    dt = t - segment.t if abs(vx * ay - vy * ax) > 1e-4 else 0.0
    return degrees(atan2(vy + ay * dt, vx + ax * dt)) % 360


def _motion(segment: Segment) -> tuple[float, float, float, float]:
    return segment.vx, segment.vy, segment.ax, segment.ay


def _from_rail(heading: float, cushion: str) -> float:
    turn = (heading + (90 if cushion in ("left", "right") else 0)) % 180
    return min(turn, 180 - turn)
