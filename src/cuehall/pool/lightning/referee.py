"""Reads a shot's contacts: was it legal, what went down, and how."""

from collections.abc import Sequence
from math import dist
from typing import Literal

from cuehall.aiming.projection import first_ball_contact
from cuehall.messages import Message
from cuehall.pool.lightning.balls import CUE, NINE, lowest
from cuehall.shots.documents import Impact
from cuehall.shots.result import Result
from cuehall.shots.shot import NUMBERED
from cuehall.tables.geometry import Geometry

FOUL_SECONDS = 10
SCRATCH_SECONDS = 15
POCKET_REACH = 0.2
"""m. A cushion that ends this near to where a ball drops is one of that pocket's own."""

Fault = Literal["wrong_ball", "no_ball", "scratch"]
Feat = Literal["bank", "combination", "carom"]
Way = Literal["last_ball", "break", "combination", "carom"]


class Foul(Message):
    reason: Fault
    seconds: int
    t: float
    """When in the shot it shows."""


class Pot(Message):
    """A ball that was sunk legally."""

    ball: str
    feats: list[Feat]


class Call(Message):
    """The referee's verdict on one shot."""

    target: str
    first_hit: str | None
    foul: Foul | None
    pots: list[Pot]
    spotted: list[str]
    """Balls that went down on a foul and come back."""
    win: Way | None


def call_of(result: Result, *, opening: bool) -> Call:
    target = lowest(result.shot.balls)
    first = first_ball_contact(result.impacts, [target])
    foul = _foul(result, first, target)
    drops = [] if foul else [touch for touch in result.impacts if touch.hit == "pocket"]
    # A break scatters the balls by luck, so nothing in it is named.
    pots = [Pot(ball=drop.ball, feats=[] if opening else feats_of(result, drop, first)) for drop in drops]
    return Call(
        target=target,
        first_hit=first.hit if first else None,
        foul=foul,
        pots=pots,
        spotted=[ball for ball in result.pocketed if foul and ball in (CUE, NINE)],
        win=None if foul or NINE in result.final else _way(result, pots, opening=opening),
    )


def foul_of(first: str | None, target: str, *, scratched: bool) -> Fault | None:
    """A shot has one foul at most: the one with the largest penalty."""
    if scratched:
        return "scratch"
    if first is None:
        return "no_ball"
    return None if first == target else "wrong_ball"


def _foul(result: Result, first: Impact | None, target: str) -> Foul | None:
    drop = next((touch for touch in result.impacts if (touch.ball, touch.hit) == (CUE, "pocket")), None)
    reason = foul_of(first.hit if first else None, target, scratched=drop is not None)
    if reason is None:
        return None
    shown = drop or first
    seconds = SCRATCH_SECONDS if drop else FOUL_SECONDS
    return Foul(reason=reason, seconds=seconds, t=shown.t if shown else result.duration)


def feats_of(result: Result, drop: Impact, first: Impact | None) -> list[Feat]:
    """A combination is set going by another object ball, and a carom by the cue ball after its first hit."""
    ball, touches = drop.ball, result.impacts
    met = [
        touch.hit if touch.ball == ball else touch.ball
        for touch in touches
        if ball in (touch.ball, touch.hit)
    ]
    kisses = [index for index, other in enumerate(met) if other in NUMBERED]
    feats: list[Feat] = []
    if met[kisses[0]] != CUE:
        feats.append("combination")
    elif first and first.hit != ball:
        feats.append("carom")
    # Rattling in the jaws, or brushing the rail that leads to the pocket, is no bank.
    if set(met[kisses[-1] + 1 : -1]) - _cushions_beside(result.shot.geometry, drop):
        feats.append("bank")
    return feats


def _cushions_beside(table: Geometry, drop: Impact) -> set[str]:
    return {
        cushion.name
        for cushion in table.cushions
        if any(dist(end, (drop.x, drop.y)) < POCKET_REACH for end in (cushion.start, cushion.end))
    }


def _way(result: Result, pots: Sequence[Pot], *, opening: bool) -> Way:
    if opening:
        return "break"
    if lowest(result.shot.balls) == NINE:
        return "last_ball"
    feats = next(pot.feats for pot in pots if pot.ball == NINE)
    return "combination" if "combination" in feats else "carom"
