"""A player's past matches online, and what they add up to."""

from cuehall.disciplines.position import Side
from cuehall.messages import Message
from cuehall.rooms.room import Conclusion

MOST_SHOWN = 100


class PastMatch(Conclusion):
    table: str
    replay: str
    """The key of its replay."""
    number: int
    """Among the room's matches, from 1."""
    side: Side
    """The player's own. In 2 vs 2 the figures are the pair's."""
    names: tuple[list[str], list[str]]


class Career(Message):
    played: int
    won: int
    average: float
    high_run: int
    matches: list[PastMatch]
    """The latest, newest first."""
