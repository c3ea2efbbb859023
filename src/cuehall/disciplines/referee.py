"""The compiled referee. A discipline tells it what to demand, and it judges the tally of a shot.

One shot, a batch and a search all come here, so they cannot disagree.
"""

from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from cuehall.disciplines.pool.referee import (
    BAD_BREAK,
    GOES_ON,
    PoolDemands,
    PoolFoul,
    PoolRule,
    judge_pool,
    pool_rule_of,
)
from cuehall.physics.compiled import inlined
from cuehall.physics.state import DOUBLE_HIT, NOTHING, PUSH, Goal, Tally, World
from cuehall.physics.structs import Struct
from cuehall.physics.tally import opened_wrongly

Foul = Literal[PoolFoul, "double_hit", "push", "opponent_ball", "no_red", "zone"]
FOULS: tuple[Foul | None, ...] = (None, *get_args(Foul))
"""By the number that `judge` gives."""
NO_FOUL, *_, _DOUBLE_HIT, _PUSH, _OPPONENT_BALL, _NO_RED, _ZONE = range(len(FOULS))


class Demands(NamedTuple):
    """What one shot must do in order to score."""

    cushions: int = 0
    """Before the second ball."""
    opener: str | None = None
    """The ball that must be hit before anything else."""
    avoided: tuple[str, ...] = ()
    """The balls that the cue ball must never touch. The others are its targets."""
    must_meet_a_target: bool = False
    corner: tuple[float, float] = (0, 0)
    """The sides of the corner zones, if the balls that leave them are to be noted."""
    must_leave_corner: bool = False
    """Whether an object ball has to leave its zone."""
    pool: PoolDemands | None = None
    """In a game that is won by pocketing balls, these take the place of all the others."""


class Rule(Struct):
    """`Demands` in the form that kernels take."""

    goal: Goal
    caroms: bool
    """Whether a point is made by meeting two balls. False for a shot that belongs to no game."""
    must_meet_a_target: bool
    must_leave_corner: bool
    pool: PoolRule


@lru_cache(maxsize=1024)
def rule_of(demands: Demands | None, balls: tuple[str, ...]) -> Rule:
    """`balls` are those on the table, by number."""
    if demands is None:
        return Rule.new()
    if demands.pool:  # The cue ball can drop at any time, so a search never stops early.
        return Rule.new(goal=Goal.new(runs_on=True), pool=pool_rule_of(demands.pool, balls))

    def bits(*names: str | None) -> int:
        return sum(1 << number for number, ball in enumerate(balls) if ball in names)

    goal = Goal.new(
        cushions=demands.cushions,
        avoided=bits(*demands.avoided),
        openers=bits(demands.opener),
        runs_on=bool(demands.avoided) or demands.must_meet_a_target or demands.must_leave_corner,
        corner_length=demands.corner[0],
        corner_width=demands.corner[1],
    )
    return Rule.new(
        goal=goal,
        caroms=True,
        must_meet_a_target=demands.must_meet_a_target,
        must_leave_corner=demands.must_leave_corner,
    )


@inlined
def judge(rule: Rule, world: World) -> tuple[bool, int]:
    """Whether the shot that was run towards the rule's goal scores, and its foul."""
    tally = world.tally
    if not rule.caroms:
        return judge_pool(rule.pool, world)[:2] if rule.pool.applies else (False, NO_FOUL)
    foul = _foul(rule, tally, world.cue)
    return foul == NO_FOUL and tally.second != NOTHING and tally.cushions >= rule.goal.cushions, foul


@inlined
def rack_result(rule: Rule, world: World) -> int:
    """Whether the shot has won or lost a rack."""
    return judge_pool(rule.pool, world)[2] if rule.pool.applies else GOES_ON


@inlined
def _foul(rule: Rule, tally: Tally, cue: int) -> int:
    """Of two fouls, it calls the one that stands first here."""
    if tally.fault == DOUBLE_HIT:
        return _DOUBLE_HIT
    if tally.fault == PUSH:
        return _PUSH
    if tally.touched & rule.goal.avoided:
        return _OPPONENT_BALL
    if rule.must_meet_a_target and tally.first == NOTHING:
        return _NO_RED
    if opened_wrongly(rule.goal, tally) or (rule.goal.openers != 0 and tally.opener == NOTHING):
        return BAD_BREAK
    if rule.must_leave_corner and not tally.left_corners & ~(1 << cue):
        return _ZONE
    return NO_FOUL
