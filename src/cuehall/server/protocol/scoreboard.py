"""The messages of the scoreboard, and of a player's real results."""

from datetime import date

from cuehall.club.scoreboard.own_record import MOST_FIGURE, RealScorePage, TypedScore
from cuehall.club.scoreboard.people import NewScoreboard, Person
from cuehall.club.scoreboard.presses import MOST_RUN, PRESSES_AT_ONCE, Press
from cuehall.club.scoreboard.rules import BoardView
from cuehall.club.scoreboard.terms import SHOT_CLOCKS
from cuehall.disciplines.discipline import MOST_INNINGS, Options
from cuehall.disciplines.registry import DISCIPLINES
from cuehall.game.names import MOST_LETTERS
from cuehall.match.terms import MOST_TARGET
from cuehall.messages import Message

GAMES = {
    name: {"slug": each.slug, "options": each.options, "usual_target": each.usual_target}
    for name, each in DISCIPLINES.items()
    if not each.pockets_balls
}
USUAL_OPTIONS = Options().model_dump()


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
    "GAMES",
    "MOST_FIGURE",
    "MOST_INNINGS",
    "MOST_LETTERS",
    "MOST_RUN",
    "MOST_TARGET",
    "PRESSES_AT_ONCE",
    "SHOT_CLOCKS",
    "USUAL_OPTIONS",
    "Board",
    "ListedBoard",
    "NewScoreboard",
    "Press",
    "RealScorePage",
    "SecondScreen",
    "TypedScore",
]
