"""How a stroke goes wrong when a player's error is added to it."""

from collections import Counter
from math import dist
from typing import Literal

import numpy as np

from cuehall.ai.coach.player import Player
from cuehall.ai.kernels import LATE
from cuehall.ai.sampling import unit_errors
from cuehall.ai.trials import Trials
from cuehall.messages import Message, Point
from cuehall.physics.structs import Floats
from cuehall.shots.documents import Impact, Kiss
from cuehall.shots.result import Result
from cuehall.shots.simulate import simulate
from cuehall.tables.geometry import CUSHIONS

Fault = Literal["kiss", "short", "long", "first_ball"]
"""`long` passes the second ball further along the last cushion, and `short` less far."""

_TRIES = 96


class KissSpot(Message):
    balls: list[str]
    at: Point


def faults_of(trials: Trials, stroke: Floats, player: Player) -> tuple[Fault | None, KissSpot | None]:
    """The commonest reason for a miss, and where kisses mostly happen."""
    errors = player.spreads(trials, stroke[None]) * unit_errors(_TRIES, np.random.default_rng(0))
    rows = trials.playable(np.vstack([stroke, stroke + errors]))
    meant, *tries = (simulate(trials.shot.with_stroke(trials.stroke_of(row))) for row in rows)
    misses = [each for each in tries if each.verdict and not each.verdict.scores]
    until = LATE * meant.steps[-1].t
    kisses = [each.kiss for each in tries if each.kiss and each.kiss.t < until]
    counts = Counter[Fault](
        filter(None, ("kiss" if miss.kiss in kisses else _fault(meant, miss) for miss in misses))
    )
    return counts.most_common(1)[0][0] if counts else None, _usual(kisses) if kisses else None


def _fault(meant: Result, miss: Result) -> Fault | None:
    wanted, met = meant.steps, miss.steps
    direct = wanted[0].hit == meant.first
    if direct and miss.reading.path[:1] != (meant.first,):
        return "first_ball"
    hits = [step.hit for step in wanted]
    last = max((index for index, hit in enumerate(hits) if hit in CUSHIONS), default=None)
    if last is None:
        return None
    if [step.hit for step in met[: last + 1]] != hits[: last + 1]:
        return _round_the_corner(wanted, met)
    start, goal = met[last], wanted[last + 1]
    end = (met[last + 1].x, met[last + 1].y) if len(met) > last + 1 else miss.final[miss.shot.cue_ball]
    along, across = (0, 1) if start.hit in ("bottom", "top") else (1, 0)
    begin, target = (start.x, start.y), miss.shot.balls[goal.hit]
    if end[across] == begin[across]:
        return None
    passes = begin[along] + (end[along] - begin[along]) * abs(
        (target[across] - begin[across]) / (end[across] - begin[across])
    )
    return "long" if (passes - target[along]) * (end[along] - begin[along]) > 0 else "short"


def _round_the_corner(wanted: list[Impact], met: list[Impact]) -> Fault | None:
    """It took another cushion: long if that lay ahead, along the cushion before, and short if across."""
    for before, step, other in zip(wanted, wanted[1:], met[1:], strict=False):
        if step.hit != other.hit:
            if not {before.hit, step.hit, other.hit} <= set(CUSHIONS):
                return None
            return "short" if _is_long_rail(other.hit) == _is_long_rail(before.hit) else "long"
    return None


def _is_long_rail(cushion: str) -> bool:
    return cushion in ("bottom", "top")


def _usual(kisses: list[Kiss]) -> KissSpot:
    """The kiss that lies nearest to all the others: a mean could fall between two places."""
    middle = min(kisses, key=lambda kiss: sum(dist(kiss.at, other.at) for other in kisses))
    return KissSpot(balls=list(middle.balls), at=middle.at)
