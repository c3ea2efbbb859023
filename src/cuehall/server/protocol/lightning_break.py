"""Lightning Break's messages."""

from cuehall.aiming.projection import Projection as Answer
from cuehall.pool.lightning.balls import OBJECT_BALLS
from cuehall.pool.lightning.career import Career
from cuehall.pool.lightning.commands import Command
from cuehall.pool.lightning.commands import Cueing as Question
from cuehall.pool.lightning.commands import Terms as Setup
from cuehall.pool.lightning.events import Event
from cuehall.pool.lightning.rack import View
from cuehall.pool.lightning.referee import FOUL_SECONDS, SCRATCH_SECONDS

__all__ = [
    "FOUL_SECONDS",
    "OBJECT_BALLS",
    "SCRATCH_SECONDS",
    "Answer",
    "Career",
    "Command",
    "Event",
    "Question",
    "Setup",
    "View",
]
