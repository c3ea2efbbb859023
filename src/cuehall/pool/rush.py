"""Pool Rush: sink ten balls on the arcade table, in as few shots as you can."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from cuehall.disciplines.pool.spots import racked_rows
from cuehall.game.records import RackRecord, Record, SeatRecord
from cuehall.game.rules import CommandContext, Rules
from cuehall.messages import Message, Point
from cuehall.pool.reasons import PoolReason
from cuehall.shots.playback import Playback, playback_of
from cuehall.shots.shot import Number, Shot, Stroke
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import Physics, physics_for
from cuehall.tables.geometry import TABLES
from cuehall.tables.placing import nearest_free_place

TABLE = TABLES["arcade"]
CUE_SPOT = (TABLE.length / 4, TABLE.width / 2)
APEX = (0.75 * TABLE.length, TABLE.width / 2)
ROWS = (("1",), ("2", "3"), ("4", "5", "6"), ("7", "8", "9", "10"))
POINTS_PER_BALL = 100
SOFTEST, HARDEST = 0.3, 8.0
"""m/s."""


class Terms(Message):
    """Every rack is played on the same terms."""


class Shoot(Message):
    type: Literal["shoot"] = "shoot"
    aim: Number
    """In degrees, anticlockwise from +x."""
    power: Number = Field(gt=0, le=1)
    """How much of the power bar is filled."""

    def stroke(self) -> Stroke:
        # Most pots are soft shots, so those get more than their share of the bar.
        return Stroke(aim=self.aim, speed=SOFTEST + (HARDEST - SOFTEST) * self.power**1.5)


class Racked(Message):
    type: Literal["racked"] = "racked"
    player: str
    physics: dict[str, Any]
    balls: dict[str, Point]


class Drop(Message):
    ball: str
    scratch: bool
    score: int
    """The score from the moment that this ball is down."""


class Played(Message):
    type: Literal["played"] = "played"
    stroke: Stroke
    playback: Playback
    drops: list[Drop]
    balls: dict[str, Point]
    """After the shot, with a pocketed cue ball back on the table."""


Event = Annotated[Racked | Played, Field(discriminator="type")]


class RackCount(Message):
    shots: int
    pocketed: int
    left: int
    score: int
    cleared: bool


class View(Message):
    balls: dict[str, Point]
    tally: RackCount
    scratched: bool
    """The last shot sank the cue ball."""


@dataclass(frozen=True, slots=True)
class Rack:
    player: str
    physics: Physics
    balls: dict[str, Point]
    shots: int = 0
    pocketed: int = 0
    score: int = 0
    scratched: bool = False

    @property
    def tally(self) -> RackCount:
        left = len(self.balls) - 1
        return RackCount(
            shots=self.shots, pocketed=self.pocketed, left=left, score=self.score, cleared=left == 0
        )

    def shot(self, stroke: Stroke) -> Shot:
        return Shot(table=TABLE.name, balls=self.balls, stroke=stroke, physics=self.physics)


@dataclass(frozen=True, slots=True)
class RushRecord(RackRecord):
    kept_in = "rush_racks"
    shots: int
    pocketed: int
    score: int
    cleared: bool


class PoolRush(Rules[Rack, Event, Shoot]):
    """One table is one rack: to start again, the page opens another."""

    name = "pool-rush"
    table = TABLE.name
    setups = TypeAdapter(Terms)
    commands = TypeAdapter(Shoot)
    events = TypeAdapter(Event)

    def open(self, setup: Terms, context: CommandContext) -> Racked:
        balls = {"cue": CUE_SPOT} | racked_rows(TABLE, ROWS, APEX, context.seed)
        return Racked(player=context.player, physics=physics_for(self.table).to_dict(), balls=balls)

    def decide(self, state: Rack, command: Shoot, context: CommandContext) -> Sequence[Played]:
        if context.player != state.player:
            raise PoolReason.NOT_YOUR_RACK.error()
        if state.tally.cleared:
            raise PoolReason.TABLE_CLEARED.error()
        return [_play(state, command.stroke())]

    def apply(self, state: Rack | None, event: Event) -> Rack:
        if isinstance(event, Racked):
            return Rack(event.player, physics_for(self.table, event.physics), event.balls)
        assert state is not None
        return replace(
            state,
            balls=event.balls,
            shots=state.shots + 1,
            pocketed=state.pocketed + sum(not drop.scratch for drop in event.drops),
            score=event.drops[-1].score if event.drops else state.score,
            scratched=any(drop.scratch for drop in event.drops),
        )

    def view(self, state: Rack) -> View:
        return View(balls=state.balls, tally=state.tally, scratched=state.scratched)

    def records(self, before: Rack | None, state: Rack) -> list[Record]:
        result = RushRecord(state.player, state.shots, state.pocketed, state.score, state.tally.cleared)
        return [SeatRecord(state.player), result] if before else [SeatRecord(state.player)]


def _play(before: Rack, stroke: Stroke) -> Played:
    result = simulate(before.shot(stroke))
    drops, score = [], before.score
    for ball in result.pocketed:
        scratch = ball == "cue"
        score += 0 if scratch else POINTS_PER_BALL
        drops.append(Drop(ball=ball, scratch=scratch, score=score))
    balls = result.final
    if "cue" not in balls:
        balls = {"cue": nearest_free_place(TABLE, CUE_SPOT, list(balls.values()))} | balls
    return Played(stroke=stroke, playback=playback_of(result), drops=drops, balls=balls)
