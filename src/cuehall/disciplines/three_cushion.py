"""Three-cushion, by the UMB's world rules: three cushions before the second ball."""

from cuehall.disciplines.carom import Carom
from cuehall.disciplines.play import ROUTE_FAMILIES, Play
from cuehall.disciplines.position import Position, other
from cuehall.disciplines.spots import frozen_balls, spots_on, touch
from cuehall.tables.geometry import Geometry


class ThreeCushion(Carom):
    name = "three_cushion"
    cushions = 3
    power = (0.8, 8.0)
    usual_target = 15
    options = (*Carom.options, "bank_points")
    diamond_systems = True
    # The speeds are those of the tracked match, and `benchmarks/coach.py` fits the scales.
    play = Play(
        usual_speed=3.2,
        speed_spread=0.33,
        familiar_speeds=(3.2, 3.2),
        error_scales={0.2: 2.36, 0.3: 1.74, 0.6: 1.06, 1.0: 0.75, 2.0: 0.48, 2.5: 0.42},
        usual_average=0.6,
        levels={"easy": 0.4, "medium": 1.0},
        families=ROUTE_FAMILIES,
    )

    def respotted(self, table: Geometry, position: Position) -> Position:
        """The touching balls on their own spots. One whose spot is blocked takes the blocker's spot."""
        spots, opponent = spots_on(table), self.cue_balls[other(self.side_of(position))]
        own = {position.cue_ball: spots.head, opponent: spots.centre, "red": spots.foot}
        lifted = [position.cue_ball, *frozen_balls(table, position)]
        staying = {ball: place for ball, place in position.balls.items() if ball not in lifted}
        balls = dict(position.balls)
        for ball in lifted:
            blockers = (name for name, place in staying.items() if touch(table, place, own[ball]))
            balls[ball] = own[next(blockers, ball)]
        return position.changed(balls=balls, opening=False)


THREE_CUSHION = ThreeCushion()
