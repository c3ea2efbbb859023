"""Straight rail (libre), by the UMB's world rules: both object balls, with a limit in the corner zones."""

from collections.abc import Mapping

import numpy as np

from cuehall.disciplines.carom import Carom
from cuehall.disciplines.play import LEAVE_VALUES, STROKE_FAMILIES, Leaves, Play
from cuehall.disciplines.position import Conditions, Position, Side
from cuehall.disciplines.referee import Demands
from cuehall.disciplines.spots import TOUCHING, frozen_balls
from cuehall.disciplines.verdict import PlayedShot
from cuehall.messages import Point
from cuehall.physics.structs import Flags, Floats
from cuehall.tables.geometry import Geometry, Size


class StraightRail(Carom):
    name = "straight_rail"
    size = Size(length=2.30, width=1.15, ball=0.0615)
    cushions = 0
    power = (0.1, 6.0)
    usual_target = 50
    conditions = ("opening", "zone")
    play = Play(
        usual_speed=1.3,
        speed_spread=0.65,
        familiar_speeds=(0.15, 2.4),
        error_scales={0.5: 5.65, 1.0: 3.62, 2.0: 2.65, 4.0: 2.03, 8.0: 1.61, 20.0: 1.22},
        usual_average=2.0,
        levels={"easy": 1.0, "medium": 4.0, "hard": 20.0},
        families=STROKE_FAMILIES,
        leave_values=LEAVE_VALUES / "straight_rail.json",
    )

    def check(self, table: Geometry, balls: Mapping[str, Point], conditions: Conditions) -> None:
        super().check(table, balls, conditions)
        if conditions.zone and not _share_a_zone(table, balls, conditions.cue_ball):
            raise ValueError(f"zone: is {conditions.zone}, but the object balls are not in one corner zone")

    def demands(self, table: Geometry, conditions: Conditions) -> Demands:
        demands = super().demands(table, conditions)
        if conditions.zone is None:
            return demands
        return demands._replace(corner=zone_sides(table), must_leave_corner=conditions.zone == "inside")

    def left_by(self, table: Geometry, position: Position, played: PlayedShot, side: Side) -> Position:
        left = super().left_by(table, position, played, side)
        if frozen_balls(table, left):
            return self.opening(table, side)
        # A ball that is driven out and comes back has entered anew.
        stayed = not played.left_corners & set(self.targets(position))
        if position.zone == "entered" and stayed and played.verdict and played.verdict.scores:
            return left.changed(zone="inside")
        return self.handed_to(table, left, side)

    def leaves(self, table: Geometry, position: Position, final: Floats, left_corners: Flags) -> Leaves:
        cue = self.balls.index(position.cue_ball)
        others = [index for index in range(len(self.balls)) if index != cue]
        stayed = (position.zone == "entered") & ~left_corners[:, others].any(axis=1)
        calls = np.where(stayed, 2.0, _in_one_zone(table, final[:, others]))
        gaps = np.linalg.norm(final[:, others] - final[:, [cue]], axis=2).min(axis=1) - 2 * table.radius
        if (frozen := gaps < TOUCHING).any():
            opening = self.opening(table, self.side_of(position))
            final = np.where(frozen[:, None, None], [*opening.balls.values()], final)
        return Leaves(final, calls * ~frozen)

    def handed_to(self, table: Geometry, position: Position, side: Side) -> Position:
        handed = super().handed_to(table, position, side)
        return handed.changed(zone="entered" if _share_a_zone(table, handed.balls, handed.cue_ball) else None)

    def lines(self, table: Geometry) -> list[tuple[Point, Point]]:
        along, across = zone_sides(table)
        ends = ((0, along), (table.length, table.length - along))
        sides = ((0, across), (table.width, table.width - across))
        return [((inner_x, y), (x, inner_y)) for x, inner_x in ends for y, inner_y in sides]


def zone_sides(table: Geometry) -> tuple[float, float]:
    return table.length / 4, table.width / 4


def _share_a_zone(table: Geometry, balls: Mapping[str, Point], cue_ball: str) -> bool:
    others = [place for ball, place in balls.items() if ball != cue_ball]
    return len(others) == 2 and bool(_in_one_zone(table, np.array([others]))[0])


def _in_one_zone(table: Geometry, pairs: Floats) -> Flags:
    """For each pair of places. A ball whose centre is on the line is in the zone."""
    size = np.array([table.length, table.width])
    corners = size * (pairs[:, :1] > size / 2)
    return np.asarray(((abs(pairs - corners) / zone_sides(table)).sum(axis=2) <= 1).all(axis=1))


STRAIGHT_RAIL = StraightRail()
