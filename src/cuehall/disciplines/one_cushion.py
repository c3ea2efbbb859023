"""One-cushion, by the UMB's world rules: at least one cushion before the second ball."""

from cuehall.disciplines.carom import Carom
from cuehall.disciplines.play import LEAVE_VALUES, STROKE_FAMILIES, Play
from cuehall.disciplines.position import Position
from cuehall.tables.geometry import Geometry


class OneCushion(Carom):
    name = "one_cushion"
    cushions = 1
    power = (0.2, 8.0)
    usual_target = 30
    play = Play(
        usual_speed=1.7,
        speed_spread=0.5,
        familiar_speeds=(0.6, 2.8),
        error_scales={0.4: 3.6, 0.7: 2.6, 1.0: 2.09, 2.0: 1.44, 5.0: 0.94},
        usual_average=1.0,
        levels={"easy": 0.7, "medium": 2.0, "hard": 5.0},
        families=tuple(family for family in STROKE_FAMILIES if family != "direct"),
        leave_values=LEAVE_VALUES / "one_cushion.json",
    )

    def respotted(self, table: Geometry, position: Position) -> Position:
        return self.opening(table, self.side_of(position))


ONE_CUSHION = OneCushion()
