"""What is kept in a rack's log. Stored events must stay readable: only ever add to these."""

from typing import Annotated, Any, Literal

from pydantic import Field

from cuehall.messages import Message
from cuehall.pool.lightning.balls import Balls
from cuehall.pool.lightning.referee import Call
from cuehall.shots.playback import Playback
from cuehall.shots.shot import Stroke


class Racked(Message):
    type: Literal["racked"] = "racked"
    player: str
    physics: dict[str, Any]
    balls: Balls


class Played(Message):
    type: Literal["played"] = "played"
    at: float
    clock: float
    """The playing time at the stroke."""
    stroke: Stroke
    playback: Playback
    call: Call
    balls: Balls
    """What the shot leaves, with any spotted ball back."""


class Paused(Message):
    type: Literal["paused"] = "paused"
    at: float
    clock: float
    """The playing time at which it stopped."""


class Resumed(Message):
    type: Literal["resumed"] = "resumed"
    at: float
    clock: float
    """The playing time from which it runs on."""


Event = Annotated[Racked | Played | Paused | Resumed, Field(discriminator="type")]
