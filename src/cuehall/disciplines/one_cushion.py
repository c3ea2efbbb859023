"""One-cushion, by the UMB's world rules: at least one cushion before the second ball."""

from cuehall.disciplines.carom import Carom
from cuehall.disciplines.discipline import Play
from cuehall.disciplines.position import Position
from cuehall.tables.geometry import Geometry


class OneCushion(Carom):
    name = "one_cushion"
    cushions = 1
    power = (0.2, 8.0)
    usual_target = 30
    play = Play(
        usual_speed=2.0,
        speed_spread=0.45,
        error_scales={0.4: 3.0, 1.0: 1.4, 5.0: 0.45},
        usual_average=1.0,
        levels={"easy": 0.7, "medium": 2.0},
    )

    def respotted(self, table: Geometry, position: Position) -> Position:
        return self.opening(table, self.side_of(position))


ONE_CUSHION = OneCushion()
