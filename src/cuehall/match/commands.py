"""What a player can do in a match or in practice."""

from typing import Annotated, Any, Literal

from pydantic import Field

from cuehall.disciplines.discipline import Choice
from cuehall.disciplines.position import Position
from cuehall.match.declaring import Declaration
from cuehall.messages import Message, Point
from cuehall.shots.equipment import Equipment
from cuehall.shots.mirror import Flip
from cuehall.shots.shot import Stroke
from cuehall.tables.geometry import Size


class Shoot(Declaration):
    type: Literal["shoot"] = "shoot"
    stroke: Stroke


class TakeBack(Message):
    type: Literal["take_back"] = "take_back"


class Undo(Message):
    """Reverts the latest take-back or, in practice, the latest placing. A shot ends what can be undone."""

    type: Literal["undo"] = "undo"


class Choose(Message):
    """Before a shot: one of the view's `choices`."""

    type: Choice


class MoveBall(Message):
    """Practice only. The ball goes to the nearest legal place, even from off the table."""

    type: Literal["move_ball"] = "move_ball"
    ball: str
    to: Point
    stroke: Stroke | None = None
    """What is on the controls, for an undo to bring back."""
    snap: bool = False
    """A ball that lands very near a cushion or a ball is set against it."""


class RemoveBall(Message):
    """Practice only, in a game whose balls leave the table."""

    type: Literal["remove_ball"] = "remove_ball"
    ball: str


class PlaceBalls(Message):
    """Practice only. Each ball that is named goes to the nearest legal place."""

    type: Literal["place_balls"] = "place_balls"
    diamonds: dict[str, Point]
    """From 0 to 8 along the table, and from 0 to 4 across it."""
    only: bool = False
    """The other balls leave the table, and so does all that the rules remember of earlier shots."""
    stroke: Stroke | None = None
    """What is on the controls, for an undo to bring back."""


class MirrorShot(Message):
    """Practice only: the balls and the stroke, turned over."""

    type: Literal["mirror"] = "mirror"
    flip: Flip
    stroke: Stroke


class ChangeTable(Message):
    """In practice the balls keep their places in diamonds, and it ends what can be undone.

    A match takes it only before its first shot.
    """

    type: Literal["change_table"] = "change_table"
    own_table: Equipment | None
    """None is the hall's."""


class ChooseCueBall(Message):
    """Practice only."""

    type: Literal["choose_cue_ball"] = "choose_cue_ball"
    ball: str


class ResetBalls(Message):
    """Practice only. It also brings back the player's table, or else the hall's."""

    type: Literal["reset_balls"] = "reset_balls"


class SetUp(Message):
    """Practice only: a whole shot, ready to be played."""

    type: Literal["set_up"] = "set_up"
    position: Position
    size: Size | None = None
    """Of the table that the position was given for. None is the match table."""
    physics: dict[str, Any] | None = None
    """With these, the shot is played under them on a table of that size. Without them, the position is
    carried to the player's table, or else the hall's."""
    stroke: Stroke | None = None
    """Put on the controls just as it is."""


class StartDrill(Message):
    """Practice only."""

    type: Literal["start_drill"] = "start_drill"
    name: str


Arrangement = (
    MoveBall
    | RemoveBall
    | PlaceBalls
    | MirrorShot
    | ChangeTable
    | ChooseCueBall
    | ResetBalls
    | SetUp
    | StartDrill
)
Command = Annotated[Shoot | TakeBack | Undo | Choose | Arrangement, Field(discriminator="type")]
