"""What is kept in a match's log. Stored events must stay readable: only ever add to these."""

from typing import Annotated, Any, Literal

from pydantic import Field

from cuehall.disciplines.position import Position
from cuehall.disciplines.verdict import Outcome
from cuehall.match.terms import Terms
from cuehall.messages import Message, unsent
from cuehall.shots.playback import Playback
from cuehall.shots.shot import Stroke
from cuehall.tables.geometry import Size


class Opened(Message):
    type: Literal["opened"] = "opened"
    terms: Terms
    physics: dict[str, Any]
    players: tuple[str, str]
    """Who plays for each side."""
    position: Position
    size: Size | None = None
    own_table: bool = False
    """The size and the constants are those of the player's own table."""


class Played(Message):
    type: Literal["played"] = "played"
    at: float
    player: str
    cue_ball: str
    stroke: Stroke
    elevation: float
    """The cue's real angle, which may be above the stroke's."""
    playback: Playback
    outcome: Outcome
    position: Position
    """What the shot leaves, and for which ball."""
    start: Position | None = unsent(None)
    """What it was played from, if the player placed the cue ball or made a call."""


class TookBack(Message):
    type: Literal["took_back"] = "took_back"
    shots: int
    stroke: Stroke
    """The earliest of those taken back, to be adjusted and played again."""


class Placed(Message):
    """Balls were moved by hand: in a match onto their spots, and in practice anywhere."""

    type: Literal["placed"] = "placed"
    position: Position
    physics: dict[str, Any] | None = None
    """The constants from here on, if they change."""
    stroke: Stroke | None = None
    """For the controls, if the position came with one."""
    drill: str | None = None
    size: Size | None = None
    """The table's from here on. It counts only beside `physics`."""
    home: Literal["own", "hall"] | None = None
    """Whose that table is, if the player has changed to it for good."""
    stroke_before: Stroke | None = None
    """What was on the controls, for an undo to bring back."""
    handed_over_at: float | None = unsent(None)
    """The time, if this was a choice that gives the shot to the other side."""


class Undid(Message):
    type: Literal["undid"] = "undid"


Event = Annotated[Opened | Played | TookBack | Placed | Undid, Field(discriminator="type")]
