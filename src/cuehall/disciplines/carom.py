"""What the carom games share: each side has its own cue ball, and a point needs two object balls."""

from collections.abc import Mapping
from itertools import groupby

from cuehall.disciplines.discipline import Choice, Discipline, Options
from cuehall.disciplines.position import Conditions, Position, Side, other
from cuehall.disciplines.referee import Demands
from cuehall.disciplines.spots import frozen_balls, spots_on
from cuehall.disciplines.verdict import Kind, Outcome, PlayedShot
from cuehall.messages import Point
from cuehall.tables.geometry import CUSHIONS, Geometry


class Carom(Discipline):
    table = "carom"
    balls: tuple[str, ...] = ("white", "yellow", "red")
    cue_balls = ("white", "yellow")
    options: tuple[str, ...] = ("innings_limit", "equalising_inning")
    cushions: int
    """How many a point needs before the second ball."""

    def opening(self, table: Geometry, side: Side = 0, seed: int = 0) -> Position:
        spots, cue_ball = spots_on(table), self.cue_balls[side]
        places = {cue_ball: spots.start, self.cue_balls[other(side)]: spots.head, "red": spots.foot}
        balls = {ball: places[ball] for ball in self.balls}
        return Position(game=self.name, balls=balls, cue_ball=cue_ball, opening=True)

    def check(self, table: Geometry, balls: Mapping[str, Point], conditions: Conditions) -> None:
        super().check(table, balls, conditions)
        if conditions.opening and ("red" not in balls or conditions.cue_ball == "red"):
            raise ValueError(
                "opening: the break must hit the red, so the red must be on the table and not be the cue ball"
            )

    def demands(self, table: Geometry, conditions: Conditions) -> Demands:
        return Demands(cushions=self.cushions, opener="red" if conditions.opening else None)

    def targets(self, position: Position) -> list[str]:
        return [ball for ball in self.balls if ball != position.cue_ball]

    def outcome(self, position: Position, played: PlayedShot, options: Options) -> Outcome:
        kind, reading = self._kind(played), played.reading
        route: list[str | int] = []
        for is_cushion, run in groupby(reading.path, key=lambda hit: hit in CUSHIONS):
            hits = list(run)
            route += [len(hits)] if is_cushion else hits
        untouched = [ball for ball in self.targets(position) if ball not in reading.path]
        return Outcome(
            kind=kind,
            points={"point": 1, "bank": options.bank_points}.get(kind, 0),
            route=route,
            cushions=sum(hit in CUSHIONS for hit in reading.path),
            missed=untouched[0] if kind == "missed_second" else None,
            gap=reading.miss if kind == "missed_second" else None,
        )

    def left_by(self, table: Geometry, position: Position, played: PlayedShot, side: Side) -> Position:
        return Position(game=self.name, balls=played.final, cue_ball=self.cue_balls[side])

    def handed_to(self, table: Geometry, position: Position, side: Side) -> Position:
        if position.opening:
            return self.opening(table, side)
        return Position(game=self.name, balls=position.balls, cue_ball=self.cue_balls[side])

    def choices(self, table: Geometry, position: Position) -> dict[Choice, Position]:
        choices: dict[Choice, Position] = {}
        if position.opening:  # The breaker may start on either side of the head spot.
            x, y = position.balls[position.cue_ball]
            balls = position.balls | {position.cue_ball: (x, round(table.width - y, 6))}
            choices["switch_break_spot"] = position.changed(balls=balls)
        if frozen_balls(table, position) and (respotted := self.respotted(table, position)):
            choices["respot"] = respotted
        return choices

    def respotted(self, table: Geometry, position: Position) -> Position | None:
        """What a player whose cue ball touches another may ask for; None if they must play away."""
        return None

    def _kind(self, played: PlayedShot) -> Kind:
        verdict, reading = played.verdict, played.reading
        assert verdict is not None
        if verdict.foul:
            return verdict.foul
        if verdict.scores:
            return "bank" if verdict.bank and "bank_points" in self.options else "point"
        if reading.second_ball:
            return "too_few_cushions"
        return "missed_second" if reading.first_ball else "missed_both"
