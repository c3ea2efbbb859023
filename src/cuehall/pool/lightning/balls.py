"""Where the balls are racked and spotted, and which is to be hit."""

from collections.abc import Iterable

from cuehall.disciplines.pool.spots import foot_spot
from cuehall.messages import Point
from cuehall.shots.rack import rack
from cuehall.tables.geometry import TABLES, Geometry
from cuehall.tables.placing import nearest_free_place

Balls = dict[str, Point]

TABLE = TABLES["pool"]
CUE, NINE = "cue", "9"
OBJECT_BALLS = tuple("123456789")
CENTRE_SPOT = (TABLE.length / 2, TABLE.width / 2)
FOOT_SPOT = (3 * TABLE.length / 4, TABLE.width / 2)
SPOTTING_GAP = 0.001
"""m. A ball put back by hand is never frozen to another."""


def racked(seed: int) -> Balls:
    return rack("nine_ball", seed).balls


def lowest(balls: Iterable[str]) -> str:
    return min((ball for ball in balls if ball != CUE), key=int)


def spots_on(table: Geometry) -> tuple[tuple[str, Point], ...]:
    """The balls that come back after a foul, in order, each with its spot."""
    return (NINE, foot_spot(table)), (CUE, (table.length / 2, table.width / 2))


def spotted(left: Balls) -> Balls:
    """The table after a foul: the 9 and the cue ball come back if they went down, and no other does."""
    balls = dict(left)
    for ball, spot in spots_on(TABLE):
        if ball not in balls:
            balls[ball] = nearest_free_place(TABLE, spot, list(balls.values()), SPOTTING_GAP)
    return balls
