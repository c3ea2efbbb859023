"""What can be pressed on a scoreboard.

The page chooses each press's id, so one that is sent twice counts once. A press names the turn that was
shown when it was made, so it goes to the right player however late it arrives, and whatever another tablet
has done.
"""

from typing import Annotated, Literal

from pydantic import Field

from cuehall.match.terms import MOST_TARGET
from cuehall.messages import Message
from cuehall.training.fields import Key

MOST_PRESSES = 5_000
PRESSES_AT_ONCE = 200
MOST_RUN = 2 * MOST_TARGET
Turn = Annotated[int, Field(ge=0, lt=MOST_PRESSES)]
"""A visit to the table, counted from 0 over both sides. White has the even ones."""


class Mark(Message):
    """A foul ends the turn too."""

    id: Key
    kind: Literal["point", "bank", "end", "foul"]
    turn: Turn


class Correction(Message):
    """It takes the place of all that has been scored in that turn."""

    id: Key
    kind: Literal["correct"]
    turn: Turn
    run: int = Field(ge=0, le=MOST_RUN)
    foul: bool


class Undo(Message):
    id: Key
    kind: Literal["undo"]
    press: Key


class Signal(Message):
    """`stop` ends the match as it stands. The other two are for the shot clock, and change no score."""

    id: Key
    kind: Literal["stop", "pause", "resume"]


Press = Annotated[Mark | Correction | Undo | Signal, Field(discriminator="kind")]


class Presses(Message):
    presses: list[Press] = Field(min_length=1, max_length=PRESSES_AT_ONCE)
