"""What the pool games share: a race of racks, one cue ball, ball in hand after a foul, and stalemate."""

from abc import abstractmethod
from collections.abc import Mapping
from math import dist
from random import Random

from cuehall.disciplines.discipline import Allowed, Choice, Discipline, Options, SideStanding, Standing
from cuehall.disciplines.pool.spots import CUE, foot_spot, head_spot, racked_rows, spotted, with_cue_ball_near
from cuehall.disciplines.position import Conditions, Group, Position, RackState, Side, other
from cuehall.disciplines.verdict import Kind, Outcome, PlayedShot, RackEnd, RackReport
from cuehall.messages import Point
from cuehall.tables.geometry import Geometry

STALEMATE_SHOTS = 6
"""So many in a row without progress are a stalemate: three turns each."""
PROGRESS = 0.05
"""m. A shot makes progress if it pockets an object ball, or moves one this far."""


class Pool(Discipline):
    table = "pool"
    cue_balls = (CUE, CUE)
    power = (0.1, 10.5)
    usual_target = 1
    pockets_balls = True
    last: str
    """The ball that wins the rack."""

    @abstractmethod
    def rows(self, random: Random) -> list[list[str]]:
        """Of the rack, from its apex."""

    @abstractmethod
    def lost_by(self, position: Position, played: PlayedShot) -> RackEnd:
        """Why a shot has lost the rack."""

    @abstractmethod
    def continued(self, position: Position, played: PlayedShot, left: Position) -> Position:
        """Adds the game's own consequences of a shot to what it has left for the next player."""

    def group_taken(self, position: Position, played: PlayedShot) -> Group | None:
        return None

    def balls_left(self, position: Position) -> list[str]:
        """Those that the player at the table has still to pocket."""
        return [ball for ball in self.balls[1:] if ball in position.balls]

    def side_of(self, position: Position) -> Side:
        return rack_of(position).side

    def opening(self, table: Geometry, side: Side = 0, seed: int = 0) -> Position:
        balls = {CUE: head_spot(table), **racked_rows(table, self.rows(Random(seed)), foot_spot(table), seed)}
        rack = RackState(side=side, breaker=side, next_seed=Random(seed).getrandbits(31))
        return Position(game=self.name, balls=balls, cue_ball=CUE, opening=True, in_hand=True, rack=rack)

    def check(self, table: Geometry, balls: Mapping[str, Point], conditions: Conditions) -> None:
        super().check(table, balls, conditions)
        if conditions.cue_ball != CUE:
            raise ValueError(f"cue_ball: {self.slug} is played with the ball named {CUE}")
        for name in ("call", "safety", "push_out", "group"):
            if conditions.opening and name in conditions.given:
                raise ValueError(f"{name}: does not apply to the break")

    def outcome(self, position: Position, played: PlayedShot, options: Options) -> Outcome:
        report = self._report(position, played)
        declared: Kind = "push_out" if position.push_out else "safety" if position.safety else "no_pot"
        return Outcome(
            kind=report.foul or ("pot" if report.scores else declared),
            points=int(report.end == "won"),
            conceded=int(report.end not in (None, "won", "stalemate")),
            route=[played.first] if played.first else [],
            cushions=played.reading.cushions_before_first,
            missed=None,
            gap=None,
            rack=report,
        )

    def plays_on(self, outcome: Outcome) -> bool:
        return outcome.rack is not None and outcome.rack.plays_on

    def left_by(self, table: Geometry, position: Position, played: PlayedShot, side: Side) -> Position:
        report, rack = self._report(position, played), rack_of(position)
        if report.end or not (report.spotted or played.final.keys() - {CUE}):
            return self.opening(table, side, rack.next_seed)
        balls = {ball: place for ball, place in played.final.items() if ball != CUE or not report.foul}
        for ball in report.spotted:
            balls = spotted(table, balls, ball)
        left = Position(
            game=self.name,
            balls=balls,
            cue_ball=CUE,
            group=report.group or position.group,
            in_hand=report.foul is not None,
            fouls=report.fouls,
            rack=rack.changed(may_push_out=False, offers=(), idle=_idle(position, played)),
        )
        left = self.continued(position, played, left if side == rack.side else turned(left))
        if side == rack.side and not report.plays_on:  # In practice nobody else comes to the table.
            left = _afresh(left)
        if not left.in_hand:
            return left.changed(balls=played.final | balls)
        wanted = played.final.get(CUE, head_spot(table))
        return left.changed(balls=with_cue_ball_near(table, balls, wanted, _head_string(table, left)))

    def left_at_the_end(
        self, table: Geometry, position: Position, played: PlayedShot, side: Side
    ) -> Position:
        balls = played.final
        return Position(
            game=self.name,
            balls=balls if CUE in balls else with_cue_ball_near(table, balls, head_spot(table)),
            cue_ball=CUE,
            group=position.group,
            rack=RackState(side=self.side_of(position)),
        )

    def handed_to(self, table: Geometry, position: Position, side: Side) -> Position:
        rack = rack_of(position)
        undeclared = position.changed(call=None, safety=False, push_out=False, behind_head_string=False)
        if side == rack.side:
            return _afresh(undeclared)
        if position.opening:
            return self._racked_again(table, position, side)
        rack = rack.changed(may_push_out=False, offers=())
        return turned(undeclared.changed(in_hand=True, rack=rack))

    def allowed(self, table: Geometry, position: Position, options: Options) -> Allowed:
        up_to = _head_string(table, position) or table.length
        return Allowed(
            place_up_to=up_to if position.in_hand else None, push_out=rack_of(position).may_push_out
        )

    def choices(self, table: Geometry, position: Position) -> dict[Choice, Position]:
        rack = rack_of(position)
        choices: dict[Choice, Position] = {}
        for offer in rack.offers:
            if offer == "pass_back":
                choices[offer] = turned(position.changed(rack=rack.changed(offers=())))
            else:
                side = rack.side if offer == "rerack" else other(rack.side)
                choices[offer] = self._racked_again(table, position, side)
        string, targets = head_spot(table)[0], self.targets(position)
        if position.behind_head_string and targets and all(position.balls[b][0] < string for b in targets):
            nearest = max(targets, key=lambda ball: position.balls[ball][0])
            choices["spot_ball"] = position.changed(
                balls=spotted(table, position.balls, nearest), rack=rack.changed(offers=())
            )
        return choices

    def standing(self, position: Position) -> Standing:
        rack = rack_of(position)
        first, second = (
            SideStanding(group=each.group, balls=self.balls_left(each), fouls=each.fouls)
            for each in sorted((position, turned(position)), key=self.side_of)
        )
        return Standing(sides=(first, second), shots_to_stalemate=STALEMATE_SHOTS - rack.idle)

    def lines(self, table: Geometry) -> list[tuple[Point, Point]]:
        string = head_spot(table)[0]
        return [((string, 0), (string, table.width))]

    def _racked_again(self, table: Geometry, position: Position, side: Side) -> Position:
        """It is still the same rack of the race, so the order of breaks stays."""
        rack = rack_of(position)
        racked = self.opening(table, side, rack.next_seed)
        return racked.changed(rack=rack_of(racked).changed(breaker=rack.breaker))

    def _report(self, position: Position, played: PlayedShot) -> RackReport:
        verdict, rack = played.verdict, rack_of(position)
        assert verdict is not None
        end: RackEnd | None = None
        plays_on = verdict.scores
        if verdict.wins or verdict.loses:
            end = "won" if verdict.wins else self.lost_by(position, played)
            plays_on = rack.side != rack.breaker  # The sides take turns to break.
        elif _idle(position, played) >= STALEMATE_SHOTS:
            end, plays_on = "stalemate", rack.side == rack.breaker
        return RackReport(
            scores=verdict.scores,
            foul=verdict.foul,
            fouls=position.fouls + 1 if verdict.foul and "fouls" in self.conditions else 0,
            pocketed=played.pocketed,
            spotted=[self.last] if self.last in played.pocketed and not end else [],
            group=None if end else self.group_taken(position, played),
            end=end,
            plays_on=plays_on,
        )


def rack_of(position: Position) -> RackState:
    """A position from a shot or a link has no history."""
    return position.rack or RackState()


def turned(position: Position) -> Position:
    """The same table, as the other side has it."""
    rack = rack_of(position)
    return position.changed(
        group=position.group and ("stripes" if position.group == "solids" else "solids"),
        fouls=rack.rival_fouls,
        rack=rack.changed(side=other(rack.side), rival_fouls=position.fouls),
    )


def _afresh(position: Position) -> Position:
    """With no fouls, stalemate or choice left over from earlier shots."""
    rack = rack_of(position)
    return position.changed(fouls=0, rack=RackState(side=rack.side, next_seed=rack.next_seed))


def _head_string(table: Geometry, position: Position) -> float | None:
    """Its x, if the cue ball must be put behind it."""
    return head_spot(table)[0] if position.opening or position.behind_head_string else None


def _idle(position: Position, played: PlayedShot) -> int:
    final = played.final
    progress = any(
        ball not in final or dist(place, final[ball]) >= PROGRESS
        for ball, place in position.balls.items()
        if ball != CUE
    )
    return 0 if progress else rack_of(position).idle + 1
