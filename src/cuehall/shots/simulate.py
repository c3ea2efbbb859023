"""Playing one shot."""

import threading
from typing import Any

import numpy as np

from cuehall.disciplines.position import read_conditions
from cuehall.errors import EventCapError
from cuehall.physics import strike as cue
from cuehall.physics.loop import place
from cuehall.physics.state import EVENT_CAP, World
from cuehall.physics.structs import boxed
from cuehall.shots.kernel_input import setup_of
from cuehall.shots.kernels import run_shot
from cuehall.shots.result import Result
from cuehall.shots.shot import Shot, Stroke


class _Scratch:
    """A thread's world, and what the kernel was last given. A call of NumPy costs a third of a shot."""

    def __init__(self) -> None:
        self.world = World.new(records=True)
        self.worlds = boxed(self.world)
        self.tally, self.segments, self.contacts = (
            self.worlds[field].reshape(-1) for field in ("tally", "segments", "contacts")
        )
        self.key: object = None

    def prepare(self, shot: Shot, key: object) -> None:
        """For every shot that differs from this one only in its stroke and in where the balls lie."""
        table, rule, self.positions, self.cue, self.names = setup_of(shot)
        self.tables, self.rules, self.key = boxed(table), boxed(rule), key
        self.world.measures_miss = rule.caroms
        self.places: Any = np.ravel(self.positions).data


class _PerThread(threading.local):
    def __init__(self) -> None:
        self.scratch = _Scratch()


_thread = _PerThread()


def not_a_shot(function: str, given: object, advice: str = "make one with Shot(balls=…)") -> TypeError:
    advice = "read it with Shot.from_dict" if isinstance(given, dict) else advice
    return TypeError(f"{function} takes one Shot, not a {type(given).__name__}; {advice}")


def simulate(shot: Shot) -> Result:
    """Play a shot until every ball is at rest."""
    if not isinstance(shot, Shot):
        raise not_a_shot("simulate", shot, "for many, use simulate_many")
    if (stroke := shot.stroke) is not None:
        a, b, c, d, e = stroke.aim, stroke.speed, stroke.side, stroke.follow, stroke.elevation
    elif shot.launch is not None:
        (a, b), (c, d, e) = shot.launch.velocity, shot.launch.spin
    else:
        raise ValueError("stroke: missing; a shot needs a stroke or a launch to be simulated")

    scratch, balls = _thread.scratch, shot.balls
    key = shot.table, shot.physics, shot.size, shot.game, read_conditions(shot), *balls
    if key != scratch.key:
        scratch.prepare(shot, key)
    names, places, struck = scratch.names, scratch.places, stroke is not None
    for number, name in enumerate(names):
        places[2 * number], places[2 * number + 1] = balls[name]

    ended, elevation, judgement, pocketed, segments, contacts = run_shot(
        scratch.tables, scratch.worlds, scratch.rules, scratch.positions, scratch.cue, struck, a, b, c, d, e
    )
    if not ended:
        raise EventCapError(f"the shot had not ended after {EVENT_CAP:,} events")
    return Result(
        shot,
        names,
        elevation if struck else None,
        judgement,
        pocketed,
        places.tolist(),
        scratch.tally.tobytes(),
        scratch.segments[:segments].tobytes(),
        scratch.contacts[:contacts].tobytes(),
    )


def minimum_elevation(shot: Shot, aim: float, side: float = 0.0, follow: float = 0.0) -> float:
    """The least elevation, in degrees, at which the cue clears the rails and the other balls."""
    table, _, positions, cue_ball, _ = setup_of(shot)
    place(_thread.scratch.world, positions, cue_ball)
    return cue.minimum_elevation(table, _thread.scratch.world, float(aim), float(side), float(follow))


def warm_up() -> None:
    """Compile the engine, or load it from the cache, so that the first shot is as quick as the rest."""
    alone = Shot(balls={"white": (1, 1)}, stroke=Stroke(aim=0, speed=1))
    simulate(alone)
    minimum_elevation(alone, 0)
