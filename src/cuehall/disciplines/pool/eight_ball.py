"""Eight-ball: a group of seven balls for each side, and then the 8 in a called pocket."""

from collections.abc import Mapping
from random import Random

from cuehall.disciplines.discipline import Allowed, Options
from cuehall.disciplines.play import Play
from cuehall.disciplines.pool.referee import BREAK_RAILS, PoolDemands
from cuehall.disciplines.pool.rules import Pool, rack_of
from cuehall.disciplines.pool.spots import CUE, head_spot
from cuehall.disciplines.position import Conditions, Group, Offer, Position
from cuehall.disciplines.referee import Demands
from cuehall.disciplines.verdict import PlayedShot, RackEnd
from cuehall.messages import Point
from cuehall.tables.geometry import Geometry

SOLIDS, STRIPES = tuple(map(str, range(1, 8))), tuple(map(str, range(9, 16)))
GROUPS: Mapping[Group | None, tuple[str, ...]] = {
    "solids": SOLIDS,
    "stripes": STRIPES,
    None: SOLIDS + STRIPES,
}


class EightBall(Pool):
    name = "eight_ball"
    balls = (CUE, *SOLIDS, "8", *STRIPES)
    last = "8"
    conditions = ("opening", "in_hand", "behind_head_string", "group", "call", "safety")
    options = ("call_every_shot",)
    # An average is the pots in a row from ball in hand after a break. `benchmarks/pool.py` measures it.
    play = Play(
        usual_speed=2.0,
        speed_spread=0.5,
        familiar_speeds=(0.5, 5.5),
        error_scales={1.2: 14.0, 1.7: 6.5, 3.8: 4.0, 5.8: 2.5, 7.5: 1.0},
        usual_average=4.0,
        levels={"easy": 1.4, "medium": 4.0},
    )

    def rows(self, random: Random) -> list[list[str]]:
        """The 8 in the middle, a solid and a stripe in the back corners, and the rest at random."""
        solids, stripes = random.sample(SOLIDS, 7), random.sample(STRIPES, 7)
        left, right = random.sample([solids.pop(), stripes.pop()], 2)
        rest = random.sample(solids + stripes, 12)
        return [rest[:1], rest[1:3], [rest[3], "8", rest[4]], rest[5:9], [left, *rest[9:], right]]

    def check(self, table: Geometry, balls: Mapping[str, Point], conditions: Conditions) -> None:
        super().check(table, balls, conditions)
        if conditions.call and conditions.safety:
            raise ValueError("call: you cannot call a ball on a safety")
        if conditions.call and conditions.call.ball not in (legal := self._to_call(balls, conditions.group)):
            raise ValueError(f"call.ball: should be a ball that the shooter may pocket: {', '.join(legal)}")

    def demands(self, table: Geometry, conditions: Conditions) -> Demands:
        return Demands(
            pool=PoolDemands(
                self.last,
                groups=(STRIPES, SOLIDS) if conditions.group == "stripes" else (SOLIDS, STRIPES),
                open_table=conditions.group is None,
                opening=conditions.opening,
                head_string=head_spot(table)[0] if conditions.behind_head_string else 0.0,
                call=conditions.call,
                safety=conditions.safety,
            )
        )

    def targets(self, position: Position) -> list[str]:
        every = super().balls_left(position)
        if position.opening:
            return every
        if position.call and position.call.ball == self.last:
            return [self.last]
        return self._group_or_last(position.balls, position.group) or every

    def balls_left(self, position: Position) -> list[str]:
        """None are a side's own while the table is open."""
        return self._group_or_last(position.balls, position.group) if position.group else []

    def allowed(self, table: Geometry, position: Position, options: Options) -> Allowed:
        allowed = super().allowed(table, position, options)
        if position.opening:
            return allowed
        calls = self._to_call(position.balls, position.group)
        must_call = calls == [self.last] or (options.call_every_shot and bool(calls))
        return allowed.model_copy(update={"calls": calls, "must_call": must_call, "safety": True})

    def group_taken(self, position: Position, played: PlayedShot) -> Group | None:
        if position.opening or position.group or not (played.verdict and played.verdict.scores):
            return None
        ball = position.call.ball if position.call else played.pocketed[0]
        return "solids" if ball in SOLIDS else "stripes"

    def lost_by(self, position: Position, played: PlayedShot) -> RackEnd:
        if self.targets(position) != [self.last]:
            return "early_eight"
        return "foul_on_eight" if played.verdict and played.verdict.foul else "wrong_pocket"

    def continued(self, position: Position, played: PlayedShot, left: Position) -> Position:
        if not position.opening:
            return left
        offers: tuple[Offer, ...] = ("rerack",) if self.last in played.pocketed else ()
        if not set(played.pocketed) - {CUE} and len(played.railed - {CUE}) < BREAK_RAILS:
            offers = "rerack", "rerack_for_opponent"
        scratched = CUE in played.pocketed
        # After an illegal break the table is taken as it lies, so only a scratch gives ball in hand.
        rack = rack_of(left).changed(offers=offers)
        return left.changed(in_hand=scratched, behind_head_string=scratched, rack=rack)

    def _group_or_last(self, balls: Mapping[str, Point], group: Group | None) -> list[str]:
        own = [ball for ball in GROUPS[group] if ball in balls]
        return own or [self.last] * (self.last in balls)

    def _to_call(self, balls: Mapping[str, Point], group: Group | None) -> list[str]:
        """On an open table, a group that is all down may be claimed by calling the 8."""
        legal = self._group_or_last(balls, group)
        claims = group is None and not (balls.keys() & SOLIDS and balls.keys() & STRIPES)
        return [*legal, self.last] if claims and self.last in balls and self.last not in legal else legal


EIGHT_BALL = EightBall()
