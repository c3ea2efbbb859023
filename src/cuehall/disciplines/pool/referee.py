"""The compiled referee of the pool games. It finds the legal balls itself, for each row of a batch."""

from typing import Literal, NamedTuple, get_args

from cuehall.disciplines.position import Call
from cuehall.physics.compiled import inlined, kernel
from cuehall.physics.pocketing import pocket_of
from cuehall.physics.state import NOTHING, POCKETED, Tally, World
from cuehall.physics.structs import Struct
from cuehall.tables.geometry import POCKET_NAMES

PoolFoul = Literal["scratch", "no_contact", "wrong_ball", "no_rail", "bad_break"]
NO_FOUL, _SCRATCH, _NO_CONTACT, _WRONG_BALL, _NO_RAIL, BAD_BREAK = range(len(get_args(PoolFoul)) + 1)

# What a shot does to the rack.
GOES_ON, WON, LOST = range(3)

BREAK_RAILS = 4
"""A break that pockets nothing must drive so many object balls to a cushion."""


class PoolDemands(NamedTuple):
    last: str
    """The ball that wins the rack."""
    groups: tuple[tuple[str, ...], ...] = ()
    """The shooter's group and then the other. With none, the lowest ball must be hit first."""
    open_table: bool = False
    opening: bool = False
    head_string: float = 0.0
    """Its x, if the cue ball is played from hand behind it."""
    call: Call | None = None
    safety: bool = False
    push_out: bool = False
    foul_loses: bool = False


class PoolRule(Struct):
    """`PoolDemands` in the form that kernels take. Sets of balls have a bit for each number."""

    applies: bool
    last: int
    lowest_first: bool
    own: int
    rival: int
    open_table: bool
    opening: bool
    head_string: float
    called: int
    """The called ball's number, or NOTHING."""
    pocket: int
    safety: bool
    push_out: bool
    foul_loses: bool


def pool_rule_of(demands: PoolDemands, balls: tuple[str, ...]) -> PoolRule:
    """`balls` are those on the table, by number."""
    last, own, rival = (
        sum(1 << number for number, ball in enumerate(balls) if ball in names)
        for names in ((demands.last,), *(demands.groups or ((), ())))
    )
    call = demands.call
    return PoolRule.new(
        applies=True,
        last=last,
        lowest_first=not demands.groups,
        own=own,
        rival=rival,
        called=balls.index(call.ball) if call else NOTHING,
        pocket=POCKET_NAMES.index(call.pocket) if call else 0,
        **{
            name: getattr(demands, name)
            for name in ("open_table", "opening", "head_string", "safety", "push_out", "foul_loses")
        },
    )


@kernel
def judge_pool(rule: PoolRule, world: World) -> tuple[bool, int, int]:
    """Of a shot at rest: whether the shooter plays on or has won, the foul, and what it does to the rack."""
    tally = world.tally
    potted = tally.pocketed & ~(1 << world.cue)
    balls = potted | object_balls(world)
    foul = _foul(rule, tally, world.cue, balls)
    counts = foul == NO_FOUL and not rule.push_out and not rule.safety
    if rule.called != NOTHING:
        counts = counts and potted >> rule.called & 1 != 0 and pocket_of(tally, rule.called) == rule.pocket
    if rule.lowest_first:
        if foul != NO_FOUL and rule.foul_loses:
            return False, foul, LOST
        return counts and potted != 0, foul, WON if counts and potted & rule.last else GOES_ON
    if rule.opening:
        return counts and potted != 0, foul, GOES_ON
    if potted & rule.last:
        wins = counts and _is_on_last(rule, balls)
        return wins, foul, WON if wins else LOST
    return counts and potted & legal_balls(rule, balls) != 0, foul, GOES_ON


@inlined
def object_balls(world: World) -> int:
    """Those that are on the table now."""
    balls = 0
    for index in range(world.count):
        balls |= (world.balls[index].phase != POCKETED) << index
    return balls & ~(1 << world.cue)


@inlined
def legal_balls(rule: PoolRule, balls: int) -> int:
    """Which of these object balls may be hit first."""
    if rule.lowest_first:
        return balls & -balls
    if rule.opening:
        return balls
    legal = balls & (rule.last if _is_on_last(rule, balls) else _group(rule))
    return legal if legal else balls  # In practice the last ball may have been taken away.


@inlined
def _group(rule: PoolRule) -> int:
    return rule.own | rule.rival if rule.open_table else rule.own


@inlined
def _is_on_last(rule: PoolRule, balls: int) -> bool:
    """On an open table, calling the last ball claims a group that is all down."""
    claims = rule.open_table and rule.called != NOTHING and 1 << rule.called == rule.last
    return balls & _group(rule) == 0 or (claims and (balls & rule.own == 0 or balls & rule.rival == 0))


@inlined
def _foul(rule: PoolRule, tally: Tally, cue: int, balls: int) -> int:
    """Of two fouls, it calls the one that stands first here."""
    if tally.pocketed >> cue & 1:
        return _SCRATCH
    if rule.push_out:
        return NO_FOUL
    if not tally.first_balls:
        return _NO_CONTACT
    stayed_behind = tally.reach <= rule.head_string and tally.first_x < rule.head_string
    if stayed_behind or not tally.first_balls & legal_balls(rule, balls):
        return _WRONG_BALL
    if tally.pocketed:
        return NO_FOUL
    if rule.opening:
        return BAD_BREAK if count_of(tally.railed & balls) < BREAK_RAILS else NO_FOUL
    return NO_FOUL if tally.railed else _NO_RAIL


@inlined
def count_of(bits: int) -> int:
    count = 0
    while bits:
        bits, count = bits & (bits - 1), count + 1
    return count
