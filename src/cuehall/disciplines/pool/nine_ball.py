"""Nine-ball: the lowest ball first, and the 9 wins."""

from random import Random

from cuehall.disciplines.play import Play
from cuehall.disciplines.pool.referee import PoolDemands
from cuehall.disciplines.pool.rules import Pool, rack_of
from cuehall.disciplines.pool.spots import CUE
from cuehall.disciplines.position import Conditions, Position
from cuehall.disciplines.referee import Demands
from cuehall.disciplines.verdict import PlayedShot, RackEnd
from cuehall.tables.geometry import Geometry

LOSING_FOULS = 3


class NineBall(Pool):
    name = "nine_ball"
    balls = (CUE, *"123456789")
    last = "9"
    conditions = ("opening", "in_hand", "push_out", "fouls")
    # An average is the pots in a row from ball in hand after a break. `benchmarks/pool.py` measures it.
    play = Play(
        usual_speed=2.0,
        speed_spread=0.5,
        familiar_speeds=(0.5, 5.5),
        error_scales={1.0: 13.0, 1.6: 6.5, 2.7: 4.0, 4.3: 2.5, 7.5: 1.0},
        usual_average=3.0,
        levels={"easy": 1.2, "medium": 3.0},
    )

    def rows(self, random: Random) -> list[list[str]]:
        """The 1 at the apex, the 9 in the middle and the rest at random."""
        a, b, c, d, e, f, g = random.sample("2345678", 7)
        return [["1"], [a, b], [c, "9", d], [e, f], [g]]

    def demands(self, table: Geometry, conditions: Conditions) -> Demands:
        return Demands(
            pool=PoolDemands(
                self.last,
                opening=conditions.opening,
                push_out=conditions.push_out,
                foul_loses=conditions.fouls + 1 >= LOSING_FOULS,
            )
        )

    def targets(self, position: Position) -> list[str]:
        return self.balls_left(position)[:1]

    def lost_by(self, position: Position, played: PlayedShot) -> RackEnd:
        return "three_fouls"

    def continued(self, position: Position, played: PlayedShot, left: Position) -> Position:
        if left.in_hand:
            return left
        offers = ("pass_back",) if position.push_out else ()
        return left.changed(rack=rack_of(left).changed(may_push_out=position.opening, offers=offers))


NINE_BALL = NineBall()
