"""The messages of the scoreboard, and of a player's real results."""

from datetime import date

from cuehall.club.scoreboard.own_record import MOST_FIGURE, RealScorePage, TypedScore
from cuehall.club.scoreboard.people import NewScoreboard, Person
from cuehall.club.scoreboard.presses import MOST_RUN, PRESSES_AT_ONCE
from cuehall.club.scoreboard.rules import BoardView
from cuehall.club.scoreboard.terms import SHOT_CLOCKS
from cuehall.messages import Message


class Board(Message):
    """A scoreboard after `number` events."""

    table: str
    number: int
    view: BoardView
    people: tuple[Person, Person]
    keeper: bool
    """Whether the asking player may change the score."""


class ListedBoard(Message):
    table: str
    game: str
    day: date
    people: tuple[Person, Person]
    scores: tuple[int, int]
    over: bool


class SecondScreen(Message):
    link: str
    qr_code: str | None
    """As a data URI. None if only this computer can open the link."""


__all__ = [
    "MOST_FIGURE",
    "MOST_RUN",
    "PRESSES_AT_ONCE",
    "SHOT_CLOCKS",
    "Board",
    "ListedBoard",
    "NewScoreboard",
    "RealScorePage",
    "SecondScreen",
    "TypedScore",
]
