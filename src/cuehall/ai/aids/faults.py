"""How a stroke goes wrong when a player's error is added to it."""

from collections import defaultdict
from math import dist
from typing import Literal

import numpy as np

from cuehall.ai.aids.why import Part
from cuehall.ai.coach.player import Player
from cuehall.ai.kernels import LATE
from cuehall.ai.sampling import unit_errors
from cuehall.ai.trials import Trials
from cuehall.disciplines.referee import FOULS, Foul
from cuehall.messages import Message, Point
from cuehall.physics.structs import Floats
from cuehall.shots.documents import Impact, Kiss
from cuehall.shots.result import Result
from cuehall.shots.simulate import simulate
from cuehall.tables.geometry import CUSHIONS

StrokeFault = Literal["thick", "thin", "aim", "soft", "hard", "tip", "double_hit", "zone"]
Fault = Literal["kiss", "short", "long", "either", "first_ball", StrokeFault]
"""`long` passes the second ball further along the last cushion, `short` less far, and `either` both."""
_FOUL_FAULTS: dict[Foul, Fault] = {"double_hit": "double_hit", "push": "double_hit", "zone": "zone"}
_RARE = 0.03
"""A stroke that misses less often than this has no fault worth naming."""

_TRIES = 96
_READ = 16
"""So many kisses, and so many other misses, are played in full to see where they went."""
_LEANS = 2
"""Misses run long if they are so many times those that run short, and the other way round."""


class KissSpot(Message):
    balls: list[str]
    at: Point


class Danger(Message):
    ball: str
    at: Point
    chance: float
    """Of touching it, at any time in the shot."""


def danger_of(trials: Trials, stroke: Floats, player: Player) -> Danger | None:
    for ball in trials.discipline.demands(trials.shot.geometry, trials.shot.conditions).avoided:
        endings, _ = trials.to_rest(player.attempts(trials, stroke))
        return Danger(ball=ball, at=trials.shot.balls[ball], chance=endings["touches_avoided"].mean())
    return None


def faults_of(
    trials: Trials, stroke: Floats, player: Player, matters_most: Part | None
) -> tuple[Fault | None, KissSpot | None]:
    """The commonest reason for a miss, and where kisses mostly happen."""
    errors = player.spreads(trials, stroke[None]) * unit_errors(_TRIES, np.random.default_rng(0))
    rows = trials.playable(np.vstack([stroke, stroke + errors]))
    courses = trials.courses(rows)

    def played(some: Floats) -> list[Result]:
        return [simulate(trials.shot.with_stroke(trials.stroke_of(row))) for row in some[:_READ]]

    [meant], kissed = played(rows[:1]), played(rows[courses["kiss"]])
    kisses = [each.kiss for each in kissed if each.kiss and each.kiss.t < LATE * meant.steps[-1].t]
    spot = _usual(kisses) if kisses else None
    if trials.play.gathers:
        return _stroke_fault(trials, stroke, player, matters_most), spot
    shares = defaultdict[Fault | None, float](float)
    missed = ~courses["scores"] & ~courses["kiss"]
    for results, among in ((kissed, courses["kiss"]), (played(rows[missed]), missed)):
        for miss in (each for each in results if each.verdict and not each.verdict.scores):
            shares["kiss" if miss.kiss in kisses else _fault(meant, miss)] += among.sum() / len(results)
    if 0 < max(both := (shares["short"], shares["long"])) < _LEANS * min(both):
        shares["either"] = shares.pop("short") + shares.pop("long")
    named = {fault: share for fault, share in shares.items() if fault and share}
    return max(named, key=named.__getitem__, default=None), spot


def _stroke_fault(trials: Trials, stroke: Floats, player: Player, part: Part | None) -> Fault | None:
    """A foul if most misses are that one. Otherwise the worse direction of an error in that part."""
    attempts = player.attempts(trials, stroke)
    endings, _ = trials.to_rest(attempts)
    fouls = endings["foul"][~endings["scores"]]
    if len(fouls) < _RARE * len(attempts):
        return None
    for foul, fault in _FOUL_FAULTS.items():
        if np.mean(fouls == FOULS.index(foul)) > 0.5:
            return fault
    if part in ("side", "follow"):
        return "tip"
    if part not in ("thickness", "speed"):
        return "aim" if part else None
    errors, [course] = (attempts - stroke)[: 4 * _TRIES], trials.courses(stroke[None])
    aim, speed = errors[:, :1] * [1, 0, 0, 0], errors[:, 1:2] * [0, 1, 0, 0]
    outward = aim[:, 0] * course["beside"] > 0
    halves: dict[Fault, Floats] = (
        {"thin": aim[outward], "thick": aim[~outward]}
        if part == "thickness"
        else {"soft": speed[speed[:, 1] < 0], "hard": speed[speed[:, 1] > 0]}
    )
    return max(halves, key=lambda fault: (~trials.to_rest(stroke + halves[fault])[0]["scores"]).sum())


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
