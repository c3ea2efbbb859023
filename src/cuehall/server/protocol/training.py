"""The messages of the notebook, tests, progress, printed sheets, photographs and the player's tables."""

from typing import Annotated

from pydantic import Base64Bytes, Field

from cuehall.ai.aids.review import Debrief
from cuehall.disciplines.position import DEFAULT_GAME, Position, Side
from cuehall.disciplines.registry import DISCIPLINES, Game
from cuehall.match.terms import Average
from cuehall.messages import Message, Point
from cuehall.physics.state import MAX_BALLS
from cuehall.shots.equipment import Equipment
from cuehall.shots.shot import Stroke
from cuehall.tables.geometry import Size, geometry_of
from cuehall.training.cards import Card
from cuehall.training.dials import ARRIVALS, ROLLING, ROLLS
from cuehall.training.fields import MOST_NOTE, MOST_SET_BYTES, MOST_TITLE, Key
from cuehall.training.habits import Habits
from cuehall.training.notebook.deleting import Deleted
from cuehall.training.notebook.entries import Wording
from cuehall.training.notebook.filmed import Counted, FilmedTry
from cuehall.training.notebook.reading import Entry, Opened, Page, SharedSet
from cuehall.training.notebook.results import MOST_TRIES, RealResult, Results
from cuehall.training.notebook.sets import EntrySet, SetName
from cuehall.training.own_tables import BALLS, LENGTHS, SHAPES, TYPED_LENGTHS, Measures, OwnTable, OwnTables
from cuehall.training.progress import MatchPage, Progress
from cuehall.training.quiz.question import QUESTIONS, Plan, Question, Subject
from cuehall.training.quiz.rules import Command, QuizView

Mark = tuple[Annotated[float, Field(ge=-1, le=1)], Annotated[float, Field(ge=-1, le=1)]]
SIZES = {name: geometry_of(each.table, each.size).size for name, each in DISCIPLINES.items()}
"""Of each game's own table."""


class OwnSide(Message):
    side: Side | None
    """Of a 2 Players match: which was the player's, if either."""


class Keep(Wording):
    id: Key
    into: SetName
    """It is made under that name if it is not there."""
    table: str | Equipment
    """Whose size and constants the shot has, or those themselves. A replay's key stands for its table."""
    position: Position
    stroke: Stroke | None


class FilmedStroke(Message):
    table: Equipment
    position: Position
    stroke: Stroke
    average: Average | None = None


class Upload(Message):
    content: Base64Bytes


class Chosen(Message):
    id: Key | None


class Copy(Message):
    id: Key
    """Of the new set."""


class Sharing(Message):
    shared: bool


class ToPrint(Message):
    average: Average
    """The player's in the position's game."""
    address: str | None = Field(max_length=300)
    """What the QR code leads to. None if no phone could open it."""


class WantedQuestion(Message):
    plan: Plan
    number: int = Field(ge=1)
    asked: list[Subject] = Field(max_length=QUESTIONS + 1)
    """The latest last."""
    average: Average


class Photo(Message):
    """Marks are measured from the picture's centre, rightward and downward, in lengths of its longer side."""

    corners: list[Mark] = Field(min_length=4, max_length=4)
    balls: dict[str, Mark] = Field(min_length=1, max_length=MAX_BALLS)
    size: Size | None
    game: Game = DEFAULT_GAME
    bend: float | None = Field(None, ge=-10, le=10)
    """The lens's, once the corners are in the order in which the server finds them: a long side first."""


class Doubt(Message):
    """The corners do not show whether a cushion is a long or a short one. Here are the places for each."""

    cushion: tuple[Point, Point]
    """The marks at its ends."""
    if_long: dict[str, Point]
    if_short: dict[str, Point]


class Placed(Message):
    diamonds: dict[str, Point]
    """The likelier places, if there is a doubt."""
    doubt: Doubt | None


class TimedRoll(Measures):
    diamonds: float = Field(ge=ROLLS[0], le=ROLLS[1])
    seconds: float


class Trial(Message):
    """What the two test shots do on a table."""

    arrival: float | None
    lengths: float
    """The speed of the stroke for that, on the coach's scale."""
    seconds: float


class WantedTrial(Message):
    table: OwnTable
    diamonds: float = Field(ge=ROLLS[0], le=ROLLS[1])


__all__ = [
    "ARRIVALS",
    "BALLS",
    "LENGTHS",
    "MOST_NOTE",
    "MOST_SET_BYTES",
    "MOST_TITLE",
    "MOST_TRIES",
    "QUESTIONS",
    "ROLLING",
    "ROLLS",
    "SHAPES",
    "SIZES",
    "TYPED_LENGTHS",
    "Card",
    "Command",
    "Counted",
    "Debrief",
    "Deleted",
    "Entry",
    "EntrySet",
    "FilmedTry",
    "Habits",
    "Keep",
    "MatchPage",
    "Opened",
    "OwnSide",
    "OwnTable",
    "OwnTables",
    "Page",
    "Photo",
    "Placed",
    "Plan",
    "Progress",
    "Question",
    "QuizView",
    "RealResult",
    "Results",
    "SetName",
    "SharedSet",
    "Trial",
    "WantedQuestion",
]
