"""One rack as its events have left it, and what a page is shown of it."""

from dataclasses import dataclass, replace

from cuehall.messages import Message
from cuehall.pool.lightning.balls import TABLE, Balls, lowest
from cuehall.pool.lightning.clock import Clock
from cuehall.pool.lightning.commands import TIP_LIMIT, Cueing
from cuehall.pool.lightning.events import Event, Paused, Played, Racked, Resumed
from cuehall.pool.lightning.referee import Call, Foul
from cuehall.pool.lightning.scorecard import Scorecard
from cuehall.shots.shot import Shot
from cuehall.tables.constants import Physics, physics_for


@dataclass(frozen=True, slots=True)
class Rack:
    player: str
    physics: Physics
    balls: Balls
    card: Scorecard
    clock: Clock
    penalties: tuple[Foul, ...] = ()
    last_call: Call | None = None

    @property
    def under_way(self) -> bool:
        return self.card.shots > 0 and self.card.win is None

    @property
    def paused(self) -> bool:
        return self.under_way and self.clock.since is None

    def shot(self, cueing: Cueing) -> Shot:
        return Shot(table=TABLE.name, balls=self.balls, physics=self.physics, stroke=cueing.stroke())


def after(rack: Rack | None, event: Event) -> Rack:
    if isinstance(event, Racked):
        return Rack(event.player, physics_for(TABLE.name, event.physics), event.balls, Scorecard(), Clock())
    assert rack is not None
    match event:
        case Played():
            card = rack.card.after(event)
            if card.win:
                clock = Clock(card.win.seconds - card.penalty_seconds)
            else:
                clock = Clock(event.clock, event.at, at_rest=event.clock + event.playback.duration)
            penalties = (*rack.penalties, event.call.foul) if event.call.foul else rack.penalties
            return replace(
                rack, balls=event.balls, card=card, clock=clock, penalties=penalties, last_call=event.call
            )
        case Paused():
            return replace(rack, clock=replace(rack.clock, seconds=event.clock, since=None))
        case Resumed():
            return replace(rack, clock=replace(rack.clock, seconds=event.clock, since=event.at))


class View(Message):
    balls: Balls
    target: str | None
    """The ball to hit first; None once the rack is won."""
    card: Scorecard
    accuracy: int
    """The percentage of shots that sank a ball legally."""
    clock: float
    """The playing time at the last event, without the penalties."""
    penalties: list[Foul]
    last_call: Call | None
    under_way: bool
    paused: bool
    tip_limit: float = TIP_LIMIT


def view_of(rack: Rack) -> View:
    return View(
        balls=rack.balls,
        target=None if rack.card.win else lowest(rack.balls),
        card=rack.card,
        accuracy=rack.card.accuracy,
        clock=rack.clock.seconds,
        penalties=list(rack.penalties),
        last_call=rack.last_call,
        under_way=rack.under_way,
        paused=rack.paused,
    )
