"""The compiled referee. A discipline tells it what to demand, and it judges the tally of a shot.

One shot, a batch and a search all come here, so they cannot disagree.
"""

from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from cuehall.physics.compiled import inlined
from cuehall.physics.state import DOUBLE_HIT, NOTHING, PUSH, Goal, Tally, World
from cuehall.physics.structs import Struct
from cuehall.physics.tally import opened_wrongly

Foul = Literal["double_hit", "push", "bad_break"]
FOULS: tuple[Foul | None, ...] = (None, *get_args(Foul))
"""By the number that `judge` gives."""
NO_FOUL, _DOUBLE_HIT, _PUSH, _BAD_BREAK = range(len(FOULS))


class Demands(NamedTuple):
    """What one shot must do in order to score."""

    cushions: int = 0
    """Before the second ball."""
    opener: str | None = None
    """The ball that must be hit before anything else."""


class Rule(Struct):
    """`Demands` in the form that kernels take."""

    goal: Goal
    caroms: bool
    """Whether a point is made by meeting two balls. False for a shot that belongs to no game."""


@lru_cache(maxsize=1024)
def rule_of(demands: Demands | None, balls: tuple[str, ...]) -> Rule:
    """`balls` are those on the table, by number."""
    if demands is None:
        return Rule.new()
    goal = Goal.new(
        cushions=demands.cushions, openers=1 << balls.index(demands.opener) if demands.opener else 0
    )
    return Rule.new(goal=goal, caroms=True)


@inlined
def judge(rule: Rule, world: World) -> tuple[bool, int]:
    """Whether the shot that was run towards the rule's goal scores, and its foul."""
    tally = world.tally
    if not rule.caroms:
        return False, NO_FOUL
    foul = _foul(rule, tally)
    return foul == NO_FOUL and tally.second != NOTHING and tally.cushions >= rule.goal.cushions, foul


@inlined
def _foul(rule: Rule, tally: Tally) -> int:
    """Of two fouls, it calls the one that stands first here."""
    if tally.fault == DOUBLE_HIT:
        return _DOUBLE_HIT
    if tally.fault == PUSH:
        return _PUSH
    if opened_wrongly(rule.goal, tally) or (rule.goal.openers != 0 and tally.opener == NOTHING):
        return _BAD_BREAK
    return NO_FOUL
