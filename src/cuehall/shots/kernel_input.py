"""A shot in the form that kernels take."""

from functools import lru_cache
from math import cos, dist, radians, sin
from typing import NamedTuple

import numpy as np

from cuehall.disciplines.referee import Rule, rule_of
from cuehall.messages import Point
from cuehall.physics import state
from cuehall.physics.structs import Floats
from cuehall.shots.shot import Shot, balls_of
from cuehall.tables.constants import Physics
from cuehall.tables.geometry import CUSHION_WIDTH, CUSHIONS, Size, geometry_of

GRAVITY = 9.81
NOT_BALLS = (*CUSHIONS, "pocket", "stick")
"""In the order of their numbers, from `state.LEFT`."""


class KernelInput(NamedTuple):
    table: state.TableStruct
    rule: Rule
    positions: Floats
    cue: int
    names: tuple[str, ...]
    """Of the balls, by number."""

    def name_of(self, hit: int) -> str:
        return name_of(self.names, hit)


def setup_of(shot: Shot) -> KernelInput:
    balls, discipline = shot.balls, shot.discipline
    # In the game's own order, so that ties fall alike in any document.
    names = tuple(name for name in balls_of(shot.table, shot.game) if name in balls)
    positions = np.array([balls[name] for name in names], dtype=np.float64)
    demands = discipline.demands(shot.geometry, shot.conditions) if discipline else None
    table = table_record(shot.table, shot.physics, shot.size)
    return KernelInput(table, rule_of(demands, names), positions, names.index(shot.cue_ball), names)


def name_of(balls: tuple[str, ...], hit: int) -> str:
    """One of these numbered balls, a cushion, `pocket` or `stick`."""
    return balls[hit] if hit < state.MAX_BALLS else NOT_BALLS[hit - state.LEFT]


@lru_cache(maxsize=64)
def table_record(name: str, physics: Physics, size: Size | None = None) -> state.TableStruct:
    table, constants = geometry_of(name, size), physics.to_dict()
    tilt = radians(constants.pop("cushion_tilt"))
    record = state.TableStruct.new(
        length=table.length,
        width=table.width,
        radius=table.ball_radius,
        nose_height=table.nose_height,
        cushion_width=CUSHION_WIDTH,
        has_spin=name != "arcade",
        has_cue=name == "carom",
        gravity=GRAVITY,
        tilt_sin=sin(tilt),
        tilt_cos=cos(tilt),
        hole_count=len(table.pockets),
        **constants,
    )
    for index, ((x, y), radius) in enumerate(table.pockets):
        record.holes[index] = state.Hole.new(x=x, y=y, radius=radius)
    if table.has_jaws:
        _, start, end, *_ = table.cushions[0]
        record.corner_mouth, record.side_mouth = start[0], table.length / 2 - end[0]
    for cushion, start, end, end_back, start_back in table.cushions if table.has_jaws else ():
        for tip, far, facing in ((start, end, 1), (end, end_back, 1), (start, start_back, -1)):
            record.walls[record.wall_count] = _wall(cushion, tip, far, facing)
            record.wall_count += 1
    return record


def _wall(cushion: str, tip: Point, far: Point, facing: int) -> state.Wall:
    """`facing` is 1 if the cloth is on the left of the way from `tip` to `far`, else -1."""
    length = dist(tip, far)
    along_x, along_y = (far[0] - tip[0]) / length, (far[1] - tip[1]) / length
    return state.Wall.new(
        x=tip[0],
        y=tip[1],
        along_x=along_x,
        along_y=along_y,
        length=length,
        normal_x=-facing * along_y,
        normal_y=facing * along_x,
        cushion=state.LEFT + CUSHIONS.index(cushion),
    )
