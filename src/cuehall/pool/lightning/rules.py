"""Lightning Break as a game: who may do what, and the events that follow."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from cuehall.aiming.projection import Projection, projection_of
from cuehall.game.records import Record, SeatRecord
from cuehall.game.rules import CommandContext, Rules
from cuehall.pool.lightning.balls import TABLE, lowest, racked, spotted
from cuehall.pool.lightning.commands import Command, Cueing, Pause, Resume, Shoot, Terms
from cuehall.pool.lightning.events import Event, Paused, Played, Racked, Resumed
from cuehall.pool.lightning.rack import Rack, View, after, view_of
from cuehall.pool.lightning.referee import call_of
from cuehall.pool.reasons import PoolReason
from cuehall.shots.playback import playback_of
from cuehall.shots.simulate import simulate
from cuehall.tables.constants import physics_for


class LightningBreak(Rules[Rack, Event, Command]):
    """Each rack is a table of its own."""

    name = "lightning-break"
    table = TABLE.name
    setups = TypeAdapter(Terms)
    commands = TypeAdapter(Command)
    events = TypeAdapter(Event)

    def open(self, setup: Terms, context: CommandContext) -> Racked:
        physics = physics_for(self.table).to_dict()
        return Racked(player=context.player, physics=physics, balls=racked(context.seed))

    def decide(self, state: Rack, command: Command, context: CommandContext) -> Sequence[Event]:
        if context.player != state.player:
            raise PoolReason.NOT_YOUR_RACK.error()
        match command:
            case Shoot():
                return [_shoot(state, command, context.now)]
            case Pause() if state.under_way and not state.paused:
                return [Paused(at=context.now, clock=state.clock.read(context.now, command.clock))]
            case Resume() if state.paused:
                return [Resumed(at=context.now, clock=state.clock.seconds)]
        return []

    def apply(self, state: Rack | None, event: Event) -> Rack:
        return after(state, event)

    def view(self, state: Rack) -> View:
        return view_of(state)

    def records(self, before: Rack | None, state: Rack) -> list[Record]:
        if before is None:
            return [SeatRecord(state.player)]
        return (
            [] if state.card == before.card else [SeatRecord(state.player), state.card.record(state.player)]
        )

    def answer(self, state: Rack, question: object) -> Projection:
        _check_in_play(state)
        shot = state.shot(Cueing.model_validate(question))
        return projection_of(simulate(shot), [lowest(shot.balls)])


def _check_in_play(rack: Rack) -> None:
    if rack.card.win:
        raise PoolReason.RACK_WON.error()
    if rack.paused:
        raise PoolReason.RACK_PAUSED.error()


def _shoot(rack: Rack, shot: Shoot, now: float) -> Played:
    _check_in_play(rack)
    result = simulate(rack.shot(shot.cueing))
    call = call_of(result, opening=rack.card.shots == 0)
    return Played(
        at=now,
        clock=rack.clock.read_at_stroke(now, shot.clock),
        stroke=shot.cueing.stroke(),
        playback=playback_of(result),
        call=call,
        balls=spotted(result.final) if call.foul else result.final,
    )
